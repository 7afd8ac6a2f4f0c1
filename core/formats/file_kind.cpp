#include "core/formats/file_kind.h"

#include "core/base/failure.h"
#include "core/formats/html/web_page.h"

#include <QRegularExpression>

namespace interfile {
namespace {

using namespace std::string_view_literals;

/// Empty for a file that may be plain text with a table.
QString refusalOf(const FileStart& file) {
    const std::string_view start = viewOf(file.bytes);
    const auto startsWithAny = [start](std::initializer_list<std::string_view> marks) {
        return std::ranges::any_of(marks, [start](std::string_view mark) { return start.starts_with(mark); });
    };
    const auto textStartsWith = [text = file.text.left(512)](const char* pattern) {
        return text.contains(
            QRegularExpression(QString(R"(\A\s*)") + pattern, QRegularExpression::CaseInsensitiveOption));
    };
    if (start.starts_with("%PDF-"))
        return QObject::tr("This is a PDF document, not a table. Export the data from its source as CSV or .xlsx.");
    if (startsWithAny({"BZh91AY", "\3757zXZ", "\x28\xb5\x2f\xfd", "7z\xbc\xaf", "Rar!\x1a"}) ||
        start.substr(std::min<std::size_t>(start.size(), 257)).starts_with("ustar"))
        return QObject::tr(
            "This is an archive that Interfile cannot unpack. Unpack it first; only gzip is read directly.");
    if (startsWithAny({"PAR1\x15", "ARROW1\0"sv}))
        return QObject::tr("This is a Parquet or Arrow file. Export the table as CSV or .xlsx.");
    if (start.starts_with("SQLite format 3\0"sv))
        return QObject::tr("This is a SQLite file. Open one of its tables as a server table: sqlite:FILE?table=NAME.");
    if (textStartsWith("MIME-Version:")) {
        return QObject::tr(
            "This is a web archive (.mht) or an e-mail, whatever its name says. Open it in a spreadsheet, "
            "and save it as .xlsx or CSV.");
    }
    if (textStartsWith(R"((<\?xml\s|<[\w:]+\s+xmlns))"))
        return QObject::tr("This is an XML file, but not a workbook. Export the data from its source as CSV or .xlsx.");
    if (textStartsWith(R"((\[\s*)?\{\s*"[^"]*"\s*:)"))
        return QObject::tr("This is a JSON file. Convert it to CSV or .xlsx.");
    return {};
}

/// Null for plain text.
const FileFormat* recognizedFormat(const FileStart& start) {
    const auto found = std::ranges::find_if(fileFormats(), [&](const FileFormat& format) {
        return format.recognizes != nullptr && format.recognizes(start);
    });
    return found == fileFormats().end() ? nullptr : &*found;
}

} // namespace

const FileFormat& formatOf(const InputFile& file, bool hasLayout) {
    const FileStart start(file);
    const auto refusal = [&](const QString& text) { return Failure(Failure::Kind::Data, {file.place(), text}); };
    if (const FileFormat* format = recognizedFormat(start)) {
        if (format->isBinary && start.isCompressed)
            throw refusal(QObject::tr("This is a workbook or a zip archive inside a gzip file. Unpack it first."));
        return *format;
    }
    if (const QString text = refusalOf(start); !text.isEmpty())
        throw refusal(text);
    return *std::ranges::find_if(fileFormats(),
                                 [=](auto& one) { return one.isText() && one.needsLayout == hasLayout; });
}

bool holdsTable(const InputFile& file) {
    constexpr QStringView markOfReport = uR"(content="default-src 'none'; style-src 'unsafe-inline'"/>)";
    const FileStart start(file);
    if (html::recognizes(start))
        return html::mayHaveTable(start) && !start.text.contains(markOfReport);
    return recognizedFormat(start) != nullptr;
}

} // namespace interfile
