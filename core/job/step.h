#pragma once

#include "core/expression/scope.h"
#include "core/job/decision.h"
#include "core/job/expected_field.h"
#include "core/job/operation.h"
#include "core/sort/key_part.h"
#include "core/table/output_spec.h"
#include "core/table/read_options.h"

namespace interfile {

inline constexpr int longestTableName = 30;

/// A way of reading that holds for one of many gathered files, in place of the step's own.
struct FileOption {
    /// As messages name it.
    QString file;
    GivenOption option;

    bool operator==(const FileOption&) const = default;
};

/// One of the fields that a result is given.
struct SelectedField {
    QString name;
    /// Empty if it keeps its name.
    QString newName;

    const QString& nameInResult() const { return newName.isEmpty() ? name : newName; }

    bool operator==(const SelectedField&) const = default;
};

/// One operation, with its tables and its own outputs.
struct Step {
    AnyOperation operation;
    /// A path may also stand for the result of an earlier step.
    PerSide<TableSpec> tables;
    /// What the user calls each of two tables, such as "Bank". Empty for "primary" or "secondary".
    PerSide<QString> names;
    /// These two are for an operation that takes any number of tables: those after the first, which are read with the
    /// primary's options.
    QStringList morePaths;
    std::vector<FileOption> fileOptions;
    /// What a saved job's tables had. Empty for any fields.
    PerSide<std::vector<ExpectedField>> expected;
    /// Applied in this order, before scope and keys.
    PerSide<std::vector<Conversion>> conversions;
    /// Of the primary.
    Scope scope;
    std::vector<KeyPart> key;
    /// Counts only where the operation `needsOrder`.
    PerSide<bool> presort;
    bool matchesBlankKeys = false;
    /// If empty, a repeated key is a question: in an update always, and in a link where it would change the result.
    std::optional<Duplicates> duplicates;
    /// These three settle suggested matches: the decisions that the job keeps, files with more, and a wholesale one.
    std::vector<Decision> decisions;
    QStringList decisionPaths;
    bool acceptsLikely = false;
    /// Whether similar names are sought though nothing else here needs them.
    bool reviewsNames = false;
    StructureRules structure;
    /// If not empty, a last field of this name holds the file that each row came from. Not for matching operations.
    QString sourceField;
    /// The result has just the `selected` fields in their order, or all if there are none, less the `dropped` ones.
    /// Both name the fields as the operation makes them.
    std::vector<SelectedField> selected;
    QStringList dropped;
    /// Fields of any step's tables that the user has accepted to be gone, and that need no dropping. This is not saved.
    QStringList mayBeGone;
    /// Number fields to sum, by their names in the result or else before the selection. They are summed in the job's
    /// other steps too.
    QStringList totals;
    /// Whether a total that the tables lack is passed over, as one that may be another step's. This is not saved.
    bool sharesTotals = false;
    /// Whether all its lists are wanted, also those that have no file. This is not saved.
    bool keepsLists = false;
    /// A step before the last writes nothing to standard output.
    OutputSpec output;
    /// Where bad rows are set aside. Without it, the first one stops the run.
    QString rejectsPath;
    /// Where the cells that changed are listed.
    QString changesPath;
    /// Where a matching operation writes the rows that found no partner.
    PerSide<QString> unmatchedPaths;
    /// Where the suggested matches are listed, to be decided.
    QString suggestionsPath;
    /// Whether the rows are fetched though the tables and the result are all on one cluster.
    bool runsLocally = false;

    Traits traits() const { return operation->traits(); }
    bool matches() const { return traits().matches(); }
    bool needsOrder() const { return traits().order == Traits::Order::Checked; }
    bool gathers() const { return traits().tables == Traits::Tables::Any; }
    /// Whether it has yet to be told what to go by: a key, or the amounts to reconcile.
    bool lacksCriteria() const {
        return traits().reconciles ? traits().amount.primary.isEmpty() : traits().needsKey() && key.empty();
    }
    /// Whether its key is one in which similar names can be sought.
    bool hasNameKey() const {
        return traits().suggestsNames() && !traits().seeksLatest && !key.empty() &&
               key.back().options.readsAs() == FieldType::Text;
    }
    /// Whether it asks for them, and so needs attention until each has a decision.
    bool seeksNames() const {
        return traits().suggestsNames() && (reviewsNames || acceptsLikely || !decisions.empty() ||
                                            !decisionPaths.isEmpty() || !suggestionsPath.isEmpty());
    }
    /// Whether it has control totals, by the user's choice or its own.
    bool sums() const { return !totals.isEmpty() || traits().reconciles; }
    /// A table's name, or else "Primary" or "Secondary".
    QString titleOf(Side side) const;
    /// The same within a sentence: "Bank", or "the primary".
    QString inWords(Side side) const;
    bool choosesFields() const { return !selected.empty() || !dropped.isEmpty(); }
    /// What the operation calls a field that the result may have renamed, and the other way round.
    QString nameBeforeSelection(const QString& name) const;
    QString nameAfterSelection(const QString& name) const;
    /// The sides that the operation reads.
    std::span<const Side> sides() const {
        return std::span(bothSides).first(traits().tables == Traits::Tables::Two ? 2 : 1);
    }

    /// Where it names a table, in the order of a command.
    std::vector<QString*> tablePaths();
    QStringList tablePaths() const;
    /// Its tables with their sides, but for the results of other steps.
    std::vector<std::pair<Side, TableSpec>> sources() const;
    /// The steps, from 0, whose results it reads: each as often as it is named.
    std::vector<std::size_t> stepsRead() const;

    bool operator==(const Step&) const = default;
};

/// "step:1", which stands for the result of the step at `index` 0.
QString pathOfResult(std::size_t index);
/// The index of the step whose result `path` stands for, if it stands for one.
std::optional<std::size_t> stepIn(const QString& path);
/// "result of step 1".
QString nameOfResult(std::size_t index);

} // namespace interfile
