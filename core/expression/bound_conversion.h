#pragma once

#include "core/expression/checker.h"
#include "core/expression/evaluator.h"

namespace interfile::expression {

/// A conversion that is checked, and knows its field.
struct BoundConversion {
    std::shared_ptr<const Program> program;
    QString name;
    /// Past the last field, for a new one.
    std::size_t position = 0;
    /// Among the table's conversions.
    std::size_t number = 0;

    /// Why `evaluator`, which runs the program, has no value for a row.
    Message whyBad(const Evaluator& evaluator, std::size_t row) const;
    /// What a row of `bytes` grows or shrinks to if its field takes `value`.
    std::size_t bytesAfter(std::size_t bytes, const RowBatch& rows, std::size_t row, std::string_view value) const;
    Message rowTooLong() const;
};

/// Checks the conversion as the next of `table`, whose fields `index` finds. Throws Failure.
BoundConversion bindConversion(const Conversion& conversion, const TableInfo& table, const FieldIndex& index,
                               const FieldAliases& aliases = {});

} // namespace interfile::expression
