#include "core/formats/sheet/sheet_rows.h"

#include "core/base/wording.h"
#include "core/table/number.h"

namespace interfile {
namespace {

/// The row's cells from column A, as one line of CSV.
std::string textOf(const SheetRow& row) {
    std::vector<std::string> cells(row.columns.empty() ? 1 : row.columns.back() + 1);
    for (std::size_t cell = 0; cell < row.columns.size(); ++cell)
        cells[row.columns[cell]] = row.texts[cell];
    const Bytes text = rowTextOf(cells);
    return {text.data(), text.size() - 1};
}

QuotedRow evidenceOf(const SheetRow& row) {
    QuotedRow quote{row.line};
    for (std::size_t cell = 0; cell < row.columns.size(); ++cell)
        quote.cells << toQString(row.texts[cell]);
    return quote;
}

/// Exports often store their amounts as text, and those would count twice as well.
bool isAmountAsText(std::string_view text) {
    return std::ranges::any_of(std::array{NumberFormat::Mark::Point, NumberFormat::Mark::Comma}, [text](auto mark) {
        const auto number = readNumber(text, {mark});
        return number && (number->hasDecimalMark || number->hasCurrency);
    });
}

} // namespace

SheetRows::SheetRows(const InputFile& file, const Sheet& sheet, Area area, Answers answers, const ReadRequest& request)
    : file_(file), sheet_(sheet), reader_(sheet.read(request.stop)), area_(std::move(area)), answers_(answers),
      request_(request), nextLine_(area_.firstLine) {}

bool SheetRows::read(RowBatch& batch) {
    if (hasEnded_)
        return false;
    batch.reset(area_.columns, file_.place());
    std::size_t badBytes = 0;
    const auto hasRoom = [&] {
        return batch.size() + badBytes == 0 || batch.footprint() + badBytes < request_.batchBytes;
    };
    while (!hasEnded_ && (hasRoom() || isSumInDoubt_)) {
        const SheetRow* row = reader_->next();
        hasEnded_ = row == nullptr;
        if (!hasEnded_ && row->line >= nextLine_ && !add(*row, batch))
            badBytes += sizeof(BadRow) + batch.findings.badRows.back().text.size();
    }
    const auto work = static_cast<std::int64_t>(reader_->shareRead() * static_cast<double>(file_.size()));
    batch.findings.work = work - std::exchange(reportedWork_, work);
    return true;
}

bool SheetRows::add(const SheetRow& row, RowBatch& batch) {
    batch.findings.emptyLines += row.line - std::exchange(nextLine_, row.line + 1);
    followMerges(row);
    const QString fault = faultOf(row);
    if (fault.isEmpty()) {
        addCells(row, batch);
        noteSum(row, batch);
    } else {
        batch.findings.badRows.push_back({{batch.origin().at(row.line), fault}, textOf(row)});
        isSumInDoubt_ = false;
    }
    if (row.isHidden)
        batch.findings.oddRows.push_back({row.line, RowBatch::Oddity::Hidden});
    if (row.abruptEnd)
        batch.findings.oddRows.push_back({row.line, *row.abruptEnd});
    above_.assign(row);
    return fault.isEmpty();
}

QString SheetRows::faultOf(const SheetRow& row) const {
    if (row.columnWithoutResult) {
        return QObject::tr("The formula in cell %1 has no stored result that can be trusted. Open the workbook in a "
                           "spreadsheet, have its formulas worked out, and save it.")
            .arg(cellName(*row.columnWithoutResult, row.line));
    }
    for (std::size_t cell = 0; cell < row.columns.size(); ++cell) {
        if (!area_.hasColumn(row.columns[cell]) && !isBlank(row.texts[cell])) {
            return QObject::tr("Cell %1 holds %2, outside the table's columns. Give its column a name in the "
                               "header, or clear it.")
                .arg(cellName(row.columns[cell], row.line), quoted(toQString(row.texts[cell])));
        }
    }
    return {};
}

void SheetRows::addCells(const SheetRow& row, RowBatch& batch) {
    auto next = std::ranges::lower_bound(row.columns, area_.firstColumn);
    bool isFilledDown = false;
    for (std::size_t column = area_.firstColumn; area_.hasColumn(column); ++column) {
        if (next != row.columns.end() && *next == column) {
            batch.addCell(row.texts[static_cast<std::size_t>(next++ - row.columns.begin())]);
        } else {
            const std::string_view text = mergedInto(column, row, batch);
            isFilledDown |= !text.empty();
            batch.addCell(text);
        }
    }
    batch.endRow(row.line);
    if (isFilledDown)
        batch.findings.oddRows.push_back({row.line, RowBatch::Oddity::FilledDown});
}

std::span<const MergedRange> SheetRows::mergesStartingOn(std::int64_t line) {
    if (!merges_) {
        merges_ = sheet_.mergedDown(request_.stop);
        std::ranges::stable_sort(*merges_, {}, &MergedRange::firstLine);
    }
    const auto found = std::ranges::equal_range(*merges_, line, {}, &MergedRange::firstLine);
    return {found.begin(), found.end()};
}

/// Only a gap below a value can be a merged cell, so a sheet without gaps is spared the search for them.
void SheetRows::followMerges(const SheetRow& row) {
    std::erase_if(mergedValues_, [&](const auto& entry) { return entry.second.range.lastLine < row.line; });
    if (std::ranges::includes(row.columns, above_.columns))
        return;
    for (const MergedRange& range : mergesStartingOn(above_.line)) {
        const auto found = std::ranges::lower_bound(above_.columns, range.column);
        if (range.lastLine < row.line || found == above_.columns.end() || *found != range.column)
            continue;
        const auto cell = static_cast<std::size_t>(found - above_.columns.begin());
        const std::string_view text = above_.texts[cell];
        if (!isBlank(text) && !area_.upperNames.contains(toQString(text)))
            mergedValues_[range.column] = {range, std::string(text), above_.areNumbers[cell] || isAmountAsText(text)};
    }
}

std::string_view SheetRows::mergedInto(std::size_t column, const SheetRow& row, RowBatch& batch) {
    const auto found = mergedValues_.find(column);
    if (found == mergedValues_.end())
        return {};
    const MergedValue& value = found->second;
    if (!value.isAmount || answers_.has(Answer::FillMergedCells))
        return value.text;
    if (!answers_.has(Answer::KeepFirstMergedCell) && !std::exchange(hasAsked_, true)) {
        batch.findings.questions.push_back(
            question(batch.origin().at(value.range.firstLine),
                     QObject::tr("The number %1 in cell %2 is merged down to line %3. Does it belong to each of these "
                                 "rows, like an account number, or does it count once, like an amount?")
                         .arg(quoted(toQString(value.text)), cellName(column, value.range.firstLine),
                              QString::number(value.range.lastLine)),
                     {answering(Answer::FillMergedCells), answering(Answer::KeepFirstMergedCell)},
                     {evidenceOf(above_), evidenceOf(row)}));
    }
    return {};
}

void SheetRows::noteSum(const SheetRow& row, RowBatch& batch) {
    const bool grows = row.sum && row.sum->growsFrom > 0;
    const bool runsOn = grows && row.sum == above_.sum;
    if (runsOn && isSumInDoubt_)
        batch.findings.summingLines.pop_back();
    if (row.sum && !runsOn)
        batch.findings.summingLines.push_back(row.line);
    isSumInDoubt_ = grows && !runsOn;
}

} // namespace interfile
