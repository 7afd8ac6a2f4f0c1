#include "core/formats/html/web_page.h"

#include "core/formats/grid/top_row.h"
#include "core/formats/html/page_parser.h"
#include "core/formats/xml/markup_file.h"

#include <QRegularExpression>

namespace interfile::html {
namespace {

QRegularExpression inAnyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::DotMatchesEverythingOption);
}

/// The first of a table's fullest rows near its top, which is mostly its header, and the row after it.
std::vector<TopRow> headOf(const Sheet& sheet, const std::stop_token& stop) {
    constexpr std::size_t rowsSearched = 10;
    std::vector<TopRow> rows;
    const auto reader = sheet.read(stop);
    for (const SheetRow* row = reader->next(); row != nullptr && rows.size() < rowsSearched; row = reader->next()) {
        TopRow& top = rows.emplace_back(TopRow{row->line, std::vector<std::string>(row->columns.back() + 1)});
        for (std::size_t cell = 0; cell < row->columns.size(); ++cell)
            top.cells[row->columns[cell]] = row->texts[cell];
    }
    rows.erase(rows.begin(), std::ranges::max_element(rows, {}, &TopRow::filledCount));
    rows.resize(std::min<std::size_t>(rows.size(), 2));
    return rows;
}

/// Those with the columns of the `largest`, itself too: under the same header, or with rows like its own and none.
std::vector<const FoundTable*> tablesLike(const FoundTable& largest, const std::vector<FoundTable>& tables,
                                          const std::stop_token& stop) {
    const std::vector<TopRow> own = headOf(*largest.sheet, stop);
    std::vector<const FoundTable*> alike;
    for (const FoundTable& table : tables) {
        if (table.columns != largest.columns || table.sheet->isVisible != largest.sheet->isVisible)
            continue;
        const std::vector<TopRow> head = headOf(*table.sheet, stop);
        const bool lacksHeader = own.front().hasValue();
        const bool isOnlyHeader = head.size() == 1 && table.position < largest.position && !head.front().hasValue() &&
                                  head.front().filledCount() >= own.front().filledCount();
        const bool goesOn = isLikeRow(head.front(), own.back()) ||
                            (lacksHeader && (isOnlyHeader || isLikeRow(head.back(), own.back())));
        if (head.front().cells == own.front().cells || (goesOn && largest.columns > 2))
            alike.push_back(&table);
    }
    return alike;
}

std::shared_ptr<const Sheet> joined(const std::vector<const FoundTable*>& tables) {
    const StoredSheet& first = *tables.front()->sheet;
    const auto whole = std::make_shared<StoredSheet>(first.store());
    // Jobs hold this name, so it is the same in every language.
    whole->name = "All with these columns";
    whole->format = first.format;
    for (const FoundTable* table : tables)
        whole->append(*table->sheet);
    return whole;
}

Failure pageWithoutTable(const InputFile& file) {
    const bool hasSheetsBeside = FileStart(file).text.contains(u"Excel Workbook Frameset");
    return {
        Failure::Kind::Data,
        {file.place(),
         hasSheetsBeside
             ? QObject::tr("Excel saved this workbook as a web page, with its sheets in a folder beside it. Open "
                           "sheet001.htm in that folder.")
             : QObject::tr(
                   "This is a web page without a table, whatever its name says. A portal may have sent a notice or its "
                   "login page, so download the file again.")}};
}

} // namespace

bool recognizes(const FileStart& start) {
    // A separator after the first tag, or before it, is one of delimited text.
    static const QRegularExpression ofPage =
        inAnyCase(R"(\A(?>\s+|<\?xml.*?>|<!--.*?-->)*+<(?:!doctype\s+html|)"
                  R"((?:html|head|body|meta|link|style|script|table|div)(?:\s|/?>(?![,;|]))))");
    static const QRegularExpression ofFragment =
        inAnyCase(R"(\A\s*+(?!MIME-Version)(?>&#?\w+;|[\r\n]|[^<,;|"\x00-\x1f])*+<(?:!--|[a-z][\w:]*+(?!>[,;|\t])))");
    static const QRegularExpression table = inAnyCase(R"(\A(?>.*?<table[\s>]).*?<t[dh][\s>])");
    return start.text.contains(ofPage) || (start.text.contains(ofFragment) && start.text.contains(table));
}

bool mayHaveTable(const FileStart& start) {
    return start.bytes.size() == FileStart::size || start.text.contains(u"<table", Qt::CaseInsensitive);
}

Workbook readWorkbook(const InputFile& file, const QString& encoding, const Context& context) {
    const Encoding used = encodingOfMarkup(file, encoding, context.stop);
    MarkupFile page(file, used);
    std::vector<FoundTable> tables = tablesOfPage(page, file, context);
    std::erase_if(tables, [](const FoundTable& table) { return table.sheet->lastLine() == 0; });
    if (tables.empty())
        throw pageWithoutTable(file);
    const auto sizeOf = [](const FoundTable& table) { return std::pair(table.sheet->isVisible, table.cells); };
    const FoundTable largest = *std::ranges::max_element(tables, {}, sizeOf);
    std::erase_if(tables, [&](const FoundTable& table) { return table.isInCell && !largest.isInCell; });

    Workbook workbook{.sheets = {largest.sheet}, .encoding = used.name};
    for (std::size_t index = 0; index < tables.size(); ++index) {
        tables[index].sheet->name = QString("Table %1").arg(index + 1);
        if (tables[index].sheet != largest.sheet)
            workbook.sheets.push_back(tables[index].sheet);
    }
    if (const auto alike = tablesLike(largest, tables, context.stop); alike.size() > 1) {
        workbook.sheets.insert(workbook.sheets.begin() + 1, joined(alike));
        workbook.continuedSheet = workbook.sheets[1]->name;
    }
    return workbook;
}

} // namespace interfile::html
