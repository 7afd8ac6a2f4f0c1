#pragma once

#include "core/plan/plan.h"
#include "core/table/field_names.h"

namespace interfile {

/// A plan in the making, and what the steps of `planJob` share.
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

/// The fields, the policy and the shape of an update, a join or a link. The keys and the comparison are planned.
void planMatching(Planning& planning);

/// The options with which an as-of link compares the last `part` of its key: ascending, and numbers and dates by value.
KeyOptions asOfOptions(Planning& planning, const KeyPart& part);

/// Notes the keys that are compared as text, though they are dates or numbers that the tables write differently.
void noteKeyFormats(Planning& planning);

/// The last step, when the result's fields are known.
void planTotals(Planning& planning);

/// Which rows the job makes partners, for a key of the secondary.
MatchPolicy policyFor(const Step& step, const Key& key);

} // namespace interfile
