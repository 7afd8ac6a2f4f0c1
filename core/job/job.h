#pragma once

#include "core/base/resources.h"
#include "core/combine/match_rules.h"
#include "core/expression/scope.h"
#include "core/job/expected_field.h"
#include "core/sort/key_part.h"
#include "core/structure/comparison.h"
#include "core/table/output_spec.h"
#include "core/table/read_options.h"

namespace interfile {

enum class Operation {
    Merge,  ///< Stacks both tables in key order.
    Update, ///< Carries the secondary's values into the primary, and adds its new rows.
    Join,   ///< Every pair of matching rows.
    Link,   ///< Looks up one secondary row for each primary row.
    Sort,   ///< The primary alone, in key order.
    Export, ///< The primary alone, as it is.
};

template <>
inline constexpr std::array spellings<Operation>{"merge", "update", "join", "link", "sort", "export"};

/// Everything that a run is told. The core asks nothing later.
struct Job {
    Operation operation = Operation::Merge;
    PerSide<TableSpec> tables;
    /// What a saved job's tables had. Empty for any fields.
    PerSide<std::vector<ExpectedField>> expected;
    /// Applied in this order, before scope and keys.
    PerSide<std::vector<Conversion>> conversions;
    /// Of the primary. An update refuses any.
    Scope scope;
    std::vector<KeyPart> key;
    /// Counts only where the operation `needsOrder`.
    PerSide<bool> presort;
    StructureRules structure;
    MatchRules match;
    /// If not empty, a last field of this name holds the file that each row came from. Not for matching operations.
    QString sourceField;
    /// Number fields to sum, as the result names them.
    QStringList totals;

    OutputSpec output;
    /// Where bad rows are set aside. Without it, the first one stops the run.
    QString rejectsPath;
    /// Where an update lists the cells that it changed.
    QString changesPath;
    /// Where a matching operation writes the rows that found no partner.
    PerSide<QString> unmatchedPaths;
    /// Where the summary goes, as JSON.
    QString summaryPath;
    /// Where the reconciliation goes, as HTML.
    QString reportPath;
    /// Reads everything and writes no table. The summary and the report are still written.
    bool isDryRun = false;
    /// Whether existing files may be replaced.
    bool force = false;
    /// Whether the rows are fetched though the tables and the result are all on one cluster.
    bool runsLocally = false;
    Resources resources;

    /// Whether the operation is an update, a join or a link.
    bool matches() const {
        return operation == Operation::Update || operation == Operation::Join || operation == Operation::Link;
    }
    /// Whether the tables must be in key order, or be presorted.
    bool needsOrder() const {
        return operation == Operation::Merge || (operation == Operation::Join && match.order == JoinOrder::Key);
    }
    /// Whether the operation is an update or a link, which use one of the secondary's rows for each key.
    bool choosesOneMatch() const { return operation == Operation::Update || operation == Operation::Link; }
    /// What becomes of a key that repeats in the secondary of an update or a link, unless the job says.
    Duplicates usualDuplicates() const { return operation == Operation::Update ? Duplicates::Stop : Duplicates::First; }
    /// The sides that the operation reads.
    std::span<const Side> sides() const {
        return std::span(bothSides).first(operation == Operation::Merge || matches() ? 2 : 1);
    }

    bool operator==(const Job&) const = default;
};

/// Makes the change that `fix`, from a message about `side`, stands for. Returns false, with the job as it was, for a
/// fix that needs the user to supply something: an encoding, a separator, a number of lines, a file or a folder.
bool applyFix(Job& job, const Fix& fix, std::optional<Side> side);

} // namespace interfile
