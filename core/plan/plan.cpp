#include "core/plan/plan.h"

#include "core/base/wording.h"
#include "core/formats/open_writer.h"
#include "core/plan/planning.h"
#include "core/structure/leftover_question.h"
#include "core/structure/shared_field.h"
#include "core/structure/strict.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

using Topic = Problem::Topic;

void checkSharedDeclarations(const Planning& planning) {
    for (const FieldDeclaration& declaration : planning.step.tables.primary.options.fields) {
        const auto hasField = [&](Side side) {
            return FieldIndex(planning.fieldsOf(side)).find(declaration.name).has_value();
        };
        if (declaration.isOptional && std::ranges::none_of(planning.step.sides(), hasField))
            planning.positionOf(Side::Primary, declaration.name);
    }
}

void planKeys(Planning& planning) {
    auto& [step, tables, plan, indexes] = planning;
    if (step.key.empty() && step.operation != Operation::Export)
        planning.addProblem(Topic::Keys, Failure::Kind::Request,
                            {.text = QObject::tr("Choose at least one key field.")});
    std::vector<KeyPart> parts = step.key;
    if (step.operation == Operation::Link && step.match.linkKind == LinkKind::AsOf && !parts.empty())
        parts.back().options = asOfOptions(planning, parts.back());
    for (const Side side : step.sides())
        planning.attempt(Topic::Keys, [&] { planning.plan.keys[side] = resolveKey(parts, planning.info(side)); });
    if (step.operation == Operation::Merge && step.structure.strict && planning.hasKeys()) {
        for (const Message& message : strictKeyProblems(plan.keys))
            planning.addProblem(Topic::Keys, Failure::Kind::Data, message);
    }
}

Message messageAbout(const FieldPair& pair, const Planning& planning) {
    const Side side = pair.field.primary ? Side::Primary : Side::Secondary;
    const QString name = pair.field[otherSide(side)] ? planning.fieldsOf(side)[*pair.field[side]].name : QString();
    return {.place = {.side = pair.fixSide, .field = name},
            .text = pair.remark,
            .fixes = pair.fixes,
            .isQuestion = pair.verdict == FieldPair::Verdict::Conflict && !pair.fixes.empty()};
}

void compare(Planning& planning) {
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
            planning.addProblem(Topic::Structure, Failure::Kind::Data, message);
        else if (isTold)
            plan.notes.push_back(message);
    }
    const auto leftovers =
        leftoverQuestion(plan.comparison, planning.fieldsOf(Side::Primary), planning.fieldsOf(Side::Secondary));
    if (leftovers && !isStrict)
        planning.addProblem(Topic::Structure, Failure::Kind::Data, *leftovers);
}

/// Otherwise the result's key field would hold values that it was not sorted by.
void checkKeysArePaired(Planning& planning) {
    const Plan& plan = planning.plan;
    for (std::size_t part = 0; part < plan.keys.primary.size(); ++part) {
        const KeyField& primary = plan.keys.primary[part];
        const KeyField& secondary = plan.keys.secondary[part];
        if (plan.comparison[primary.position].field.secondary != secondary.position) {
            planning.addProblem(
                Topic::Keys, Failure::Kind::Request,
                {{.field = primary.field.name},
                 QObject::tr("The key joins this field with the secondary's %1, but the two are not paired.")
                     .arg(quoted(secondary.field.name)),
                 {{Fix::Action::PairFields, primary.field.name, secondary.field.name}}});
        }
    }
}

