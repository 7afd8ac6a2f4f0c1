#pragma once

#include "core/expression/bound_conversion.h"
#include "core/table/table.h"

namespace interfile::expression {

/// Rewrites some cells of each row, or adds some at the end, in one pass. The cells around them are copied as stretches
/// of bytes. The outcome is that of the conversions one after the other, so none may read or make a field that one
/// before it makes.
class ConversionStage final : public RowStage {
public:
    explicit ConversionStage(std::vector<BoundConversion> conversions);

    void apply(RowBatch& rows) override;

    /// For a translation into SQL.
    const std::vector<BoundConversion>& conversions() const { return conversions_; }

private:
    /// Returns the row after the last that has its values.
    std::size_t evaluate(const RowBatch& rows, std::size_t first);
    void convert(RowBatch& rows, std::size_t row);
    /// Appends the row as the first `count` conversions leave it, and counts their changes.
    void appendRow(const RowBatch& rows, std::size_t row, std::size_t count, RowBatch::Storage& out);
    /// How many of the first `count` conversions can be done before the row is too long.
    std::size_t countWithinLimit(const RowBatch& rows, std::size_t row, std::size_t count) const;
    void condemn(RowBatch& rows, std::size_t row, std::size_t failed);

    std::vector<BoundConversion> conversions_;
    std::vector<Evaluator> evaluators_;
    /// The conversions in the order of their fields.
    std::vector<std::size_t> byPosition_;
    std::vector<std::int64_t> changed_;
    /// Changes places with each batch, so that neither allocates again.
    RowBatch converted_;
};

} // namespace interfile::expression
