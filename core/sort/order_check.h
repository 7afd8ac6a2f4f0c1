#pragma once

#include "core/sort/key_encoder.h"
#include "core/table/table.h"

namespace interfile {

/// Checks, batch after batch, that no row of a table sorts before the row above it.
class OrderCheck {
public:
    /// `table` must outlive the check. Messages are made for the first `mostMessages` rows out of order.
    OrderCheck(const Table& table, Key key, std::size_t mostMessages, std::stop_token stop);

    /// `keys` are those of `rows`.
    void check(const RowBatch& rows, const StringColumn& keys);

    std::int64_t rowsOutOfOrder() const { return rowsOutOfOrder_; }
    /// The first has the fixes: a key option that the rows do follow, if there is one, and a presort.
    const std::vector<Message>& messages() const { return messages_; }

private:
    void report(const RowBatch& rows, std::size_t row);
    std::optional<Fix> otherOrder(const RowBatch& pair) const;

    const Table& table_;
    Key key_;
    std::size_t mostMessages_;
    std::stop_token stop_;
    std::vector<bool> isInKey_;
    /// Blank outside the key.
    RowBatch lastRow_;
    Bytes lastKey_;
    std::int64_t rowsOutOfOrder_ = 0;
    std::vector<Message> messages_;
};

} // namespace interfile
