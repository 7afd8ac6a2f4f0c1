#include "core/formats/file_kind.h"

#include "core/base/failure.h"
#include "core/io/gzip.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

namespace interfile {
namespace {

using namespace std::string_view_literals;

/// An encrypted workbook and an old one are both compound files. Only the first has a stream of this name.
bool hasEncryptedPackage(const InputFile& file) {
    constexpr std::string_view streamName = "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e\0"sv;
    constexpr std::size_t sector = 512;
    // The header gives the sector at which the directory starts, and sectors have 512 or 4,096 bytes.
    std::string header = file.firstBytes(sector);
    header.resize(sector);
    const std::int64_t sectorSize = header[30] == 12 ? 4096 : sector;
    std::string directory(16 * kibibyte, '\0');
    file.open()->readAt((qFromLittleEndian<quint32>(header.data() + 48) + std::int64_t{1}) * sectorSize, directory);
    return directory.find(streamName) != std::string::npos;
}

/// Empty for a file that may be a table.
QString refusalOf(std::string_view start, const InputFile& file) {
    const auto startsWithAny = [start](std::initializer_list<std::string_view> marks) {
        return std::ranges::any_of(marks, [start](std::string_view mark) { return start.starts_with(mark); });
    };
    const auto textStartsWith = [start](const char* pattern) {
        const QRegularExpression form(QString(R"(\A\s*)") + pattern, QRegularExpression::CaseInsensitiveOption);
        return form.match(QStringDecoder(QStringDecoder::Utf8).decode(start)).hasMatch();
    };
    if (start.starts_with("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1")) {
        return hasEncryptedPackage(file)
                   ? QObject::tr(
                         "This is an encrypted workbook. Open it with its password, and save a copy without one.")
                   : QObject::tr(
                         "This is an old Excel workbook (.xls), or another old Office file. Open it and save it "
                         "as .xlsx or CSV.");
    }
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
    if (textStartsWith(R"((<!doctype html|<(html|table|head|meta)[\s>]|<\?xml\s|MIME-Version:))")) {
        return QObject::tr(
            "This is a web page or an XML file, whatever its name says. Open it in a spreadsheet, and save "
            "it as .xlsx or CSV.");
    }
    if (textStartsWith(R"((\[\s*)?\{\s*"[^"]*"\s*:)"))
        return QObject::tr("This is a JSON file. Convert it to CSV or .xlsx.");
    return {};
}

} // namespace

const FileFormat& formatOf(const InputFile& file, bool hasLayout) {
    Bytes start;
    const bool isCompressed = isGzip(file);
    openBytes(file, isCompressed, 0)->appendTo(start, 512);
    const auto refusal = [&](const QString& text) { return Failure(Failure::Kind::Data, {file.place(), text}); };
    for (const FileFormat& format : fileFormats()) {
        if (std::ranges::none_of(format.signatures, [&](auto mark) { return viewOf(start).starts_with(mark); }))
            continue;
        if (isCompressed)
            throw refusal(QObject::tr("This is a workbook or a zip archive inside a gzip file. Unpack it first."));
        return format;
    }
    if (const QString text = refusalOf(viewOf(start), file); !text.isEmpty())
        throw refusal(text);
    return *std::ranges::find_if(fileFormats(),
                                 [=](auto& one) { return one.isText() && one.needsLayout == hasLayout; });
}

} // namespace interfile
