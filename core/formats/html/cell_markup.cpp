#include "core/formats/html/cell_markup.h"

#include "core/base/characters.h"
#include "core/base/wording.h"
#include "core/formats/html/elements.h"

#include <QRegularExpression>

namespace interfile::html {
namespace {

/// Grids show a truth value as a box that cannot be ticked.
std::string_view textOfInput(const Token& tag) {
    const std::string type = toQString(tag.attribute("type").value_or("")).toLower().toStdString();
    if (type == "checkbox")
        return tag.attribute("checked") ? "TRUE" : tag.attribute("disabled") ? "FALSE" : "";
    return isAmong(type, {"hidden", "button", "submit", "reset", "image", "radio", "password", "file"})
               ? ""
               : tag.attribute("value").value_or("");
}

/// So that the mark of a footnote does not become a digit of the amount before it.
std::string withRaisedDigits(std::string_view text) {
    constexpr std::array<std::string_view, 10> digits{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    std::string raised;
    for (const char& character : text)
        raised +=
            isDigit(character) ? digits.at(static_cast<std::size_t>(character - '0')) : std::string_view(&character, 1);
    return raised;
}

} // namespace

void CellMarkup::seeMeta(const Token& tag) {
    const std::string_view content = tag.attribute("content").value_or("");
    if (content.starts_with("LibreOffice"))
        program_ = Program::LibreOffice;
    else if (content.starts_with("Microsoft Excel") || content == "Excel.Sheet")
        program_ = Program::Excel;
}

void CellMarkup::restart(const Token& tableTag) {
    static const QRegularExpression preformatted(R"(white-space\s*:\s*pre(?!-line))",
                                                 QRegularExpression::CaseInsensitiveOption);
    const auto style = tableTag.attribute("style");
    keepsSpaces_ = style && toQString(*style).contains(preformatted);
    isRaised_ = isInOtherOption_ = false;
    unseenDepth_ = 0;
}

void CellMarkup::addTag(const Token& tag, ShownText& cell) {
    const std::string_view name = tag.text;
    const bool starts = tag.kind == Token::Kind::StartTag;
    if (isUnseen(tag))
        return;
    if (name == "br")
        cell.breakLine();
    else if (isAmong(name,
                     {"p", "div", "li", "dt", "dd", "hr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}))
        cell.endLine();
    else if (name == "input" && starts)
        cell.add(textOfInput(tag));
    else if (name == "option" || name == "select")
        isInOtherOption_ = name == "option" && starts && !tag.attribute("selected");
    else if (name == "sup")
        isRaised_ = starts;
    keepsSpaces_ = name == "pre" ? starts : keepsSpaces_;
}

/// LibreOffice writes a cell's spaces as they are, and its line breaks as tags.
void CellMarkup::addText(std::string_view text, ShownText& cell) const {
    if (unseenDepth_ > 0 || isInOtherOption_)
        return;
    if (keepsSpaces_ || (program_ == Program::LibreOffice && text.find('\n') == std::string_view::npos))
        cell.addVerbatim(text);
    else if (isRaised_ && program_ == Program::Other)
        cell.add(withRaisedDigits(text));
    else
        cell.add(text);
}

/// Whether the tag is, or is within, an element whose text is not the cell's. What Excel hides is the cell's own text,
/// where that is wider than its column.
bool CellMarkup::isUnseen(const Token& tag) {
    const bool starts = tag.kind == Token::Kind::StartTag;
    if (unseenDepth_ > 0) {
        unseenDepth_ += tag.text != unseenName_ || tag.closesItself ? 0 : (starts ? 1 : -1);
        return true;
    }
    const bool isAside = isAmong(tag.text, {"comment", "template", "rt", "svg"}) ||
                         tag.attribute("class").value_or("").starts_with("msocom");
    const bool isLeftOut = starts && (isAside || (program_ != Program::Excel && hiding_.hides(tag)));
    if (!isLeftOut)
        return false;
    unseenName_ = tag.text;
    unseenDepth_ = tag.closesItself || isAmong(tag.text, {"br", "hr", "img", "input", "wbr"}) ? 0 : 1;
    return true;
}

} // namespace interfile::html
