#pragma once

#include "core/table/table.h"

namespace interfile {

/// Counts rows, and sums some of their fields exactly.
class Tally {
public:
    struct SummedField {
        std::size_t position = 0;
        Field field;
    };
    /// One for each of a job's totals; empty where the rows do not have its field.
    using SummedFields = std::vector<std::optional<SummedField>>;
    using Sums = std::vector<std::optional<Decimal>>;

    Tally() = default;
    explicit Tally(SummedFields fields);
    /// Of rows that were counted elsewhere.
    Tally(std::int64_t rows, Sums sums) : rows_(rows), sums_(std::move(sums)) {}

    /// One row of row text. These all throw a Failure for a value that is no number, and for a sum past 38 digits.
    void add(std::string_view row) {
        ++rows_;
        if (!fields_.empty()) [[unlikely]]
            sumCells(row, cellsNeeded_, sums_);
    }
    void add(std::string_view row, std::int64_t times);
    /// Whole rows of row text, with `fieldCount` cells each.
    void addRows(std::string_view rows, std::size_t fieldCount);
    void add(const RowBatch& rows);

    std::int64_t rows() const { return rows_; }
    const Sums& sums() const { return sums_; }

private:
    /// Takes `count` cells from the start of `text`.
    void sumCells(std::string_view& text, std::size_t count, Sums& sums);
    void sumValue(std::size_t total, std::string_view cell, Decimal& sum) const;

    SummedFields fields_;
    std::size_t cellsNeeded_ = 0;
    std::int64_t rows_ = 0;
    Sums sums_;
    Bytes scratch_;
};

/// `table`, in which a value that is to be summed and is no number makes a bad row.
SharedTable withCheckedTotals(const SharedTable& table, const Tally::SummedFields& totals);

/// Throws a Failure past 38 digits.
Decimal exactSum(Decimal left, Decimal right, const QString& field = {});

/// `left` plus or minus `right`, where an empty sum counts as none. Throws a Failure past 38 digits.
Tally::Sums plus(const Tally::Sums& left, const Tally::Sums& right);
Tally::Sums minus(const Tally::Sums& left, Tally::Sums right);

} // namespace interfile
