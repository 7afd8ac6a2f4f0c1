#include "core/pipeline/amounts_out_of_scope.h"

#include <QObject>

namespace interfile {

AmountsOutOfScope::AmountsOutOfScope(Tally::SummedFields fields)
    : fields_(std::move(fields)), sums_(Tally(fields_).sums()) {}

void AmountsOutOfScope::add(const RowBatch::Findings& findings) {
    if (std::ranges::none_of(fields_, [](const auto& field) { return field.has_value(); })) {
        fullRows_ += findings.outOfScope;
        return;
    }
    for (std::size_t row = 0; findings.rowsOutOfScope && row < findings.rowsOutOfScope->size(); ++row) {
        bool isFull = true;
        for (std::size_t total = 0; total < fields_.size(); ++total)
            isFull &= !fields_[total] || addValue(total, *findings.rowsOutOfScope, row);
        fullRows_ += isFull ? 1 : 0;
    }
}

bool AmountsOutOfScope::addValue(std::size_t total, const RowBatch& rows, std::size_t row) {
    const auto& [position, field] = *fields_[total];
    const std::string_view cell = rows.cell(row, position, scratch_);
    if (const auto number = readNumber(cell, field.format.number)) {
        sums_[total] = exactSum(*sums_[total], number->value, field.name);
        return true;
    }
    if (isBlank(cell))
        return true;
    if (!note_) {
        note_ = {rows.origin().at(rows.line(row), field.name),
                 QObject::tr("%1 Its row is out of scope, and the control total lacks this value and any like it.")
                     .arg(field.whyNot(FieldType::Number, rows.cellString(row, position)))};
    }
    return false;
}

} // namespace interfile
