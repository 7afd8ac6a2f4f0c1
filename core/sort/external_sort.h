#pragma once

#include "core/base/ordered_work.h"
#include "core/sort/merging_cursor.h"
#include "core/sort/run_sorter.h"
#include "core/sort/sorted_run.h"

namespace interfile {

/// A source's rows in key order; rows with equal keys keep their order. The first `read` consumes the whole source.
///
/// The rows are sorted in runs of a few megabytes, which stay near the processor and take only milliseconds each, so a
/// stop is noticed at once. Several are sorted at a time, on the context's threads. Runs stay in memory while the
/// budget lasts, and go to a temporary file after that. One merge reads them all back, unless they are too many for the
/// budget to hold a block of each.
class ExternalSort final : public KeyedSource {
public:
    /// `input` must outlive the sort. `work` is the size of its table, and is reported to the context's progress as the
    /// sorted rows leave.
    ExternalSort(KeyedSource& input, std::size_t memory, std::int64_t work, Context context);
    /// For rows that are added one by one, before the first `read`.
    ExternalSort(std::size_t memory, Context context);

    /// Both must lie in Buffers.
    void add(std::string_view key, std::string_view row) {
        unsorted_.rows.add(key, row);
        if (isRunFull()) [[unlikely]]
            addRun();
    }
    /// The same without a copy: the key and the row are appended to these two, and then ended.
    Bytes& nextKey() { return unsorted_.rows.keys.bytes; }
    Bytes& nextRow() { return unsorted_.rows.rows.bytes; }
    void endRow() { add({}, {}); }

    bool read(KeyedBatch& batch) override;

private:
    using Runs = std::vector<std::unique_ptr<SortedRun>>;

    struct SortedBlocks {
        std::deque<KeyedBatch> blocks;
        bool staysInMemory = false;
        RunSorter sorter;
    };

    void makeRuns();
    bool isRunFull() const { return unsorted_.footprint() >= runBytes_; }
    void addRun();
    RunSorter keepNextRun();
    void mergeUntilReadable();
    std::unique_ptr<SortedRun> mergeIntoRun(std::span<const std::unique_ptr<SortedRun>> runs);

    KeyedSource* input_ = nullptr;
    Context context_;
    std::size_t threads_;
    std::size_t runBytes_;
    std::size_t blockBytes_;
    std::size_t mergeMemory_;
    std::size_t memoryForRuns_;
    std::int64_t workLeft_ = 0;
    RunSorter unsorted_;
    OrderedWork<SortedBlocks> sorting_;
    std::size_t rowsLeft_ = 0;
    std::shared_ptr<Spool> spool_;
    Runs runs_;
    std::optional<MergingCursor> cursor_;
};

} // namespace interfile
