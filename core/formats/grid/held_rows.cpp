#include "core/formats/grid/held_rows.h"

#include "core/base/failure.h"
#include "core/base/long_rows.h"

namespace interfile {
namespace {

constexpr std::int64_t rowsAboveFooter = 48;

} // namespace

bool HeldRows::read(RowBatch& batch) {
    dropIfOversized(batch, batchBytes_);
    while (!hasEnded_ && !holdsEnough()) {
        throwIfStopped(stop_);
        hasEnded_ = !rows_->read(batch);
        if (hasEnded_) {
            copyLastRows();
            break;
        }
        rowsBehind_ += held_.empty() ? 0 : batch.goodAndBadRows();
        bytesBehind_ += held_.empty() ? 0 : batch.footprint();
        std::swap(held_.emplace_back(), batch);
    }
    if (held_.empty())
        return false;
    std::swap(batch, held_.front());
    held_.pop_front();
    rowsBehind_ -= held_.empty() ? 0 : held_.front().goodAndBadRows();
    bytesBehind_ -= held_.empty() ? 0 : held_.front().footprint();
    return true;
}

bool HeldRows::holdsEnough() const {
    const std::int64_t aboveFooter = rowsBehind_ - footer_;
    return aboveFooter >= rowsAboveFooter || (aboveFooter > 0 && bytesBehind_ >= mebibyte);
}

void HeldRows::copyLastRows() {
    if (held_.empty())
        return;
    RowBatch& last = lastRows_.emplace();
    last.reset(held_.front().fieldCount(), held_.front().origin());
    last.storage.text.reserve(held_.front().footprint() + bytesBehind_);
    std::int64_t surplus = rowsBehind_ + held_.front().goodAndBadRows() - rowsAboveFooter;
    surplus = std::max<std::int64_t>(surplus, 0) - footer_;
    for (const RowBatch& batch : held_) {
        auto bad = batch.findings.badRows.begin();
        for (std::size_t row = 0; row <= batch.size(); ++row) {
            for (; bad != batch.findings.badRows.end() &&
                   (row == batch.size() || bad->reason.place.line < batch.line(row));
                 ++bad) {
                if (surplus-- <= 0)
                    last.findings.badRows.push_back(*bad);
            }
            if (row < batch.size() && surplus-- <= 0)
                last.addRow(batch, row);
        }
        std::ranges::copy(batch.findings.summingLines, std::back_inserter(last.findings.summingLines));
    }
}

} // namespace interfile
