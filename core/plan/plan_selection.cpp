#include "core/base/wording.h"
#include "core/plan/planning.h"

namespace interfile {
namespace {

struct ChosenField {
    std::size_t position = 0;
    QString name;
};

std::vector<ChosenField> fieldsChosenBy(const Step& step, const Fields& fields) {
    const FieldIndex index(fields);
    const auto positionOf = [&](const QString& name) {
        if (const auto position = index.find(name))
            return *position;
        throw Failure(Failure::Kind::Request, unknownFieldMessage(name, fields, {}));
    };
    std::vector<ChosenField> chosen;
    for (const auto& [name, newName] : step.selected) {
        const std::size_t position = positionOf(name);
        chosen.push_back({position, newName.isEmpty() ? fields[position].name : newName});
    }
    for (std::size_t position = 0; step.selected.empty() && position < fields.size(); ++position)
        chosen.push_back({position, fields[position].name});
    std::vector<bool> isDropped(fields.size());
    for (const QString& name : step.dropped) {
        if (index.find(name) || !step.mayBeGone.contains(name, Qt::CaseInsensitive))
            isDropped[positionOf(name)] = true;
    }
    std::erase_if(chosen, [&](const ChosenField& field) { return isDropped[field.position]; });
    return chosen;
}

void checkChoice(const std::vector<ChosenField>& chosen) {
    if (chosen.empty())
        throw wrongCall(QObject::tr("Every field is left out, and a result needs at least one."));
    if (chosen.size() > maxFields)
        throw wrongCall(QObject::tr("A table has at most %1 fields.").arg(grouped(maxFields)));
    QStringList names;
    std::ranges::transform(chosen, std::back_inserter(names), &ChosenField::name);
    if (const auto taken = std::ranges::mismatch(names, uniqueNames(names)).in1; taken != names.end())
        throw wrongCall(QObject::tr("Two fields of the result cannot both be called %1.").arg(quoted(*taken)));
}

} // namespace

void planSelection(Planning& planning) {
    Plan& plan = planning.plan;
    const std::vector<ChosenField> chosen = fieldsChosenBy(planning.step, plan.fields);
    checkChoice(chosen);
    const PerSide<Sources> sources = std::exchange(plan.sources, {});
    plan.fields.clear();
    for (const auto& [position, name] : chosen) {
        const bool hasSources = position < sources.primary.size();
        planning.addField(plan.fieldsBeforeSelection[position],
                          {hasSources ? sources.primary[position] : std::nullopt,
                           hasSources ? sources.secondary[position] : std::nullopt});
        plan.fields.back().name = name;
        plan.selection.emplace_back(position);
    }
    for (std::optional<Tally::SummedField>& total : plan.resultTotals) {
        const auto place = total ? std::ranges::find(plan.selection, total->position) : plan.selection.end();
        if (place == plan.selection.end())
            total.reset();
        else
            total->position = static_cast<std::size_t>(place - plan.selection.begin());
    }
}

} // namespace interfile
