#pragma once

// What becomes of a job's settings when its tables change places, one is replaced, or its operation changes.

#include "core/job/job.h"
#include "core/table/table.h"

namespace interfile {

/// The settings that a table can have on one side only.
struct OneSidedSettings {
    Scope scope;
    /// The secondary's fields that are to have no partner.
    QStringList keptApart;
    QStringList fieldsToAdd;
    QString segmentedBy;

    /// Those that are set, each as a few words for a list.
    QStringList inWords() const;
};

/// Each table takes its own settings along. Returns those that it cannot have on its new side, and puts `earlier`,
/// which the swap before this one returned, in their place.
OneSidedSettings swapTables(Job& job, const OneSidedSettings& earlier);

/// Drops the settings for fields that the table on `side` does not have, and returns each as a few words for a list.
/// Computed fields and the scope stay even so: they were typed, and an error in them can be shown and mended. So does a
/// key of which any part is left, since a shorter one would match other rows. The other side of `opened` may be null.
QStringList forgetMissingFields(Job& job, Side side, const PerSide<SharedTable>& opened);

/// Drops what the operation would refuse and has no control for, and returns each as a few words for a list.
QStringList switchOperation(Job& job, Operation operation);

/// Whether the map pairs any fields. An update then carries those alone, while a merge pairs the rest by name.
bool listsPairs(const Job& job);

/// Adds to the map the pairs that a merge makes by name, so that an update carries them too.
void listPairsByName(Job& job, const PerSide<SharedTable>& opened);

} // namespace interfile
