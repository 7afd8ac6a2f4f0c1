#include "core/formats/html/web_page.h"

#include "core/formats/html/continuations.h"
#include "core/formats/html/elements.h"
#include "core/formats/html/page_parser.h"
#include "core/formats/xml/markup_file.h"

#include <QRegularExpression>

namespace interfile::html {
namespace {

/// Jobs hold it, so it is the same in every language.
constexpr auto nameOfWhole = "All with these columns";

QRegularExpression inAnyCase(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::DotMatchesEverythingOption);
}

std::shared_ptr<const Sheet> joined(const std::vector<const FoundTable*>& tables, bool mayLackSome) {
    const StoredSheet& first = *tables.front()->sheet;
    const auto whole = std::make_shared<StoredSheet>(first.store());
    whole->name = nameOfWhole;
    whole->format = first.format;
    for (const FoundTable* table : tables)
        whole->append(*table->sheet);
    if (mayLackSome)
        whole->abruptEnd = RowBatch::Oddity::EndsItsPage;
    return whole;
}

/// Whether what follows `text` is no part of a cell of delimited text: not within quotes, nor after a separator on its
/// line.
bool mayPrecedeTable(const QString& text) {
    static const QRegularExpression firstTag(R"(\A\s*+<(?:!--|(\w++)(?!>[,;|\t])))");
    static const QRegularExpression tagsAndReferences(R"(<[^<>]*+>|&#?\w++;)");
    static const QRegularExpression cellBeforeMarkup(R"([\r\n][ \t]*+(?:[^<\r\n,;|\t]*+[,;|\t])[^\r\n]*+\z|[,;|]\z)");
    if (const auto first = firstTag.match(text);
        first.hasMatch() && (first.capturedLength(1) == 0 || isElement(first.captured(1).toLower().toStdString())))
        return true;
    const QString plain = QString(text).replace(tagsAndReferences, "<");
    return !text.contains(QChar::Null) && plain.count('"') % 2 == 0 && !plain.contains(cellBeforeMarkup);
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
    // A separator after the first tag is one of delimited text.
    static const QRegularExpression ofPage =
        inAnyCase(R"(\A(?>\s+|<\?xml.*?>|<!--.*?-->)*+<(?:!doctype\s+html|)"
                  R"((?:html|head|body|style|script|form|table|div)(?:\s|/?>(?![,;|]))))");
    static const QRegularExpression ofOtherMarkup = inAnyCase(R"(\A\s*+(?:<\?xml|MIME-Version:|%PDF|PK\x03|[\[{]))");
    static const QRegularExpression table = inAnyCase(R"(\A(?>.*?(<table[\s>])).*?<t[dh][\s>])");
    if (start.text.contains(ofPage))
        return true;
    const QRegularExpressionMatch found = table.match(start.text);
    return found.hasMatch() && !start.text.contains(ofOtherMarkup) &&
           mayPrecedeTable(start.text.first(found.capturedStart(1)));
}

bool mayHaveTable(const FileStart& start) {
    return start.bytes.size() == FileStart::size || start.text.contains(u"<table", Qt::CaseInsensitive);
}

Workbook readWorkbook(const InputFile& file, const QString& encoding, const Context& context) {
    const Encoding used = encodingOfMarkup(file, encoding, context.stop);
    MarkupFile page(file, used);
    auto [tables, lacksItsEnd] = parsePage(page, file, context);
    std::erase_if(tables, [](const auto& table) { return table->sheet->lastLine() == 0; });
    if (tables.empty())
        throw pageWithoutTable(file);
    const auto sizeOf = [](const auto& table) { return std::pair(table->sheet->isVisible, table->cells); };
    const auto largest = *std::ranges::max_element(tables, {}, sizeOf);
    std::erase_if(tables, [&](const auto& table) { return table->isInCell && !largest->isInCell; });

    Workbook workbook{.sheets = {largest->sheet}, .encoding = used.name, .nameOfWhole = nameOfWhole};
    for (int number = 1; const auto& table : tables) {
        table->sheet->name = QString("Table %1").arg(number++);
        if (table != largest)
            workbook.sheets.push_back(table->sheet);
    }
    if (const auto parts = partsWith(*largest, tables, context.stop); parts.size() > 1)
        workbook.sheets.insert(workbook.sheets.begin() + 1, joined(parts, lacksItsEnd));
    return workbook;
}

} // namespace interfile::html
