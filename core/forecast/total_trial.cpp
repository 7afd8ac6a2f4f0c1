#include "core/forecast/total_trial.h"

#include "core/base/failure.h"
#include "core/pipeline/currency_check.h"
#include "core/table/table_reader.h"

namespace interfile {
namespace {

/// One total in one table.
class SummedColumn {
public:
    SummedColumn(const TableInfo& table, std::size_t position)
        : summed_{position, table.fields[position]}, currencies_({summed_}, {}) {}

    /// Throws a Failure, as `checkAgainst` does.
    void check(const RowBatch& rows) {
        const auto& [position, field] = summed_;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::string_view cell = rows.cell(row, position, scratch_);
            if (!readNumber(cell, field.format.number) && !isBlank(cell)) [[unlikely]] {
                throw Failure(Failure::Kind::Data,
                              Message{rows.origin().at(rows.line(row), field.name),
                                      field.whyNot(FieldType::Number, rows.cellString(row, position))});
            }
        }
        currencies_.check(rows);
    }

    void checkAgainst(const SummedColumn& later) const {
        currencies_.checkAgainst(summed_.position, later.currencies_, later.summed_.position);
    }

private:
    Tally::SummedField summed_;
    CurrencyCheck currencies_;
    Bytes scratch_;
};

/// By the total's name.
using SummedColumns = std::map<QString, SummedColumn>;

void noteFault(TotalFaults& faults, const QString& name, const std::function<void()>& check) {
    try {
        if (!faults.contains(name))
            check();
    } catch (const Failure& failure) {
        faults.insert(name, failure.messages().front());
    }
}

SummedColumns checkedColumns(const TotalTrial& trial, Side side, TotalFaults& faults, const Context& context) {
    SummedColumns columns;
    for (const auto& [name, position] : trial.totals) {
        if (position[side])
            columns.try_emplace(name, trial.tables[side]->info, *position[side]);
    }
    if (columns.empty())
        return columns;
    TableReader reader(*trial.tables[side], {context.resources.batchBytes(), context.stop});
    for (RowBatch rows; faults.size() < std::ssize(trial.totals) && reader.read(rows);) {
        for (auto& column : columns)
            noteFault(faults, column.first, [&] { column.second.check(rows); });
    }
    return columns;
}

} // namespace

TotalFaults tryTotals(const TotalTrial& trial, const Context& context) {
    TotalFaults faults;
    const SummedColumns primary = checkedColumns(trial, Side::Primary, faults, context);
    for (const auto& later : checkedColumns(trial, Side::Secondary, faults, context)) {
        if (primary.contains(later.first))
            noteFault(faults, later.first, [&] { primary.at(later.first).checkAgainst(later.second); });
    }
    return faults;
}

} // namespace interfile
