#include "core/run/result_file.h"

#include "core/base/failure.h"
#include "core/base/handoff.h"

#include <thread>

namespace interfile {
namespace {

/// Runs the step on a thread of its own, a few batches ahead of the reader.
class StreamedRows final : public Source<RowBatch> {
public:
    StreamedRows(ResultFile::Producer produce, const TableInfo& info, const ReadRequest& request)
        : handoff_(request.batchBytes), thread_([this, produce = std::move(produce),
                                                 &info](const std::stop_token& own) { pump(produce, info, own); }),
          stopWithReader_(request.stop, [source = thread_.get_stop_source()] { source.request_stop(); }) {}

    ~StreamedRows() override { handoff_.close(); }

    bool read(RowBatch& batch) override { return handoff_.take(batch); }

private:
    void pump(const ResultFile::Producer& produce, const TableInfo& info, const std::stop_token& stop) {
        try {
            BatchingWriter writer(info, [this](RowBatch& batch) {
                if (!handoff_.give(batch))
                    throw Cancelled();
            });
            produce(&writer, stop);
            handoff_.close();
        } catch (...) {
            handoff_.close(std::current_exception());
        }
    }

    Handoff<RowBatch> handoff_;
    std::jthread thread_;
    std::stop_callback<std::function<void()>> stopWithReader_;
};

} // namespace

void ResultFile::setProducer(Producer produce, bool mayStream) {
    produce_ = std::move(produce);
    mayStream_ = mayStream;
}

void ResultFile::complete(bool keepsRows, const std::stop_token& stop) const {
    const std::scoped_lock lock(mutex_);
    try {
        if (const Producer produce = std::exchange(produce_, nullptr)) {
            BatchingWriter writer(info(), [this](const RowBatch& batch) { kept_.add(batch, context_); });
            isKept_ = keepsRows;
            produce(keepsRows ? &writer : nullptr, stop);
        }
    } catch (...) {
        error_ = std::current_exception();
    }
    if (error_)
        std::rethrow_exception(error_);
}

std::unique_ptr<Source<RowBatch>> ResultFile::rows(const ReadRequest& request) const {
    std::unique_lock lock(mutex_);
    if (hasStreamed_)
        throw std::logic_error("the result of a step was read again after its only pass");
    if (produce_ && mayStream_ && request.isOnlyPass) {
        hasStreamed_ = true;
        return std::make_unique<StreamedRows>(std::exchange(produce_, nullptr), info(), request);
    }
    lock.unlock();
    complete(true, request.stop);
    wasMissed_ = !isKept_;
    return kept_.rows(request);
}

} // namespace interfile
