#pragma once

#include "core/combine/tally.h"

namespace interfile {

/// Sums the rows that a scope leaves out, which belong to a table's control totals all the same.
///
/// A value among them that is no number stops nothing, since the scope may be there to leave it out. Its row is counted
/// apart.
class AmountsOutOfScope {
public:
    explicit AmountsOutOfScope(Tally::SummedFields fields);

    /// Takes those among a batch's findings.
    void add(const RowBatch::Findings& findings);

    /// Its rows are those whose every value could be read. Its sums have all the values that could.
    Tally tally() const { return {fullRows_, sums_}; }
    /// Names the first value that is no number, if there is one.
    const std::optional<Message>& note() const { return note_; }

private:
    /// False if the cell is neither a number nor blank.
    bool addValue(std::size_t total, const RowBatch& rows, std::size_t row);

    Tally::SummedFields fields_;
    Tally::Sums sums_;
    std::int64_t fullRows_ = 0;
    std::optional<Message> note_;
    Bytes scratch_;
};

} // namespace interfile
