#pragma once

#include "core/table/table.h"

#include <deque>
#include <memory>

namespace interfile {

/// Gives a file's batches a little late, so that its last rows are known for what they are before they leave.
class HeldRows final : public Source<RowBatch> {
public:
    /// Holds the `footer`, and a few dozen rows above it unless those are very long.
    HeldRows(std::unique_ptr<Source<RowBatch>> rows, std::int64_t footer, const ReadRequest& request)
        : rows_(std::move(rows)), footer_(footer), batchBytes_(request.batchBytes), stop_(request.stop) {}

    bool read(RowBatch& batch) override;

    /// The file's last rows, with the bad ones in its findings. It has them once, after the `read` that found the end,
    /// which gave none but these and those above them.
    std::optional<RowBatch> takeLastRows() { return std::exchange(lastRows_, std::nullopt); }

private:
    bool holdsEnough() const;
    void copyLastRows();

    std::unique_ptr<Source<RowBatch>> rows_;
    std::int64_t footer_;
    std::size_t batchBytes_;
    std::stop_token stop_;
    std::deque<RowBatch> held_;
    /// In all but the first of the batches.
    std::int64_t rowsBehind_ = 0;
    std::size_t bytesBehind_ = 0;
    bool hasEnded_ = false;
    std::optional<RowBatch> lastRows_;
};

} // namespace interfile
