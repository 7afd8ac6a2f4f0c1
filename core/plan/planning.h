#pragma once

#include "core/plan/plan.h"
#include "core/table/field_names.h"

namespace interfile {

/// A plan in the making, and what the steps of `planStep` share.
struct Planning {
    const Step& step;
    const PerSide<SharedTable>& tables;
    Plan plan;
    PerSide<FieldIndex> indexes{indexOf(Side::Primary), indexOf(Side::Secondary)};

    const TableInfo& info(Side side) const { return tables[side]->info; }
    const Fields& fieldsOf(Side side) const { return info(side).fields; }
    FieldIndex indexOf(Side side) const { return FieldIndex(tables[side] ? fieldsOf(side) : Fields()); }
    bool hasKeys() const { return !plan.keys.primary.empty() && !plan.keys.secondary.empty(); }

    /// Throws a Failure that lists the table's fields if it has no such one.
    std::size_t positionOf(Side side, const QString& name) const;
    void addProblem(Problem::Topic topic, Failure::Kind kind, const Message& message) {
        plan.problems.push_back({topic, kind, message});
    }
    /// Takes one step, whose Failure becomes problems.
    void attempt(Problem::Topic topic, const std::function<void()>& step);
    void addField(const Field& field, PerSide<std::optional<std::size_t>> sources);
    /// The result's first fields are the primary's.
    void addPrimaryFields();
    /// Whether the result's field at `position` has cells of both tables.
    bool isFilledByBoth(std::size_t position) const;
};

/// Finds `parts`, which are the step's key or stand for it, in each table.
void planKeys(Planning& planning, const std::vector<KeyPart>& parts);

/// Pairs and judges the fields of two tables.
void compareTables(Planning& planning);

/// For an operation whose rows take the result's fields as they are read. Two tables have been compared.
void planStacking(Planning& planning);

/// Notes the keys that are compared as text, though they are dates or numbers that the tables write differently.
void noteKeyFormats(Planning& planning);

/// When the fields that the operation makes are known.
void planTotals(Planning& planning);

/// The last step: gives the result the fields that the step chooses. Throws a Failure for a wrong choice.
void planSelection(Planning& planning);

} // namespace interfile
