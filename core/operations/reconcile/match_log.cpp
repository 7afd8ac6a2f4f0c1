#include "core/operations/reconcile/match_log.h"

#include "core/io/huge_pages.h"
#include "core/io/record_file.h"
#include "core/sort/sorted_ahead.h"

namespace interfile {

MatchLog::MatchLog(std::size_t rowMemory, std::size_t sortMemory, std::size_t likelySize, const Context& context)
    : rowMemory_(std::min(rowMemory, 16 * likelySize + mebibyte)), sortMemory_(sortMemory), context_(context),
      byMatch_(sortMemory, context) {
    reserveInHugePages(text_, rowMemory_);
}

void MatchLog::hold(Side side, const StringColumn& rows) {
    // Their starts grow by doubling.
    const std::size_t starts =
        2 * sizeof(std::size_t) * (starts_.primary.size() + starts_.secondary.size() + rows.size());
    if (!onDisk_.primary && text_.size() + rows.bytes.size() + starts > rowMemory_)
        moveToDisk();
    if (onDisk_[side]) {
        for (std::size_t row = 0; row < rows.size(); ++row)
            onDisk_[side]->add(rows[row]);
        return;
    }
    if (starts_[side].empty())
        starts_[side].push(text_.size());
    for (const std::uint32_t end : rows.offsets.span().subspan(1))
        starts_[side].push(text_.size() + end);
    text_.append(rows.bytes.span().first(rows.offsets.back()));
}

void MatchLog::moveToDisk() {
    for (const Side side : bothSides) {
        onDisk_[side].emplace(context_.resources.batchBytes(), context_);
        byRow_[side].emplace(sortMemory_ / 2, context_);
        for (std::size_t row = 0; row + 1 < starts_[side].size(); ++row)
            onDisk_[side]->add(rowInMemory(side, static_cast<std::int64_t>(row)));
    }
    text_ = {};
    starts_ = {};
}

void MatchLog::add(const Match& match, PerSide<std::int64_t> rows) {
    for (const Side side : bothSides) {
        if (rows[side] == noRow)
            continue;
        taken_[side].insert(rows[side]);
        if (byRow_[side])
            addEntry(*byRow_[side], rows[side],
                     {match, side == Side::Primary ? PerSide{rows[side], noRow} : PerSide{noRow, rows[side]}});
    }
    if (!onDisk_.primary)
        addEntry(byMatch_, match.first, {match, rows});
}

void MatchLog::addEntry(ExternalSort& sort, std::int64_t key, const Entry& entry, std::string_view row) {
    appendSortable(sort.nextKey(), key);
    appendPlain(sort.nextRow(), entry);
    appendFromBuffer(sort.nextRow(), row);
    sort.endRow();
}

void MatchLog::attachRows() {
    for (const Side side : bothSides) {
        MergingCursor wanted(*byRow_[side]);
        onDisk_[side]->forEach([&](std::string_view row, std::int64_t number) {
            if (wanted.atEnd() || sortableAt(wanted.key()) != number)
                return;
            const auto entry = plainAt<Entry>(wanted.row());
            addEntry(byMatch_, entry.match.first, entry, row);
            wanted.advance();
        });
    }
    byRow_.primary.reset();
    byRow_.secondary.reset();
}

/// The secondary's rows are wanted in no order, so where each starts is fetched first, and then its text.
[[gnu::always_inline]] inline void MatchLog::prefetch(const KeyedBatch& entries, std::size_t index) const {
    constexpr std::size_t step = 8;
    if (onDisk_.primary || index + 2 * step >= entries.size())
        return;
    if (const std::int64_t later = plainAt<Entry>(entries.rows[index + 2 * step]).rows.secondary; later != noRow)
        __builtin_prefetch(&starts_.secondary[static_cast<std::size_t>(later)]);
    if (const std::int64_t sooner = plainAt<Entry>(entries.rows[index + step]).rows.secondary; sooner != noRow) {
        const std::string_view row = rowInMemory(Side::Secondary, sooner);
        __builtin_prefetch(row.data());
        __builtin_prefetch(row.data() + row.size());
    }
}

Match MatchLog::judged(Match match) const {
    if (match.doubt == Match::Doubt::None && match.cluster >= 0 && !confirmed_.contains(match.cluster))
        match.doubt = Match::Doubt::Rivals;
    return match;
}

void MatchLog::forEachMatch(const Visitor& visit) {
    if (onDisk_.primary)
        attachRows();
    std::optional<Match> match;
    PerSide<std::vector<std::string_view>> rows;
    PerSide<StringColumn> copies;
    const auto endMatch = [&] {
        for (const Side side : bothSides) {
            for (std::size_t row = 0; row < copies[side].size(); ++row)
                rows[side].push_back(copies[side][row]);
        }
        visit(judged(*match), rows);
        for (const Side side : bothSides) {
            rows[side].clear();
            copies[side].clear();
        }
    };
    SortedAhead sorted(byMatch_, context_);
    for (KeyedBatch entries; sorted.read(entries);) {
        for (std::size_t index = 0; index < entries.size(); ++index) {
            prefetch(entries, index);
            const auto entry = plainAt<Entry>(entries.rows[index]);
            if (match && match->first != entry.match.first)
                endMatch();
            match = entry.match;
            for (const Side side : bothSides) {
                if (entry.rows[side] != noRow && onDisk_[side])
                    copies[side].add(entries.rows[index].substr(sizeof entry));
                else if (entry.rows[side] != noRow)
                    rows[side].push_back(rowInMemory(side, entry.rows[side]));
            }
        }
    }
    if (match)
        endMatch();
}

void MatchLog::forEachOpenRow(Side side, const std::function<void(std::string_view)>& visit) {
    const auto visitIfOpen = [&](std::string_view row, std::int64_t number) {
        if (!taken_[side].contains(number))
            visit(row);
    };
    if (onDisk_[side])
        onDisk_[side]->forEach(visitIfOpen);
    for (std::int64_t number = 0; number + 1 < std::ssize(starts_[side].span()); ++number) {
        if (number % (1 << 16) == 0)
            throwIfStopped(context_.stop);
        visitIfOpen(rowInMemory(side, number), number);
    }
}

} // namespace interfile
