#pragma once

#include "core/base/failure.h"
#include "core/combine/cell_comparison.h"
#include "core/combine/grouping.h"
#include "core/combine/join.h"
#include "core/combine/projection.h"
#include "core/combine/update.h"
#include "core/job/step.h"

namespace interfile {

/// A reason why the job cannot run, known before it starts.
struct Problem {
    /// Which of the job's settings it concerns.
    enum class Topic { Keys, Structure, Operation, Output };

    Topic topic;
    Failure::Kind kind;
    Message message;
};

/// A step with its names resolved against its tables.
struct Plan {
    /// The rest is complete only if this is empty.
    std::vector<Problem> problems;
    std::vector<Message> notes;
    /// A side's key is empty if it has a problem.
    PerSide<Key> keys;
    /// For two tables. Empty only if the map has a problem.
    Comparison comparison;
    /// The result's. Their types and formats are those of its cells, from whichever table they come.
    Fields fields;
    /// Where each of those comes from in each table. A last field with the row's file may not be listed.
    PerSide<Sources> sources;
    /// The fields that the operation makes, from which the step may choose the result's.
    Fields fieldsBeforeSelection;
    PerSide<Sources> sourcesBeforeSelection;
    /// Where each of the result's fields is among those. Empty unless the step chooses.
    Sources selection;
    /// Give each table's rows the fields with which they are sorted and combined.
    PerSide<Projection> projections;

    /// These three are for the operations that match.
    MatchPolicy policy;
    JoinShape join;
    UpdateShape update;
    /// For a diff: the pairs of fields whose cells are compared, in the primary's order.
    std::vector<ComparedField> compared;
    /// And the names of those of either table that lack a partner.
    QStringList uncompared;
    /// For a summary.
    GroupShape grouping;

    /// The step's control totals, but for shared ones that it does not have.
    QStringList totals;
    PerSide<Tally::SummedFields> tableTotals;
    Tally::SummedFields resultTotals;

    /// The positions of two fields whose numbers are summed together or compared, and so must be in one currency.
    std::vector<PerSide<std::size_t>> amountsThatMeet;
};

/// Reads no file and throws nothing, so a window may call it after every edit. `tables` has each of the step's sides.
Plan planStep(const Step& step, const PerSide<SharedTable>& tables);

/// Throws the problems of the first kind that has any: a wrong name is often the cause of the conflicts after it.
void refuseProblems(const Plan& plan);

/// The tables' fields, paired and judged as the job's operation needs. Throws as `compareStructures` does.
Comparison compareFor(const Step& step, const TableInfo& primary, const TableInfo& secondary);

/// Finds the key's fields in one table. Throws Failure for an unknown field, or one whose format is in doubt.
Key resolveKey(const std::vector<KeyPart>& parts, const TableInfo& table);

} // namespace interfile
