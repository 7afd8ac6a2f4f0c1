#pragma once

#include "core/browse/row_block.h"
#include "core/io/context.h"
#include "core/sort/key_part.h"
#include "core/sort/keyed_batch.h"
#include "core/table/table.h"

namespace interfile {

/// Which rows of a table to view, and in which order.
struct Arrangement {
    /// As a scope's If. Empty for all rows.
    QString test;
    /// Empty for the table's own order.
    Key key;

    bool isEmpty() const { return test.isEmpty() && key.empty(); }
};

/// A table's rows through the scope and the sort that a job would use, each with its place in the table.
///
/// What would stop a job does not stop a view. A number or date that cannot be read sorts after all others, a bad row
/// sorts as a blank one, and a row that cannot be tested is left out and counted.
class ArrangedRows {
public:
    /// `table` must outlive this. Throws a Failure for a test in error.
    ArrangedRows(const Table& table, const Arrangement& arrangement, const Context& context);
    ~ArrangedRows();

    /// Gives an empty block the next rows: about `bytes` of them, or fewer where they are slow to come. Returns false
    /// if none is left. Throws Failure or Cancelled.
    bool fill(RowBlock& block, std::size_t bytes);

    /// Final once `fill` has returned false.
    std::int64_t untestedRows() const;

private:
    class Picking;

    std::unique_ptr<Picking> picking_;
    /// Null without a key.
    std::unique_ptr<KeyedSource> sort_;
    KeyedBatch records_;
    std::size_t nextRecord_ = 0;
};

} // namespace interfile
