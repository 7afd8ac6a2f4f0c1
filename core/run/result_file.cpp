#include "core/run/result_file.h"

#include "core/base/failure.h"
#include "core/base/handoff.h"
#include "core/formats/csv/scanner.h"
#include "core/io/text_stream.h"

#include <thread>

namespace interfile {
namespace {

/// Makes batches of row text, whose rows have the lines that they would have in a file below a header.
class BatchingWriter final : public TableWriter {
public:
    BatchingWriter(const TableInfo& info, std::function<void(RowBatch&)> take) : info_(info), take_(std::move(take)) {}

    void write(std::string_view rows) override {
        if (rows.empty())
            return;
        const std::size_t width = info_.fields.size();
        batch_.reset(width, info_.place);
        batch_.findings.work = std::ssize(rows);
        auto& [text, starts, lines] = batch_.storage;
        text.append(rows);
        const bool hasLineBreaks = csv::splitRowText(viewOf(text), starts);
        if (starts.back() != rows.size() || (starts.size() - 1) % width != 0)
            throw std::logic_error("a step has written rows that do not have its fields");
        const std::size_t count = (starts.size() - 1) / width;
        lines.resize(count);
        for (std::size_t row = 0; row < count; ++row)
            lines[row] = std::exchange(line_, line_ + (hasLineBreaks ? countLineBreaks(batch_.rowText(row)) : 1));
        take_(batch_);
    }

    void finish() override {}

private:
    const TableInfo& info_;
    std::function<void(RowBatch&)> take_;

    RowBatch batch_;
    std::int64_t line_ = 2;
};

class SpooledRows final : public Source<RowBatch> {
public:
    /// A null spool has no rows.
    SpooledRows(const Spool* spool, const TableInfo& info, std::int64_t offset)
        : spool_(spool), info_(info), offset_(offset) {}

    bool read(RowBatch& batch) override {
        if (spool_ == nullptr || offset_ == spool_->end())
            return false;
        batch.reset(info_.fields.size(), info_.place);
        auto& [text, starts, lines] = batch.storage;
        const std::int64_t start = std::exchange(offset_, spool_->read(offset_, text, starts, lines));
        batch.findings.bookmark = {start, batch.line(0)};
        batch.findings.work = std::ssize(text);
        return true;
    }

private:
    const Spool* spool_;
    const TableInfo& info_;
    std::int64_t offset_;
};

/// Runs the step on a thread of its own, a few batches ahead of the reader.
class StreamedRows final : public Source<RowBatch> {
public:
    StreamedRows(ResultFile::Producer produce, const TableInfo& info, const std::stop_token& stop)
        : thread_(
              [this, produce = std::move(produce), &info](const std::stop_token& own) { pump(produce, info, own); }),
          stopWithReader_(stop, [source = thread_.get_stop_source()] { source.request_stop(); }) {}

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
            BatchingWriter writer(info_, [this](const RowBatch& batch) {
                spool_->append(batch.storage.text, batch.storage.starts, batch.storage.lines);
            });
            if (keepsRows)
                spool_.emplace(context_);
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
        return std::make_unique<StreamedRows>(std::exchange(produce_, nullptr), info_, request.stop);
    }
    lock.unlock();
    complete(true, request.stop);
    wasMissed_ = !spool_;
    return std::make_unique<SpooledRows>(spool_ ? &*spool_ : nullptr, info_, request.from.value_or(Bookmark()).offset);
}

} // namespace interfile
