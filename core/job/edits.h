#pragma once

#include "core/job/job.h"
#include "core/table/table.h"

// The edits that touch several settings at once. Those that drop settings return each as a few words for a list.

namespace interfile {

/// Adds a last step that goes on from the result so far, and takes over the job's output.
void addStep(Job& job, const AnyOperation& operation);
/// The job keeps at least one step. Whatever read the result of this one reads its primary instead.
void removeStep(Job& job, std::size_t index);

/// Puts `path` in the place of the table called `name`, in every step. Throws a Failure if the job has none of that
/// name, or different ones.
void replaceTable(Job& job, const QString& name, const QString& path);
/// For a step that takes any number of tables. A table that it has already is not added again.
void addTables(Step& step, const QStringList& paths);
void removeTable(Step& step, const QString& path);

/// The settings that a table can have on one side only.
struct OneSidedSettings {
    Scope scope;
    /// The secondary's fields that are to have no partner.
    QStringList keptApart;
    /// The operation's options that name fields of the secondary.
    std::vector<GivenOption> options;
    /// Those that are set.
    QStringList inWords;
};

/// Each table takes its own settings along. Returns those that it cannot have on its new side, and puts `earlier`,
/// which the swap before this one returned, in their place.
OneSidedSettings swapTables(Step& step, const OneSidedSettings& earlier);

/// Drops the settings for fields that the table on `side` does not have. Computed fields and the scope stay even so:
/// they were typed, and an error in them can be shown and mended. So does a key of which any part is left, since a
/// shorter one would match other rows. The other side of `opened` may be null.
QStringList forgetMissingFields(Step& step, Side side, const PerSide<SharedTable>& opened);

/// Takes away all its settings for suggested matches. Returns whether any of them decided something.
bool forgetDecisions(Step& step);

/// Keeps the tables, as far as `operation` takes them, and the options that both operations have. Drops what it would
/// refuse and has no control for.
QStringList switchOperation(Step& step, const AnyOperation& operation);

/// Whether the job has one table, and nothing yet says that it is to be combined with another.
bool hasLoneTable(const Job& job);

/// Which rows of a step are to be summarized.
enum class SummarySource { Table, Result };
/// Only the last step's can be, and its table only where it has no other.
bool canSummarize(const Job& job, std::size_t index, SummarySource source);
/// Groups the rows by `field`, in the step itself if they are its one table, and otherwise in a new step. Returns the
/// index of that step.
std::size_t summarizeBy(Job& job, std::size_t index, const Field& field, SummarySource source,
                        const AnyOperation& summarize);

/// Gives the result the fields that are `kept`, of `all` that the operation makes. Where that only leaves some out,
/// those are dropped, so that a field which is new next month still comes through.
void chooseFields(Step& step, const QStringList& all, const std::vector<SelectedField>& kept);

/// Adds to the map the pairs that a merge makes by name, so that an update carries them too.
void listPairsByName(Step& step, const PerSide<SharedTable>& opened);

} // namespace interfile
