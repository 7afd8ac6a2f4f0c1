#pragma once

#include "core/lists/kept_rows.h"

#include <mutex>

namespace interfile {

/// The result of a step, as the file of a table. The step runs when its rows are first asked for, and only once: they
/// stream straight to a reader that makes the only pass, and otherwise wait in a temporary file.
class ResultFile final : public TableFile {
public:
    /// Runs the step. The writer is null if nothing wants the rows.
    using Producer = std::function<void(TableWriter*, const std::stop_token&)>;

    /// It has no rows until it is given a producer, so that later steps can be checked before anything runs.
    ResultFile(TableInfo info, Context context) : context_(std::move(context)), kept_(std::move(info)) {}
    /// Before any thread reads it for its rows.
    void setProducer(Producer produce, bool mayStream);

    /// Whether rows were asked for while it had none.
    bool wasMissed() const { return wasMissed_; }
    /// Whether its rows have gone by, and cannot be read again.
    bool hasStreamed() const { return hasStreamed_; }
    /// Runs the step if nothing has. Throws Failure or Cancelled.
    void complete(bool keepsRows, const std::stop_token& stop) const;

    const TableInfo& info() const override { return kept_.info(); }
    std::int64_t skippedLines() const override { return 0; }
    std::int64_t leadingEmptyLines() const override { return 0; }
    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override;
    void verifyUnchanged() const override {}

private:
    Context context_;
    bool mayStream_ = false;
    mutable std::mutex mutex_;
    /// Empty before it is given, and once it has been started.
    mutable Producer produce_;
    mutable KeptRows kept_;
    mutable bool isKept_ = false;
    mutable std::exception_ptr error_;
    mutable std::atomic<bool> wasMissed_ = false;
    mutable std::atomic<bool> hasStreamed_ = false;
};

} // namespace interfile
