#include "core/view/selection.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/table/decimal.h"

#include <set>

namespace interfile {
namespace {

std::vector<CellRun> withoutOverlaps(std::vector<CellRun> runs) {
    std::ranges::sort(runs);
    std::vector<CellRun> merged;
    for (const CellRun& run : runs) {
        if (!merged.empty() && merged.back().field == run.field && run.firstRow <= merged.back().lastRow)
            merged.back().lastRow = std::max(merged.back().lastRow, run.lastRow);
        else
            merged.push_back(run);
    }
    return merged;
}

class SelectionTally {
public:
    explicit SelectionTally(const Fields& fields) : fields_(fields) {}

    void add(const RowBlock& block, const std::vector<CellRun>& runs) {
        std::set<std::int64_t> badRows;
        for (const CellRun& run : runs) {
            const std::int64_t lastRow = std::min(run.lastRow, block.endRow() - 1);
            for (std::int64_t row = std::max(run.firstRow, block.firstRow); row <= lastRow; ++row) {
                if (block.isBad(row))
                    badRows.insert(row);
                else
                    addCell(block.rows.cell(block.offsetOf(row), run.field, scratch_), fields_[run.field]);
            }
        }
        figures_.badRows += std::ssize(badRows);
    }

    SelectionFigures figures() && {
        if (figures_.numbers > 0 && figures_.whyNoSum.isEmpty())
            figures_.sum = sum_;
        return std::move(figures_);
    }

private:
    void addCell(std::string_view cell, const Field& field) {
        if (isBlank(cell))
            return;
        ++figures_.cells;
        if (field.format.type != FieldType::Number || !figures_.whyNoSum.isEmpty())
            return;
        if (const auto number = readNumber(cell, field.format.number))
            addNumber(*number, cell);
        else if (field.format.number.decimalMark == NumberFormat::Mark::Unknown &&
                 readNumber(cell, {NumberFormat::Mark::Point}))
            figures_.whyNoSum = QObject::tr("the decimal mark of %1 is in doubt").arg(quoted(field.name));
        else
            ++figures_.misfits;
    }

    void addNumber(const WrittenNumber& number, std::string_view cell) {
        ++figures_.numbers;
        if (const auto total = sum(sum_, number.value)) [[likely]]
            sum_ = *total;
        else
            figures_.whyNoSum = QObject::tr("it would have more than 38 digits");
        if (!number.hasCurrency)
            return;
        const auto [before, after] = currencyOf(cell);
        const std::string_view currency = trimmed(before.empty() ? after : before);
        if (currency_.empty())
            currency_ = currency;
        else if (currencyName(currency_) != currencyName(currency))
            figures_.whyNoSum =
                QObject::tr("the amounts are in %1 and in %2").arg(toQString(currency_), toQString(currency));
    }

    const Fields& fields_;
    SelectionFigures figures_;
    Decimal sum_;
    std::string currency_;
    Bytes scratch_;
};

} // namespace

SelectionFigures figuresOf(const RowIndex& index, std::vector<CellRun> runs, const std::stop_token& stop) {
    runs = withoutOverlaps(std::move(runs));
    SelectionTally tally(index.table().info.fields);
    for (std::size_t next = 0; !runs.empty(); ++next) {
        next = std::max(next, index.blockOfRow(std::ranges::min(runs, {}, &CellRun::firstRow).firstRow));
        if (!index.awaitBlock(next, stop))
            break;
        const RowBlock block = index.readBlock(next, stop);
        tally.add(block, runs);
        std::erase_if(runs, [&](const CellRun& run) { return run.lastRow < block.endRow(); });
    }
    if (!runs.empty() && !index.tally().isWhole)
        throw Failure(Failure::Kind::Data, Message{.text = QObject::tr("The table cannot be read to its end.")});
    return std::move(tally).figures();
}

} // namespace interfile
