#include "core/sort/external_sort.h"

#include "core/base/failure.h"
#include "core/base/long_rows.h"

namespace interfile {
namespace {

constexpr std::size_t largestRun = 16 * mebibyte;
/// A run's buffers grow by doubling, and so may take twice its size. The sorted copy is a third.
constexpr std::size_t copiesOfRun = 3;

MergingCursor cursorOver(std::span<const std::unique_ptr<SortedRun>> runs) {
    std::vector<KeyedSource*> sources;
    for (const auto& run : runs)
        sources.push_back(run.get());
    return MergingCursor(sources);
}

std::size_t readingMemoryOf(std::span<const std::unique_ptr<SortedRun>> runs) {
    std::size_t memory = 0;
    for (const auto& run : runs)
        memory += run->readingMemory();
    return memory;
}

/// How many of the first runs can be read together in `memory`: at least two, whatever the size of their rows.
std::size_t countReadable(std::span<const std::unique_ptr<SortedRun>> runs, std::size_t memory) {
    std::size_t count = 0;
    for (std::size_t needed = 0; count < runs.size(); ++count) {
        needed += runs[count]->readingMemory();
        if (needed > memory && count >= 2)
            break;
    }
    return count;
}

void fill(KeyedBatch& batch, MergingCursor& cursor, std::size_t bytes) {
    batch.clear();
    for (; !cursor.atEnd() && (batch.size() == 0 || batch.footprint() < bytes); cursor.advance())
        batch.add(cursor.key(), cursor.row());
}

} // namespace

ExternalSort::ExternalSort(KeyedSource& input, std::size_t memory, std::int64_t work, Context context)
    : ExternalSort(memory, std::move(context)) {
    input_ = &input;
    workLeft_ = work;
    if (const auto size = static_cast<std::size_t>(work); size / 8 > memory) {
        // To keep runs in memory would spare little. Longer ones are fewer, and so can be read back in larger blocks.
        memoryForRuns_ = 0;
        mergeMemory_ = memory;
        runBytes_ = std::min(memory / (copiesOfRun * threads_), largestRun);
        const std::size_t mostRuns = 2 * size / std::max<std::size_t>(runBytes_, 1);
        blockBytes_ = std::clamp(memory / mostRuns, blockBytes_, 128 * kibibyte);
    }
}

ExternalSort::ExternalSort(std::size_t memory, Context context)
    : context_(std::move(context)),
      threads_(std::min(context_.resources.threadsEach(1),
                        std::max<std::size_t>(memory / (2 * copiesOfRun * largestRun), 2))),
      runBytes_(std::min(memory / (2 * copiesOfRun * threads_), largestRun)),
      blockBytes_(std::min(memory / 2048, 64 * kibibyte)),
      // The merge inherits the memory in which the runs were sorted.
      mergeMemory_(std::min(memory / 4, 64 * mebibyte) + copiesOfRun * threads_ * runBytes_),
      memoryForRuns_(memory - mergeMemory_), sorting_(threads_) {}

bool ExternalSort::read(KeyedBatch& batch) {
    throwIfStopped(context_.stop);
    if (!cursor_) {
        makeRuns();
        mergeUntilReadable();
        cursor_ = cursorOver(runs_);
    }
    if (cursor_->atEnd())
        return false;
    fill(batch, *cursor_, context_.resources.batchBytes());

    const double share = static_cast<double>(batch.size()) / static_cast<double>(rowsLeft_);
    const auto work = static_cast<std::int64_t>(static_cast<double>(workLeft_) * share);
    context_.progress->advance(work, batch.size());
    workLeft_ -= work;
    rowsLeft_ -= batch.size();
    return true;
}

void ExternalSort::makeRuns() {
    for (KeyedBatch batch; input_ != nullptr && input_->read(batch);) {
        if (unsorted_.rows.size() == 0)
            unsorted_.reserve(runBytes_ + context_.resources.batchBytes());
        unsorted_.rows.addAll(batch);
        dropIfOversized(batch, context_.resources.batchBytes());
        if (isRunFull())
            addRun();
    }
    addRun();
    while (!sorting_.isEmpty())
        keepNextRun();
    unsorted_ = {};
}

void ExternalSort::addRun() {
    throwIfStopped(context_.stop);
    const bool isFull = isRunFull();
    const std::size_t bytes = unsorted_.rows.footprint();
    const bool staysInMemory = bytes <= memoryForRuns_;
    memoryForRuns_ -= staysInMemory ? bytes : 0;
    rowsLeft_ += unsorted_.rows.size();
    sorting_.start([sorter = std::exchange(unsorted_, {}), staysInMemory,
                    blockBytes = staysInMemory ? bytes : blockBytes_]() mutable {
        return SortedBlocks{sorter.takeSorted(blockBytes), staysInMemory, std::move(sorter)};
    });
    if (bytes > 2 * runBytes_ + 4 * context_.resources.batchBytes()) {
        // A run with a long row is alone, and its memory is not used again.
        while (!sorting_.isEmpty())
            keepNextRun();
    } else if (sorting_.isFull()) {
        unsorted_ = keepNextRun();
    } else if (isFull) {
        unsorted_.reserve(runBytes_ + context_.resources.batchBytes());
    }
}

/// Returns the run's sorter, for another use.
RunSorter ExternalSort::keepNextRun() {
    auto [blocks, staysInMemory, sorter] = sorting_.takeFirst();
    if (staysInMemory) {
        runs_.push_back(std::make_unique<SortedRun>(std::move(blocks)));
        return std::move(sorter);
    }
    if (!spool_)
        spool_ = std::make_shared<Spool>(context_);
    SortedRun& run = *runs_.emplace_back(std::make_unique<SortedRun>(spool_));
    for (const KeyedBatch& block : blocks)
        run.append(block);
    return std::move(sorter);
}

/// Rewrites no more runs than it must, so a table just too long for one merge does not cost a whole second one.
void ExternalSort::mergeUntilReadable() {
    while (countReadable(runs_, mergeMemory_) < runs_.size()) {
        spool_ = std::make_shared<Spool>(context_);
        Runs fewer;
        std::span rest(runs_);
        for (std::size_t needed = readingMemoryOf(runs_); needed > mergeMemory_ && rest.size() >= 2;) {
            const std::size_t toFree = needed - mergeMemory_ + 4 * blockBytes_;
            const std::span group = rest.first(countReadable(rest, std::min(toFree, mergeMemory_)));
            fewer.push_back(mergeIntoRun(group));
            needed = needed - readingMemoryOf(group) + fewer.back()->readingMemory();
            rest = rest.subspan(group.size());
        }
        std::ranges::move(rest, std::back_inserter(fewer));
        runs_ = std::move(fewer);
    }
}

std::unique_ptr<SortedRun> ExternalSort::mergeIntoRun(std::span<const std::unique_ptr<SortedRun>> runs) {
    auto merged = std::make_unique<SortedRun>(spool_);
    KeyedBatch block;
    for (MergingCursor cursor = cursorOver(runs); !cursor.atEnd();) {
        throwIfStopped(context_.stop);
        fill(block, cursor, blockBytes_);
        merged->append(block);
    }
    return merged;
}

} // namespace interfile
