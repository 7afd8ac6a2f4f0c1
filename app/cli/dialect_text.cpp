#include "app/cli/dialect_text.h"

#include "app/cli/console.h"
#include "core/base/wording.h"
#include "core/formats/server/address.h"

#include <QJsonArray>

namespace interfile::cli {
namespace {

QString lineEndName(const std::string& lineEnd) {
    return toQString(lineEnd).replace('\r', "CR").replace('\n', "LF");
}

QString originOf(bool isChosen, const QString& otherwise = QObject::tr("guessed")) {
    return isChosen ? QObject::tr("chosen") : otherwise;
}

QStringList formatLine(const Dialect& dialect, const QString& format) {
    return {QObject::tr("Format"), format + (dialect.isCompressed ? ", gzip" : "")};
}

QStringList encodingLine(const Dialect& dialect) {
    return {QObject::tr("Encoding"), dialect.encoding.value,
            dialect.hasByteOrderMark ? QObject::tr("byte-order mark")
                                     : originOf(dialect.encoding.isChosen, QObject::tr("default"))};
}

QStringList headerLine(const Dialect& dialect) {
    return {QObject::tr("Header"),
            dialect.hasHeader ? QObject::tr("line %1").arg(dialect.skip.value + 1) : QObject::tr("none"),
            originOf(dialect.skip.isChosen || !dialect.hasHeader)};
}

QList<QStringList> settingLines(const TableInfo& table) {
    const Dialect& dialect = table.dialect;
    const QStringList lineEnd{QObject::tr("Line end"), lineEndName(dialect.lineEnd)};
    if (dialect.format == Dialect::Format::FixedWidth)
        return {formatLine(dialect, QObject::tr("fixed width")), encodingLine(dialect), lineEnd};
    if (dialect.hasSheets()) {
        const bool isPage = dialect.isWebPage();
        QList<QStringList> lines{formatLine(dialect, isPage ? QObject::tr("web page") : QObject::tr("workbook"))};
        if (!table.encodingOfSheets.isEmpty())
            lines << QStringList{QObject::tr("Encoding"), table.encodingOfSheets};
        const QString origin =
            originOf(dialect.sheet.isChosen, isPage ? QObject::tr("largest") : QObject::tr("first visible"));
        return lines << QList<QStringList>{{QObject::tr("Sheets"), table.sheets.join(", ")},
                                           {QObject::tr("Sheet"), dialect.sheet.value, origin},
                                           headerLine(dialect)};
    }
    const QString padding = dialect.hasSpaceAfterDelimiter ? QObject::tr(" and space") : QString();
    return {formatLine(dialect, QObject::tr("delimited")),
            encodingLine(dialect),
            {QObject::tr("Separator"), delimiterName(dialect.delimiter.value) + padding,
             originOf(dialect.delimiter.isChosen)},
            lineEnd,
            headerLine(dialect)};
}

} // namespace

QJsonObject dialectAsJson(const TableInfo& table) {
    if (const auto address = addressIn(table.path))
        return {{"format", "server"}, {"server", serverKindName(address->kind).toLower()}};
    const Dialect& dialect = table.dialect;
    // In the order of the enumeration. Scripts depend on these.
    constexpr std::array formatNames{"delimited", "workbook", "fixed_width", "web_page", "web_page"};
    QJsonObject json{{"format", formatNames.at(static_cast<std::size_t>(dialect.format))},
                     {"header", dialect.hasHeader}};
    QJsonArray chosen;
    const auto add = [&](const char* name, const QJsonValue& value, bool isChosen) {
        json[name] = value;
        if (isChosen)
            chosen.append(name);
    };
    if (dialect.hasSheets()) {
        add("sheet", dialect.sheet.value, dialect.sheet.isChosen);
    } else {
        add("encoding", dialect.encoding.value, dialect.encoding.isChosen);
        json["byte_order_mark"] = dialect.hasByteOrderMark;
        json["line_end"] = lineEndName(dialect.lineEnd);
        json["gzip"] = dialect.isCompressed;
    }
    if (dialect.format == Dialect::Format::Delimited) {
        add("delimiter", QString(QChar(dialect.delimiter.value)), dialect.delimiter.isChosen);
        json["space_after_delimiter"] = dialect.hasSpaceAfterDelimiter;
    }
    add("skip", qint64{dialect.skip.value}, dialect.skip.isChosen);
    json["chosen"] = chosen;
    return json;
}

QString tableAsText(const Table& table, const RowCounts& counts) {
    if (const auto address = addressIn(table.info.path)) {
        return aligned({{QObject::tr("Table"), table.info.place.table},
                        {QObject::tr("Server"), serverKindName(address->kind)},
                        {QObject::tr("Rows"), grouped(counts.read)},
                        {QObject::tr("Bad rows"), grouped(counts.rejected)}});
    }
    QList<QStringList> lines{{QObject::tr("Table"), table.info.place.table, sizeInWords(table.info.size)}};
    if (table.files.size() > 1)
        lines << QStringList{QObject::tr("Files"), grouped(std::ssize(table.files))};
    lines << settingLines(table.info)
          << QList<QStringList>{{QObject::tr("Rows"), grouped(counts.read)},
                                {QObject::tr("Bad rows"), grouped(counts.rejected)},
                                {QObject::tr("Total rows"), grouped(counts.totalRowsSetAside())},
                                {QObject::tr("Skipped"), grouped(counts.skipped)},
                                {QObject::tr("Empty lines"), grouped(counts.emptyLines)}};
    return aligned(lines);
}

} // namespace interfile::cli
