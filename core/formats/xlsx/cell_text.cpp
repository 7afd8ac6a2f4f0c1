#include "core/formats/xlsx/cell_text.h"

#include "core/base/wording.h"
#include "core/table/row_text.h"

#include <QStringDecoder>

#include <charconv>
#include <utility>

namespace interfile::xlsx {
namespace {

constexpr std::size_t escapeLength = 7;

/// The UTF-16 unit if `text` starts with _xHHHH, which an underscore would make an escape.
std::optional<char16_t> unitAt(std::string_view text) {
    if (text.size() < escapeLength || !text.starts_with("_x"))
        return std::nullopt;
    std::uint16_t unit = 0;
    const char* end = text.data() + escapeLength - 1;
    return std::from_chars(text.data() + 2, end, unit, 16).ptr == end ? std::optional<char16_t>(unit) : std::nullopt;
}

std::string unescaped(std::string_view text) {
    // Qt drops a byte-order mark at the start of what it decodes, unless told to keep it.
    QStringDecoder decode(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom);
    QString result;
    for (std::size_t at = 0; (at = text.find("_x", at)) != std::string_view::npos;) {
        if (const auto unit = unitAt(text.substr(at)); unit && text[at + escapeLength - 1] == '_') {
            result.append(decode(QByteArrayView(text.substr(0, at)))).append(QChar(*unit));
            text.remove_prefix(std::exchange(at, 0) + escapeLength);
        } else {
            ++at;
        }
    }
    return result.append(decode(QByteArrayView(text))).toStdString();
}

std::string escaped(std::string_view text) {
    std::string result;
    for (; !text.empty(); text.remove_prefix(1)) {
        const auto byte = static_cast<unsigned char>(text.front());
        if ((byte < ' ' && byte != '\t' && byte != '\n') || unitAt(text)) {
            result += "_x00" + QByteArray(1, text.front()).toHex().toUpper().toStdString() + '_';
        } else if (text.starts_with("\xef\xbf\xbe") || text.starts_with("\xef\xbf\xbf")) {
            text.remove_prefix(2);
            result += text.front() == '\xbe' ? "_xFFFE_" : "_xFFFF_";
        } else {
            result += text.front();
        }
    }
    return result;
}

/// Whether a text with this byte may need another spelling.
constexpr bool isDelicate(char byte) {
    return static_cast<unsigned char>(byte) < ' ' || byte == '_' || byte == '\xef' || byte == '&' || byte == '<' ||
           byte == '>';
}

} // namespace

void appendAsXml(Bytes& out, std::string_view text) {
    using namespace std::string_view_literals;
    if (std::ranges::none_of(text, [](char byte) { return isDelicate(byte); })) {
        out.append(text);
        return;
    }
    for (const char byte : escaped(text)) {
        if (byte == '&' || byte == '<' || byte == '>')
            out.append(byte == '&' ? "&amp;"sv : byte == '<' ? "&lt;"sv : "&gt;"sv);
        else
            out.push(byte);
    }
}

bool fitsInCell(std::string_view text) {
    constexpr std::size_t longestCell = 32'767;
    // Spreadsheets count UTF-16 units, and the spelled text is held to the same length.
    return text.size() * escapeLength <= longestCell ||
           (std::cmp_less_equal(toQString(text).size(), longestCell) && characterCount(escaped(text)) <= longestCell);
}

void CellText::clear() {
    text_.clear();
    inText_ = inPhoneticRun_ = false;
}

void CellText::open(std::string_view element) {
    inPhoneticRun_ |= element == "rPh";
    inText_ = !inPhoneticRun_ && (element == "v" || element == "t");
    // Some programs give a cell both a value and the same as inline text.
    if (element == "is" || element == "v")
        text_.clear();
}

void CellText::close(std::string_view element) {
    inPhoneticRun_ &= element != "rPh";
    inText_ = false;
}

void CellText::add(std::string_view text) {
    if (inText_ && !isTooLong())
        text_ += text;
}

std::string_view CellText::finish() {
    if (!isTooLong() && text_.find("_x") != std::string::npos)
        text_ = unescaped(text_);
    return text_;
}

} // namespace interfile::xlsx
