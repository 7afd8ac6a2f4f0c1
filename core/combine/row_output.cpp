#include "core/combine/row_output.h"

namespace interfile {

RowOutput::RowOutput(TableWriter& writer, const Resources& resources)
    : writer_(writer), batchBytes_(resources.batchBytes()), handoff_(batchBytes_) {
    if (resources.usesThreads())
        thread_ = std::jthread([this] { writeBehind(); });
}

void RowOutput::addAll(StringColumn& rows) {
    if (!batch_.empty())
        send();
    rowCount_ += static_cast<std::int64_t>(rows.size());
    batch_.swap(rows.bytes);
    rows.clear();
    send();
}

void RowOutput::send() {
    if (thread_.joinable())
        handoff_.give(batch_);
    else
        writer_.write(viewOf(batch_));
    dropIfOversized(batch_, batchBytes_);
    batch_.clear();
}

void RowOutput::finish() {
    send();
    if (thread_.joinable()) {
        handoff_.close();
        thread_.join();
        handoff_.throwIfFailed();
    }
    writer_.finish();
}

void RowOutput::writeBehind() {
    try {
        for (Bytes batch; handoff_.take(batch);)
            writer_.write(viewOf(batch));
    } catch (...) {
        handoff_.close(std::current_exception());
    }
}

} // namespace interfile
