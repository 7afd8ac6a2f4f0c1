#include "core/plan/plan_matching.h"

#include "core/job/option_values.h"
#include "core/sort/key_encoder.h"

namespace interfile {

bool isKey(const Key& key, std::size_t position) {
    return std::ranges::find(key, position, &KeyField::position) != key.end();
}

void planMatching(Planning& planning, const std::function<void(HeldFields&)>& shape) {
    auto& [step, tables, plan, indexes] = planning;
    compareTables(planning);
    planning.addPrimaryFields();
    plan.projections.primary = Projection(plan.sources.primary);
    if (planning.hasKeys()) {
        plan.policy = policyFor(step, plan.keys.secondary);
        for (std::size_t part = 0; part < plan.keys.primary.size(); ++part)
            plan.sources.secondary[plan.keys.primary[part].position] = plan.keys.secondary[part].position;
        noteKeyFormats(planning);
    }
    if (step.seeksNames() && !step.key.empty() && !step.hasNameKey()) {
        planning.addProblem(
            Problem::Topic::Keys, Failure::Kind::Request,
            {.text = QObject::tr("Suggestions and decisions are for names. The key's last field must be compared as "
                                 "text, and not as a number, a date or the latest value.")});
    }
    if (!step.unmatchedPaths.secondary.isEmpty())
        plan.policy.report(Fate::Unmatched);
    if (!step.totals.isEmpty() || step.keepsLists)
        plan.policy.reportsSecondary.fill(true);

    HeldFields held(planning.fieldsOf(Side::Secondary).size(),
                    !step.unmatchedPaths.secondary.isEmpty() || !step.totals.isEmpty() || step.keepsLists);
    planning.attempt(Problem::Topic::Operation, [&] { shape(held); });
    plan.projections.secondary = Projection(held.sources());
}

void planJoined(Planning& planning, HeldFields& held, const JoinShape& rows, const std::optional<QStringList>& keep) {
    Plan& plan = planning.plan;
    const Fields& fields = planning.fieldsOf(Side::Secondary);
    const std::size_t primaryCount = plan.fields.size();
    for (const QString& name : keep.value_or(QStringList())) {
        const std::size_t position = planning.positionOf(Side::Secondary, name);
        planning.addField(fields[position], {std::nullopt, position});
    }
    for (std::size_t position = 0; keep && keep->isEmpty() && position < fields.size(); ++position) {
        if (!isKey(plan.keys.secondary, position))
            planning.addField(fields[position], {std::nullopt, position});
    }
    plan.join = rows;
    plan.join.added = held.hold(std::span(plan.sources.secondary).subspan(primaryCount));
    if (plan.join.keepsUnmatched.secondary) {
        plan.join.inPlaceOfPrimary = held.hold(std::span(plan.sources.secondary).first(primaryCount));
        plan.policy.report(Fate::Unmatched);
    }
    plan.join.addsWholeRow = !plan.join.added.empty() && plan.join.added == firstFields(held.sources().size());
}

MatchPolicy policyFor(const Step& step, const Key& key) {
    using enum MatchPolicy::Partners;
    const Traits traits = step.traits();
    MatchPolicy policy{.alwaysSupersedes = traits.carries()};
    if (!step.matchesBlankKeys && !traits.compares())
        policy.blankKey = KeyEncoder(key).blankKey();
    if (traits.usualDuplicates) {
        const Duplicates rule = step.duplicates.value_or(*traits.usualDuplicates);
        policy.partners = rule == Duplicates::Stop ? Only : (rule == Duplicates::First ? First : Last);
    }
    if (traits.seeksLatest) {
        policy.asOfGroup.emplace();
        for (std::size_t part = 0; part + 1 < key.size(); ++part)
            policy.asOfGroup->push_back(key[part].options);
    }
    return policy;
}

void describeKept(Options& options, QStringList& keep) {
    options.add("keep", values::fieldNames(keep), QObject::tr("Add just this field of the secondary; repeats"))
        .toldIfGiven(QObject::tr("Fields added"), keep.join(", "))
        .fields = {Side::Secondary, keep, QObject::tr("the added field %1"),
                   QObject::tr("the choice of fields to add")};
}

} // namespace interfile