/// Merge, sort and export, whose rows take the result's fields as they are read.
void planStacking(Planning& planning) {
    auto& [step, tables, plan, indexes] = planning;
    if (step.operation != Operation::Merge)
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

void describeSharedFields(Planning& planning) {
    Plan& plan = planning.plan;
    for (std::size_t position = 0; position < plan.fields.size(); ++position) {
        if (planning.isFilledByBoth(position)) {
            plan.fields[position] = sharedField(plan.fields[position],
                                                planning.fieldsOf(Side::Secondary)[*plan.sources.secondary[position]]);
        }
    }
}

/// A workbook holds real dates and numbers, so a format that is in doubt is asked for, in the table that has the doubt.
void settleFormatsOfWorkbook(Planning& planning) {
    const Plan& plan = planning.plan;
    for (std::size_t position = 0; namesWorkbook(planning.step.output.path) && position < plan.fields.size();
         ++position) {
        const FieldType type = plan.fields[position].format.type;
        for (const Side side : planning.step.sides()) {
            const auto source = plan.sources[side][position];
            if (source && !planning.fieldsOf(side)[*source].openChoices(type).isEmpty())
                throw Failure(Failure::Kind::Data,
                              openChoiceMessage(planning.fieldsOf(side)[*source], type, planning.info(side).place));
        }
    }
}

void nameFields(Planning& planning) {
    auto& [step, tables, plan, indexes] = planning;
    const QStringList names = uniqueNames(namesOf(plan.fields));
    for (std::size_t position = 0; position < plan.fields.size(); ++position)
        plan.fields[position].name = names[static_cast<qsizetype>(position)];
    if ((plan.fields.empty() && !plan.comparison.empty()) || plan.fields.size() > maxFields) {
        planning.addProblem(Topic::Structure, Failure::Kind::Data,
                            {.text = QObject::tr("The result would have %1 fields, and a table has from 1 to %2.")
                                         .arg(grouped(std::ssize(plan.fields)), grouped(maxFields))});
    }
    if (step.sourceField.isEmpty() || step.matches())
        return;
    if (FieldIndex(plan.fields).find(step.sourceField)) {
        planning.addProblem(
            Topic::Output, Failure::Kind::Request,
            {.text = QObject::tr("The result has a field %1 already. Give the source field another name.")
                         .arg(quoted(step.sourceField))});
    }
    plan.fields.push_back({.name = step.sourceField});
}

} // namespace

Comparison compareFor(const Step& step, const TableInfo& primary, const TableInfo& secondary) {
    const PerSide<FieldIndex> indexes{FieldIndex(primary.fields), FieldIndex(secondary.fields)};
    std::vector<NamedPair> keys;
    for (const KeyPart& part : step.key) {
        if (indexes.primary.find(part.field.primary) && indexes.secondary.find(part.field.secondary))
            keys.push_back(part.field);
    }
    const Purpose matching = step.operation == Operation::Update ? Purpose::Carrying : Purpose::Matching;
    return compareStructures(primary, secondary, step.structure, keys, step.matches() ? matching : Purpose::Stacking);
}

Key resolveKey(const std::vector<KeyPart>& parts, const TableInfo& table) {
    const FieldIndex index(table.fields);
    Key key;
    for (const KeyPart& part : parts) {
        const QString& name = part.field[table.place.side.value_or(Side::Primary)];
        const auto position = index.find(name);
        if (!position)
            throw Failure(Failure::Kind::Request, unknownFieldMessage(name, table.fields, table.place));
        const Field& field = table.fields[*position];
        if (!field.openChoices(part.options.readsAs()).isEmpty())
            throw Failure(Failure::Kind::Data, openChoiceMessage(field, part.options.readsAs(), table.place));
        key.push_back({*position, field, part.options, part.field.primary});
    }
    return key;
}

Plan planStep(const Step& step, const PerSide<SharedTable>& tables) {
    Planning planning{step, tables};
    planning.attempt(Topic::Structure, [&] { checkSharedDeclarations(planning); });
    planKeys(planning);
    if (step.sides().size() == 2)
        planning.attempt(Topic::Structure, [&] { compare(planning); });
    if (step.matches())
        planMatching(planning);
    else
        planStacking(planning);
    describeSharedFields(planning);
    planning.attempt(Topic::Output, [&] { settleFormatsOfWorkbook(planning); });
    nameFields(planning);
    planning.attempt(Topic::Output, [&] { planTotals(planning); });
    return std::move(planning.plan);
}

void refuseProblems(const Plan& plan) {
    for (const Failure::Kind kind : {Failure::Kind::Request, Failure::Kind::Data}) {
        std::vector<Message> messages;
        for (const Problem& problem : plan.problems) {
            if (problem.kind == kind)
                messages.push_back(problem.message);
        }
        if (!messages.empty())
            throw Failure(kind, messages);
    }
}

} // namespace interfile
