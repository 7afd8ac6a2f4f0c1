#include "core/plan/planning.h"
#include "core/plan/stand_ins.h"
#include "core/structure/format_proposal.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

/// Throws unless the field can be read as numbers without a guess.
Tally::SummedField summed(const TableInfo& table, std::size_t position) {
    Field field = table.fields[position];
    if (field.format.type == FieldType::Date) {
        throw Failure(Failure::Kind::Request,
                      Message{table.place.at(0, field.name), QObject::tr("Dates cannot be summed.")});
    }
    if (!field.openChoices(FieldType::Number).isEmpty())
        throw Failure(Failure::Kind::Data, openChoiceMessage(field, FieldType::Number, table.place));
    field.format.type = FieldType::Number;
    return {position, field};
}

/// A total reads all of the result's cells in one format.
void requireOneFormat(const Planning& planning, std::size_t inResult) {
    const Plan& plan = planning.plan;
    const Field& primary = plan.tableTotals.primary.back()->field;
    const Field& secondary = plan.tableTotals.secondary.back()->field;
    if (!formatsDiffer(primary, secondary) || std::ranges::any_of(plan.comparison, &FieldPair::stopsRun))
        return;
    Message doubt = question({.field = primary.name},
                             QObject::tr("The result cannot be summed, since it would mix numbers in two formats: %1 "
                                         "from the primary, and %2 from the secondary.")
                                 .arg(primary.formatInWords(), secondary.formatInWords()),
                             {{Fix::Action::Harmonize}});
    // Only fields of numbers are harmonized.
    for (const Side side : bothSides) {
        if (const Field& field = planning.fieldsOf(side)[*plan.sources[side][inResult]];
            field.format.type == FieldType::Text) {
            doubt.place.side = side;
            doubt.fixes = {{Fix::Action::DeclareField, field.name, typeName(FieldType::Number)}};
        }
    }
    throw Failure(Failure::Kind::Data, doubt);
}

/// So that a later step reads the result's field as the total does, and a workbook's SUM of it is the total.
void readAsSummed(Field& field, const Field& summed) {
    field.format.number = summed.format.number;
    const bool isComputed = !field.isDeclared && !field.expression.isEmpty();
    if (isComputed && field.sample.likelyType == FieldType::Number && !field.sample.hasNonNumbers)
        field.format.type = FieldType::Number;
}

/// The amounts that an operation sets against each other. In the result it is the primary's field.
void planOwnTotal(Planning& planning, const NamedPair& names) {
    Plan& plan = planning.plan;
    PerSide<std::size_t> positions;
    PerSide<Tally::SummedField> amounts;
    for (const Side side : bothSides) {
        positions[side] = planning.positionOf(side, names[side]);
        amounts[side] = summed(planning.info(side), positions[side]);
    }
    for (const Side side : bothSides)
        plan.tableTotals[side].emplace_back(amounts[side]);
    const auto inResult = [&](Side side) {
        return static_cast<std::size_t>(std::ranges::find(plan.sources[side], positions[side]) -
                                        plan.sources[side].begin());
    };
    for (const Side side : bothSides)
        readAsSummed(plan.fields[inResult(side)], amounts[side].field);
    plan.totals << plan.fields[inResult(Side::Primary)].name;
    plan.resultTotals.emplace_back(Tally::SummedField{inResult(Side::Primary), amounts.primary.field});
    plan.amountsThatMeet.push_back(positions);
}

/// Throws if it cannot be, and is the step's own.
bool canBeBridged(const Planning& planning, const QString& name, std::size_t inResult) {
    if (planning.isFilledByBoth(inResult) || planning.step.sharesTotals)
        return planning.isFilledByBoth(inResult);
    throw Failure(Failure::Kind::Request,
                  Message{{.field = name},
                          QObject::tr("Only one table has this field, so its totals cannot be compared. Pair it, "
                                      "or take it out of the control totals.")});
}

/// The sum of rows that were removed, changed and added means nothing, so the result may keep two formats.
void planBridgedTotal(Plan& plan, const Tally::SummedField& total) {
    plan.resultTotals.emplace_back();
    if (plan.fields[total.position].mixed == Field::Mixed::Nowhere)
        readAsSummed(plan.fields[total.position], total.field);
    plan.amountsThatMeet.push_back({*plan.sources.primary[total.position], *plan.sources.secondary[total.position]});
}

void planTotal(Planning& planning, const QString& name) {
    auto& [step, tables, plan, indexes] = planning;
    const std::size_t inResult = FieldIndex(plan.fields).find(name).value_or(plan.fields.size());
    std::optional<Tally::SummedField> result;
    bool isKnown = false;
    for (const Side side : step.sides()) {
        const auto source = inResult < plan.sources.primary.size() ? plan.sources[side][inResult] : std::nullopt;
        const auto position = source ? source : indexes[side].find(name);
        const auto& total = plan.tableTotals[side].emplace_back(
            position ? std::optional(summed(planning.info(side), *position)) : std::nullopt);
        isKnown |= position.has_value();
        // Whole numbers fit either decimal mark, so the other table's decides how the result is read.
        if (source && (!result || (result->field.sample.isWhole && !total->field.sample.isWhole)))
            result = {inResult, total->field};
    }
    if (!isKnown && !step.sharesTotals)
        throw Failure(Failure::Kind::Request, unknownFieldMessage(name, plan.fields, {}));
    // A total of the whole job need not suit each of its steps.
    if (!isKnown || (step.traits().compares() && !canBeBridged(planning, name, inResult))) {
        for (const Side side : step.sides())
            plan.tableTotals[side].pop_back();
        return;
    }
    plan.totals << name;
    if (step.traits().compares()) {
        planBridgedTotal(plan, *result);
        return;
    }
    plan.resultTotals.push_back(result);
    if (result)
        readAsSummed(plan.fields[inResult], result->field);
    if (!planning.isFilledByBoth(inResult))
        return;
    requireOneFormat(planning, inResult);
    plan.amountsThatMeet.push_back({*plan.sources.primary[inResult], *plan.sources.secondary[inResult]});
}

} // namespace

void planTotals(Planning& planning) {
    askAboutStandIns(planning);
    const NamedPair amount = planning.step.traits().amount;
    if (!amount.primary.isEmpty() && planning.plan.problems.empty())
        planOwnTotal(planning, amount);
    for (const QString& name : planning.step.totals) {
        if (!isSameName(name, amount.primary) &&
            (!isSameName(name, amount.secondary) || planning.indexes.primary.find(name)))
            planTotal(planning, name);
    }
    const PerSide<Key>& keys = planning.plan.keys;
    for (std::size_t part = 0; planning.hasKeys() && part < keys.primary.size(); ++part) {
        if (keys.primary[part].options.readsAs() == FieldType::Number)
            planning.plan.amountsThatMeet.push_back({keys.primary[part].position, keys.secondary[part].position});
    }
}

} // namespace interfile
