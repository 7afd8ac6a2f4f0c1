#pragma once

#include "core/base/failure.h"
#include "core/base/long_rows.h"
#include "core/base/string_column.h"
#include "core/io/spool.h"

namespace interfile {

/// The rows of one key, which can be gone through again and again. Those beyond its memory wait in a temporary file.
class RowGroup {
public:
    RowGroup(std::size_t memory, Context context) : memory_(memory), context_(std::move(context)) {}

    std::int64_t size() const { return size_; }

    void clear() {
        rows_.clear();
        spool_.reset();
        size_ = 0;
    }

    /// What is appended to this stands before the next row that is added.
    Bytes& nextRow() { return rows_.bytes; }

    /// `row` must lie in another Buffer.
    void add(std::string_view row) {
        rows_.add(row);
        ++size_;
        if (rows_.footprint() > memory_) [[unlikely]] {
            if (!spool_)
                spool_.emplace(context_);
            spool_->append(rows_.offsets, rows_.bytes);
            dropIfOversized(rows_, memory_);
            rows_.clear();
        }
    }

    /// Calls `visit(row, index)` for each, in their order.
    template <typename Visit>
    void forEach(const Visit& visit) {
        std::int64_t index = 0;
        const auto visitAll = [&](const StringColumn& rows) {
            throwIfStopped(context_.stop);
            for (std::size_t row = 0; row < rows.size(); ++row)
                visit(rows[row], index++);
        };
        for (std::int64_t offset = 0; spool_ && offset < spool_->end();) {
            offset = spool_->read(offset, readBack_.offsets, readBack_.bytes);
            visitAll(readBack_);
            dropIfOversized(readBack_, memory_);
        }
        visitAll(rows_);
    }

private:
    std::size_t memory_;
    Context context_;
    std::optional<Spool> spool_;
    StringColumn rows_;
    StringColumn readBack_;
    std::int64_t size_ = 0;
};

} // namespace interfile
