#include "core/operations/diff/contested_rows.h"

#include "core/base/failure.h"
#include "core/io/record_file.h"

namespace interfile {

ContestedRows::ContestedRows(const Versions& versions, std::size_t memory, const Context& context)
    : versions_(versions), memory_(memory), context_(context), contrast_(versions.fields) {
    for (const Side side : bothSides) {
        byContent_[side].emplace(memory / 3, context);
        leftOver_[side].emplace(memory / 6, context);
    }
}

void ContestedRows::add(Side side, std::int64_t number, std::string_view key, std::string_view row) {
    key_.clear();
    key_.append(key);
    contrast_.appendClass(side, row, key_);
    const Head head{number, static_cast<std::uint32_t>(key.size()), static_cast<std::uint32_t>(key_.size())};
    contrast_.appendRank(side, key_);
    ExternalSort& sort = *byContent_[side];
    appendPlain(sort.nextRow(), head);
    sort.add(viewOf(key_), row);
    ++context_.progress->rowsHandled;
}

void ContestedRows::settle(VersionSink& sink) {
    pairTheSame(sink);
    for (const Side side : bothSides)
        byContent_[side].reset();
    partners_.emplace(memory_ / 2, context_);
    pairInOrder();
    nextPartner_.emplace(*partners_);
}

std::optional<std::string_view> ContestedRows::partnerOf(std::int64_t number) {
    MergingCursor& next = *nextPartner_;
    while (!next.atEnd() && sortableAt(next.key()) < number)
        next.advance();
    return !next.atEnd() && sortableAt(next.key()) == number ? std::optional(next.row()) : std::nullopt;
}

ContestedRows::Head ContestedRows::headOf(std::string_view entry) {
    return plainAt<Head>(entry);
}

void ContestedRows::pairTheSame(VersionSink& sink) {
    PerSide<MergingCursor> cursors{MergingCursor(*byContent_.primary), MergingCursor(*byContent_.secondary)};
    auto& [primary, secondary] = cursors;
    while (!primary.atEnd() || !secondary.atEnd()) {
        const int order = primary.atEnd() ? 1 : secondary.atEnd() ? -1 : compareKeys(primary.key(), secondary.key());
        if (order == 0)
            pairIfSame({primary.row(), secondary.row()}, sink);
        else
            seekWithinTolerance(order < 0 ? Side::Primary : Side::Secondary, cursors, sink);
        if (order <= 0)
            primary.advance();
        if (order >= 0)
            secondary.advance();
    }
    for (const Side side : bothSides) {
        for (const auto& [key, row] : std::exchange(candidates_[side], {}))
            leaveOver(side, viewOf(key), viewOf(row));
    }
}

bool ContestedRows::pairIfSame(PerSide<std::string_view> entries, VersionSink& sink) {
    const std::string_view primary = entries.primary.substr(sizeof(Head));
    const std::string_view secondary = entries.secondary.substr(sizeof(Head));
    const Contrast contrast = contrast_.of(primary, secondary);
    if (contrast == Contrast::Change)
        return false;
    sink.pair(primary, secondary, contrast, contrast_);
    for (const Side side : bothSides)
        settled_[side].insert(headOf(entries[side]).number);
    return true;
}

/// Going by rank and not by position makes the outcome the same in any order of the rows.
void ContestedRows::seekWithinTolerance(Side side, PerSide<MergingCursor>& cursors, VersionSink& sink) {
    const std::string_view key = cursors[side].key();
    const std::string_view entry = cursors[side].row();
    for (const Side theirs : bothSides) {
        for (auto& waiting = candidates_[theirs]; !waiting.empty(); waiting.pop_front()) {
            const std::string_view first = viewOf(waiting.front().row);
            if (classOf(viewOf(waiting.front().key), first) == classOf(key, entry) &&
                contrast_.isInReach(theirs, first.substr(sizeof(Head)), side, entry.substr(sizeof(Head))))
                break;
            leaveOver(theirs, viewOf(waiting.front().key), first);
        }
    }
    const Side other = otherSide(side);
    for (auto candidate = candidates_[other].begin(); candidate != candidates_[other].end(); ++candidate) {
        throwIfStopped(context_.stop);
        PerSide<std::string_view> entries;
        entries[side] = entry;
        entries[other] = viewOf(candidate->row);
        if (pairIfSame(entries, sink)) {
            candidates_[other].erase(candidate);
            return;
        }
    }
    const MergingCursor& next = cursors[other];
    if (next.atEnd() || classOf(next.key(), next.row()) != classOf(key, entry) ||
        !contrast_.isInReach(side, entry.substr(sizeof(Head)), other, next.row().substr(sizeof(Head)))) {
        leaveOver(side, key, entry);
        return;
    }
    Candidate& candidate = candidates_[side].emplace_back();
    candidate.key.append(key);
    candidate.row.append(entry);
}

void ContestedRows::leaveOver(Side side, std::string_view key, std::string_view entry) {
    if (!versions_.hasKey)
        return;
    const Head head = headOf(entry);
    key_.clear();
    key_.append(key.substr(0, head.keySize));
    appendSortable(key_, head.number);
    leftOver_[side]->add(viewOf(key_), side == Side::Primary ? entry.substr(0, 0) : entry.substr(sizeof head));
}

void ContestedRows::pairInOrder() {
    const auto numberIn = [](const MergingCursor& cursor) {
        return cursor.key().substr(cursor.key().size() - sortableSize);
    };
    MergingCursor primary(*leftOver_.primary);
    MergingCursor secondary(*leftOver_.secondary);
    const auto hasKey = [this](const MergingCursor& rows) {
        return !rows.atEnd() && compareKeys(viewOf(key_), rows.key()) == 0;
    };
    while (!primary.atEnd() && !secondary.atEnd()) {
        key_.clear();
        appendFromBuffer(key_, {primary.key().begin(), numberIn(primary).begin()});
        if (const int order = compareKeys(viewOf(key_), secondary.key()); order != 0) {
            (order < 0 ? primary : secondary).advance();
            continue;
        }
        std::int64_t pairs = 0;
        for (; hasKey(primary) && hasKey(secondary); primary.advance(), secondary.advance(), ++pairs) {
            partners_->add(numberIn(primary), secondary.row());
            settled_.secondary.insert(sortableAt(numberIn(secondary)));
        }
        pairsByOrder_ += pairs > 1 || hasKey(primary) || hasKey(secondary) ? pairs : 0;
    }
}

} // namespace interfile
