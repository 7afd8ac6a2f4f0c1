#pragma once

#include "core/io/context.h"
#include "core/job/step.h"
#include "core/table/table.h"

namespace interfile {

// Indexes and segments change how much a run reads, and never its result.

/// One file of a segmented folder, and whether a link needed it.
struct SegmentUse {
    QString file;
    /// The least and the greatest key, for people.
    QString first;
    QString last;
    std::int64_t rows = 0;
    bool isRead = false;
};

/// What a run reads in place of one of its tables.
struct Shortcut {
    /// With the same fields. The table itself where nothing can be spared.
    SharedTable table;
    /// Whether its rows now come in key order, so that they need no presort.
    bool isInKeyOrder = false;
    /// Whether an index stands for a presort, though the budget is too small to follow it.
    bool needsSort = false;
    /// Good rows that it leaves out because no key of a link can match them. They count as read and unmatched.
    std::int64_t rowsSpared = 0;
    std::vector<SegmentUse> segments;
    /// About an index or a manifest that is stale or damaged.
    std::vector<Message> notes;
};

/// Finds the indexes and manifests that fit the job's prepared `tables`. With `needsEveryRow`, no row of the secondary
/// may be spared. May read the primary's keys. Throws Cancelled, or a Failure if the job insists on segments that are
/// not there.
PerSide<Shortcut> findShortcuts(const Step& step, const PerSide<SharedTable>& tables, const PerSide<Key>& keys,
                                bool needsEveryRow, const Context& context);

} // namespace interfile
