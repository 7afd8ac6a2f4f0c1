#include "core/base/wording.h"
#include "core/plan/planning.h"
#include "core/structure/leftover_question.h"

namespace interfile {
namespace {

Message messageAbout(const FieldPair& pair, const Planning& planning) {
    const Side side = pair.field.primary ? Side::Primary : Side::Secondary;
    const QString name = pair.field[otherSide(side)] ? planning.fieldsOf(side)[*pair.field[side]].name : QString();
    return {.place = {.side = pair.fixSide, .field = name},
            .text = pair.remark,
            .fixes = pair.fixes,
            .isQuestion = pair.verdict == FieldPair::Verdict::Conflict && !pair.fixes.empty()};
}

void judgePairs(Planning& planning) {
    Plan& plan = planning.plan;
    const bool isStrict = planning.step.structure.strict;
    plan.comparison = compareFor(planning.step, planning.info(Side::Primary), planning.info(Side::Secondary));
    for (const FieldPair& pair : plan.comparison) {
        const Message message = messageAbout(pair, planning);
        // The operations that match have notes of their own on keys, and on the fields that they leave out.
        const bool isTold =
            planning.step.matches()
                ? pair.verdict == FieldPair::Verdict::Note && pair.pairedBy != FieldPair::PairedBy::Key
                : pair.verdict == FieldPair::Verdict::Note || pair.verdict == FieldPair::Verdict::LeftOut;
        if (pair.verdict == FieldPair::Verdict::Conflict || (pair.stopsRun() && isStrict))
            planning.addProblem(Problem::Topic::Structure, Failure::Kind::Data, message);
        else if (isTold)
            plan.notes.push_back(message);
    }
    const auto leftovers =
        leftoverQuestion(plan.comparison, planning.fieldsOf(Side::Primary), planning.fieldsOf(Side::Secondary));
    if (leftovers && !isStrict)
        planning.addProblem(Problem::Topic::Structure, Failure::Kind::Data, *leftovers);
}

/// Otherwise the result's key field would hold values that it was not sorted by.
void checkKeysArePaired(Planning& planning) {
    const Plan& plan = planning.plan;
    for (std::size_t part = 0; part < plan.keys.primary.size(); ++part) {
        const KeyField& primary = plan.keys.primary[part];
        const KeyField& secondary = plan.keys.secondary[part];
        if (plan.comparison[primary.position].field.secondary != secondary.position) {
            planning.addProblem(
                Problem::Topic::Keys, Failure::Kind::Request,
                {{.field = primary.field.name},
                 QObject::tr("The key matches this field with the secondary's %1, but the two are not paired.")
                     .arg(quoted(secondary.field.name)),
                 {{Fix::Action::PairFields, primary.field.name, secondary.field.name}}});
        }
    }
}

} // namespace

Comparison compareFor(const Step& step, const TableInfo& primary, const TableInfo& secondary) {
    const PerSide<FieldIndex> indexes{FieldIndex(primary.fields), FieldIndex(secondary.fields)};
    std::vector<NamedPair> keys;
    for (const KeyPart& part : step.key) {
        if (indexes.primary.find(part.field.primary) && indexes.secondary.find(part.field.secondary))
            keys.push_back(part.field);
    }
    return compareStructures(primary, secondary, step.structure, keys, step.traits().pairing, step.names);
}

void compareTables(Planning& planning) {
    planning.attempt(Problem::Topic::Structure, [&] { judgePairs(planning); });
}

void planStacking(Planning& planning) {
    auto& [step, tables, plan, indexes] = planning;
    if (step.sides().size() == 1)
        planning.addPrimaryFields();
    for (const FieldPair& pair : plan.comparison) {
        const Side side = pair.field.primary ? Side::Primary : Side::Secondary;
        if (pair.verdict != FieldPair::Verdict::LeftOut)
            planning.addField(planning.fieldsOf(side)[*pair.field[side]], pair.field);
    }
    if (!plan.comparison.empty() && planning.hasKeys())
        checkKeysArePaired(planning);
    for (const Side side : step.sides())
        plan.projections[side] = Projection(plan.sources[side], !step.sourceField.isEmpty());
}

} // namespace interfile
