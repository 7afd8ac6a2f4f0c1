#include "core/browse/row_index.h"

#include "core/base/failure.h"
#include "core/table/table_reader.h"

#include <QObject>

#include <limits>

namespace interfile {
namespace {

std::int64_t firstLineOf(const RowBatch& batch) {
    const std::int64_t good = batch.size() > 0 ? batch.line(0) : std::numeric_limits<std::int64_t>::max();
    const std::vector<BadRow>& bad = batch.findings.badRows;
    return bad.empty() ? good : std::min(good, bad.front().reason.place.line);
}

/// The position of the last item that is not above `value`, or 0.
template <typename Items, typename Projection = std::identity>
std::size_t lastNotAbove(const Items& items, std::int64_t value, Projection projection = {}) {
    const auto above = std::ranges::upper_bound(items, value, {}, projection);
    return above == items.begin() ? 0 : static_cast<std::size_t>(above - items.begin()) - 1;
}

} // namespace

void RowIndex::build(const Context& context) {
    try {
        if (isArranged())
            indexArranged(context);
        else
            indexTable(context);
        end(true);
    } catch (...) {
        end(false);
        throw;
    }
}

void RowIndex::indexTable(const Context& context) {
    TableReader reader(*table_, {.batchBytes = blockBytes_, .stop = context.stop});
    for (RowBatch batch; reader.read(batch);) {
        add(batch, context);
        keepFirstOf(batch.findings.questions);
    }
    const std::scoped_lock lock(mutex_);
    tally_.notes = reader.notes();
}

void RowIndex::indexArranged(const Context& context) {
    ArrangedRows rows(*table_, arrangement_, context);
    for (RowBlock block = emptyBlock(0); rows.fill(block, blockBytes_); block.restartAt(block.endRow()))
        enter({.rowCount = block.rows.size(), .spoolOffset = spool(block, context)});
    const std::scoped_lock lock(mutex_);
    tally_.untestedRows = rows.untestedRows();
}

void RowIndex::add(const RowBatch& batch, const Context& context) {
    const std::vector<BadRow>& badRows = batch.findings.badRows;
    Entry entry{.rowCount = batch.size() + badRows.size(), .firstLine = firstLineOf(batch)};
    if (entry.rowCount == 0)
        return;
    // A bookmark does not say which of several files it is in.
    if (batch.findings.bookmark && table_->files.size() == 1) {
        entry.bookmark = batch.findings.bookmark;
    } else {
        RowBlock block = emptyBlock(tally_.rows);
        block.append(batch);
        entry.spoolOffset = spool(block, context);
    }
    enter(entry);

    const std::scoped_lock lock(mutex_);
    tally_.badRows += std::ssize(badRows);
    for (auto bad = badRows.begin(); bad != badRows.end() && tally_.firstBadRows.size() < listedBadRows; ++bad)
        tally_.firstBadRows.push_back(bad->reason);
}

void RowIndex::enter(Entry entry) {
    const std::scoped_lock lock(mutex_);
    entry.firstRow = tally_.rows;
    entries_.push_back(entry);
    tally_.rows += static_cast<std::int64_t>(entry.rowCount);
    grown_.notify_all();
}

void RowIndex::keepFirstOf(const std::vector<Message>& questions) {
    const std::scoped_lock lock(mutex_);
    if (!tally_.question && !questions.empty())
        tally_.question = questions.front();
}

std::int64_t RowIndex::spool(const RowBlock& block, const Context& context) {
    if (!spool_)
        spool_.emplace(context);
    const auto& [text, starts, lines] = block.rows.storage;
    return spool_->append(text, starts, lines, block.positions, block.badMarks);
}

void RowIndex::end(bool isWhole) {
    const std::scoped_lock lock(mutex_);
    tally_.isWhole = isWhole;
    hasEnded_ = true;
    grown_.notify_all();
}

RowIndex::Tally RowIndex::tally() const {
    const std::scoped_lock lock(mutex_);
    return tally_;
}

std::size_t RowIndex::blockCount() const {
    const std::scoped_lock lock(mutex_);
    return entries_.size();
}

std::size_t RowIndex::blockOfRow(std::int64_t row) const {
    const std::scoped_lock lock(mutex_);
    return lastNotAbove(entries_, row, &Entry::firstRow);
}

bool RowIndex::awaitBlock(std::size_t block, const std::stop_token& stop) const {
    std::unique_lock lock(mutex_);
    grown_.wait(lock, stop, [&] { return hasEnded_ || block < entries_.size(); });
    throwIfStopped(stop);
    return block < entries_.size();
}

RowBlock RowIndex::emptyBlock(std::int64_t firstRow) const {
    RowBlock block{.firstRow = firstRow};
    block.rows.reset(table_->info.fields.size(), table_->info.place);
    return block;
}

RowBlock RowIndex::readBlock(std::size_t block, const std::stop_token& stop) const {
    std::unique_lock lock(mutex_);
    const Entry entry = entries_.at(block);
    lock.unlock();

    RowBlock result = emptyBlock(entry.firstRow);
    auto& [text, starts, lines] = result.rows.storage;
    if (entry.bookmark)
        readFromFile(entry, result, stop);
    else
        spool_->read(entry.spoolOffset, text, starts, lines, result.positions, result.badMarks);
    return result;
}

void RowIndex::readFromFile(const Entry& entry, RowBlock& block, const std::stop_token& stop) const {
    const TableFile& file = *table_->files.front();
    // Batches need not end where they did the first time, and the last one may run into the footer.
    const auto source = file.rows({.batchBytes = blockBytes_, .stop = stop, .from = entry.bookmark});
    std::vector<std::unique_ptr<RowStage>> stages;
    for (const auto& makeStage : table_->stages)
        stages.push_back(makeStage());
    for (RowBatch batch; block.rows.size() < entry.rowCount && source->read(batch);) {
        for (const auto& stage : stages)
            stage->apply(batch);
        block.append(batch);
    }
    file.verifyUnchanged();
    if (block.rows.size() < entry.rowCount)
        throw Failure(Failure::Kind::System, Message{table_->info.place, QObject::tr("The file has lost rows.")});
    block.rows.truncate(entry.rowCount);
}

std::optional<std::int64_t> RowIndex::rowAtLine(std::int64_t line, const std::stop_token& stop) const {
    std::unique_lock lock(mutex_);
    grown_.wait(lock, stop, [&] { return hasEnded_ || (!entries_.empty() && entries_.back().firstLine >= line); });
    throwIfStopped(stop);
    if (entries_.empty())
        return {};
    const std::size_t number = lastNotAbove(entries_, line, &Entry::firstLine);
    lock.unlock();

    const RowBlock block = readBlock(number, stop);
    return block.firstRow + static_cast<std::int64_t>(lastNotAbove(block.rows.storage.lines.span(), line));
}

} // namespace interfile
