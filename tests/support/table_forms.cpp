#include "tests/support/table_forms.h"

#include "core/formats/open_writer.h"
#include "core/io/gzip.h"
#include "tests/support/biff_records.h"
#include "tests/support/sheet_documents.h"
#include "tests/support/workbook_parts.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace interfile::test {
namespace {

struct MemorySink final : ByteSink {
    QByteArray bytes;

    void write(std::string_view more) override { bytes.append(more); }
};

QByteArray gzipped(const QByteArray& bytes) {
    MemorySink sink;
    GzipSink gzip(sink);
    gzip.write(bytes.toStdString());
    gzip.finish();
    return sink.bytes;
}

QByteArray encodedIn(const char* encoding, const QString& text) {
    return QStringEncoder(encoding).encode(text);
}

QString allQuoted(const Grid& grid, const QString& separator, const QStringList& lineEnds) {
    QString text;
    for (qsizetype row = 0; row < grid.size(); ++row) {
        QStringList cells = grid[row];
        text += '"' + cells.replaceInStrings("\"", "\"\"").join('"' + separator + '"') + '"';
        text += lineEnds[row % lineEnds.size()];
    }
    return text;
}

QString inLatinLetters(QString cell) {
    return cell.remove(QRegularExpression("[^\\x{0}-\\x{7f}Åü]"));
}

QString onOneLine(const QString& cell) {
    return cell.simplified();
}

QString disarmed(const QString& cell) {
    static const QRegularExpression formula(R"(\A(?!-[\d.,]+\z)[-+=@\t\r])");
    return cell.contains(formula) ? '\'' + cell : cell;
}

TableSpec saveFixedWidth(const Grid& grid, const ScratchFolder& folder, const char* encoding, const QString& lineEnd) {
    constexpr int length = 60;
    QByteArray layout = "name,start,length\n";
    for (qsizetype field = 0; field < grid.front().size(); ++field)
        layout += QString("%1,%2,%3\n").arg(grid.front()[field]).arg(field * length + 1).arg(length).toUtf8();
    QString text;
    for (const QStringList& row : grid) {
        for (const QString& cell : row)
            text += cell + QString(length - cell.toUcs4().size(), ' ');
        text += lineEnd;
    }
    return {folder.write("t.dat", encodedIn(encoding, text)),
            {.encoding = encoding, .skip = 1, .layout = folder.write("layout.csv", layout)}};
}

/// From B3, without the cells that are blank.
TableSpec saveWithSharedStrings(const Grid& grid, const ScratchFolder& folder) {
    WorkbookParts parts{.rowsOfSheets = {""}};
    int strings = 0;
    for (qsizetype row = 0; row < grid.size(); ++row) {
        QString cells;
        for (qsizetype field = 0; field < grid[row].size(); ++field) {
            QString text = grid[row][field].toHtmlEscaped().replace("_x", "_x005F_x").replace('\r', "_x000D_");
            if (text.isEmpty())
                continue;
            parts.strings += "<si><t>" + text.replace('\x01', "_x0001_").toUtf8() + "</t></si>";
            const QChar column(static_cast<char16_t>('B' + field));
            cells += QString(R"(<c r="%1%2" t="s"><v>%3</v></c>)").arg(column).arg(row + 3).arg(strings++);
        }
        parts.rowsOfSheets.front() += QString(R"(<row r="%1">%2</row>)").arg(row + 3).arg(cells).toUtf8();
    }
    return {folder.write("t.xlsx", zipArchive(parts.entries()))};
}

/// Column by column, with texts that go on from one record to the next.
QByteArray asBiff8(const Grid& grid) {
    QStringList texts;
    QByteArray cells;
    for (int column = 0; column < grid.front().size(); ++column) {
        for (int row = 0; row < grid.size(); ++row) {
            cells += cellRecord(0x00fd, row, column, packed(static_cast<quint32>(texts.size())));
            texts << grid[row][column];
        }
    }
    return BiffParts{{cells}, sharedStringRecords(texts, 23)}.file();
}

QByteArray asBiff5(const Grid& grid) {
    QByteArray cells;
    for (int row = 0; row < grid.size(); ++row) {
        for (int column = 0; const QString& cell : grid[row])
            cells +=
                cellRecord(0x0204, row, column++, words({static_cast<int>(cell.size())}) + encodedIn("IBM850", cell));
    }
    return BiffParts{{cells}, record(0x0042, words({850})), 5}.file();
}

/// `row` and `cell` have %1 for their content.
QByteArray inMarkup(const Grid& grid, const QString& row, const QString& cell) {
    QString rows;
    for (const QStringList& texts : grid) {
        QString cells;
        for (const QString& text : texts)
            cells += cell.arg(text.toHtmlEscaped().replace('\r', "&#13;"));
        rows += row.arg(cells);
    }
    return rows.toUtf8();
}

QString withoutControls(QString cell) {
    return cell.remove('\x01');
}

/// The second file has its fields in reverse, and another separator.
TableSpec saveAsFolder(const Grid& grid, const ScratchFolder& folder) {
    const qsizetype half = (grid.size() + 1) / 2;
    Grid second = grid.first(1) + grid.sliced(half);
    for (QStringList& row : second)
        std::ranges::reverse(row);
    folder.write("t/1.csv", allQuoted(grid.first(half), ",", {"\n"}).toUtf8());
    folder.write("t/2.tsv.gz", gzipped(allQuoted(second, "\t", {"\n"}).toUtf8()));
    return {folder.path("t")};
}

auto savingText(const std::function<QByteArray(const Grid&)>& bytesOf, const ReadOptions& options = {}) {
    return [=](const Grid& grid, const ScratchFolder& folder) {
        return TableSpec{folder.write("t.txt", bytesOf(grid)), options};
    };
}

auto writingTo(const OutputSpec& spec, const Dialect& primary = {}) {
    return [=](const Grid& grid, const ScratchFolder& folder) {
        return TableSpec{folder.write(spec.path, writtenAs(grid, spec, primary)), {.encoding = primary.encoding.value}};
    };
}

std::vector<TableForm> ownForms() {
    using enum OutputDialect;
    return {{"written as CSV", writingTo({"t.csv", Standard})},
            {"written as TSV", writingTo({"t.tsv", Standard})},
            {"written as gzip", writingTo({"t.csv.gz", Standard})},
            {"written as a workbook", writingTo({"t.xlsx"})},
            {"written for Excel", writingTo({"t.csv", Excel}), std::identity(), disarmed},
            {"written as UTF-16",
             writingTo({"t.csv", Primary}, {.encoding = {"UTF-16BE"}, .hasByteOrderMark = true, .delimiter = {'|'}})},
            {"written as windows-1252",
             writingTo({"t.csv", Primary}, {.encoding = {"windows-1252"}, .delimiter = {';'}, .lineEnd = "\r\n"}),
             inLatinLetters}};
}

std::vector<TableForm> otherProgramsForms() {
    const auto padded = [](const Grid& grid) { return allQuoted(grid, ", ", {"\n"}).trimmed().toUtf8(); };
    const auto mixed = [](const Grid& grid) { return "sep=~\r" + allQuoted(grid, "~", {"\r\n", "\n", "\r"}).toUtf8(); };
    const auto gzipMembers = [](const Grid& grid) {
        const QByteArray bytes = encodedIn("UTF-16LE", QChar::ByteOrderMark + allQuoted(grid, "\t", {"\r\n"}));
        return gzipped(bytes.first(bytes.size() / 3)) + gzipped(bytes.sliced(bytes.size() / 3));
    };
    return {{"padded, without a last line end", savingText(padded)},
            {"a sep= line and mixed line ends", savingText(mixed)},
            {"UTF-16 in two gzip members", savingText(gzipMembers)},
            {"fixed width", [](auto&... given) { return saveFixedWidth(given..., "UTF-8", "\r\n"); }, onOneLine},
            {"fixed width in EBCDIC", [](auto&... given) { return saveFixedWidth(given..., "IBM037", "\u0085"); },
             [](const QString& cell) { return onOneLine(inLatinLetters(cell)); }},
            {"a workbook with shared strings", saveWithSharedStrings},
            {"a folder", saveAsFolder}};
}

std::vector<TableForm> olderSystemsForms() {
    const auto ods = [](const Grid& grid) {
        return odsFile("<table>" + inMarkup(grid, "<table-row>%1</table-row>", "<table-cell><p>%1</p></table-cell>") +
                       "</table>");
    };
    const auto xml2003 = [](const Grid& grid) {
        return xml2003File("<Worksheet ss:Name='a'><Table>" +
                           inMarkup(grid, "<Row>%1</Row>\n", "<Cell><Data ss:Type='String'>%1</Data></Cell>") +
                           "</Table></Worksheet>");
    };
    const auto page = [](const Grid& grid) {
        return "<div><table>" + inMarkup(grid, "<tr>%1</tr>\n", "<td>\n  <b>%1</b>\n</td>") + "</table></div>";
    };
    const auto utf16Page = [](const Grid& grid) {
        const QByteArray rows = inMarkup(grid, "<TR>%1</TR>", "<TD STYLE='white-space:pre'>%1");
        return encodedIn("UTF-16LE",
                         QChar::ByteOrderMark + QString::fromUtf8("<style></style><TABLE>" + rows + "</TABLE>"));
    };
    return {{"xls", savingText(asBiff8)},
            {"xls of Excel 95", savingText(asBiff5), inLatinLetters},
            {"ods", savingText(ods), withoutControls},
            {"Excel 2003 XML", savingText(xml2003), withoutControls},
            {"a web page", savingText(page), onOneLine},
            {"a web page in UTF-16", savingText(utf16Page)}};
}

} // namespace

const std::vector<TableForm>& tableForms() {
    static const std::vector<TableForm> forms = [] {
        std::vector<TableForm> all = ownForms();
        std::ranges::move(otherProgramsForms(), std::back_inserter(all));
        std::ranges::move(olderSystemsForms(), std::back_inserter(all));
        return all;
    }();
    return forms;
}

QByteArray writtenAs(const Grid& grid, const OutputSpec& spec, const Dialect& primary, qsizetype rowsAtOnce) {
    Fields fields;
    for (const QString& name : grid.front())
        fields.push_back({.name = name});
    MemorySink sink;
    const auto writer = openWriter(spec, sink, fields, primary, {});
    for (qsizetype first = 1; first < grid.size(); first += rowsAtOnce) {
        Bytes rows;
        for (const QStringList& row : grid.mid(first, rowsAtOnce)) {
            std::vector<std::string> cells;
            std::ranges::transform(row, std::back_inserter(cells), &QString::toStdString);
            rows.append(rowTextOf(cells).span());
        }
        writer->write(viewOf(rows));
    }
    writer->finish();
    return sink.bytes;
}

} // namespace interfile::test
