#include "core/plan/plan.h"

#include "core/base/wording.h"
#include "core/formats/open_writer.h"
#include "core/plan/planning.h"
#include "core/structure/shared_field.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

using Topic = Problem::Topic;

void checkSharedDeclarations(const Planning& planning) {
    for (const FieldDeclaration& declaration : planning.step.tables.primary.options.fields) {
        const auto hasField = [&](Side side) {
            return FieldIndex(planning.fieldsOf(side)).find(declaration.name).has_value();
        };
        if (declaration.isOptional && !planning.step.gathers() && std::ranges::none_of(planning.step.sides(), hasField))
            planning.positionOf(Side::Primary, declaration.name);
    }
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
    for (std::size_t position = 0; namesWorkbook(planning.step.output.path) && position < plan.sources.primary.size();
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
    plan.fields = withUniqueNames(std::move(plan.fields));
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
            {.text = QObject::tr("The result has a field %1 already. Give the field with the file's name another name.")
                         .arg(quoted(step.sourceField))});
    }
    plan.fields.push_back({.name = step.sourceField});
}

/// Its totals have the names of the fields before the selection.
Plan planResolved(const Step& step, const PerSide<SharedTable>& tables) {
    Planning planning{step, tables};
    planning.attempt(Topic::Structure, [&] { checkSharedDeclarations(planning); });
    if (step.sides().size() == 2 && isSameName(step.titleOf(Side::Primary), step.titleOf(Side::Secondary)))
        planning.addProblem(Topic::Output, Failure::Kind::Request,
                            {.text = QObject::tr("Give the two tables different names.")});
    step.operation->bind(planning);
    describeSharedFields(planning);
    nameFields(planning);
    const bool knowsFields = planning.plan.problems.empty();
    // A summary has planned them already, since they are its fields.
    if (!step.traits().groups)
        planning.attempt(Topic::Output, [&] { planTotals(planning); });
    planning.plan.fieldsBeforeSelection = planning.plan.fields;
    planning.plan.sourcesBeforeSelection = planning.plan.sources;
    if (step.choosesFields() && knowsFields)
        planning.attempt(Topic::Output, [&] { planSelection(planning); });
    planning.attempt(Topic::Output, [&] { settleFormatsOfWorkbook(planning); });
    return std::move(planning.plan);
}

} // namespace

Plan planStep(const Step& step, const PerSide<SharedTable>& tables) {
    Step resolved = step;
    for (QString& total : resolved.totals)
        total = step.nameBeforeSelection(total);
    Plan plan = planResolved(resolved, tables);
    for (QString& total : plan.totals) {
        // Each goes back to the name that it was asked by. An operation's own total was not asked for.
        const qsizetype asked = resolved.totals.indexOf(total);
        total = asked < 0 ? step.nameAfterSelection(total) : step.totals[asked];
        if (asked >= 0)
            resolved.totals[asked].clear();
    }
    return plan;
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
