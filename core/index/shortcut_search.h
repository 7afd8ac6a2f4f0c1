#pragma once

#include "core/index/shortcuts.h"

namespace interfile {

/// What `findShortcuts` was asked, and the two places in which it looks.
struct ShortcutSearch {
    const Step& step;
    const PerSide<SharedTable>& tables;
    const PerSide<Key>& keys;
    bool needsEveryRow;
    const Context& context;

    /// For a table of one file.
    Shortcut throughIndex(Side side) const;
    /// For a folder.
    Shortcut throughSegments(Side side) const;

    bool looksUpIn(Side side) const { return step.traits().looksUp && side == Side::Secondary; }

    /// The key part on which a link insists that its secondary is segmented. Throws Failure if that field is none.
    std::optional<std::size_t> insistedPart() const;
    /// Why `part` is not what the file itself has under that name; empty if it is.
    QString whyNotAsStored(Side side, const KeyField& part) const;
    /// Why leaving some of the secondary's rows unread could change the run; empty if it could not.
    QString whyEveryRow() const;
};

} // namespace interfile
