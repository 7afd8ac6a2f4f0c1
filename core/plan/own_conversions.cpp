#include "core/plan/own_conversions.h"

#include "core/base/wording.h"
#include "core/expression/conversion.h"
#include "core/expression/language.h"
#include "core/structure/proposal.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

bool canApply(const Conversion& conversion, const Fields& fields) {
    return (conversion.kind == Conversion::Kind::Compute || FieldIndex(fields).find(conversion.field)) &&
           !checkExpression(conversion.expression, fields, ExpressionUse::Value);
}

Field withoutDoubt(Field field) {
    field.rivalDates.clear();
    field.format.number.decimalMark = NumberFormat::Mark::Point;
    return field;
}

/// Whether all that keeps `conversion` from a table with `fields` is that it lacks some of `others`.
bool lacksFieldsFor(const Conversion& conversion, Fields fields, const Fields& others) {
    if (canApply(conversion, fields))
        return false;
    const FieldIndex index(fields);
    for (const Field& field : others) {
        // A doubt about the format is the other table's to report.
        if (!index.find(field.name))
            fields.push_back(withoutDoubt(field));
    }
    return canApply(conversion, fields);
}

/// The side to which a conversion that was asked of both does not apply, if there is just one.
std::optional<Side> sideSpared(const Conversion& conversion, const PerSide<SharedTable>& tables) {
    const Fields& primary = tables.primary->info.fields;
    const Fields& secondary = tables.secondary->info.fields;
    const bool primaryLacks = lacksFieldsFor(conversion, primary, secondary);
    if (primaryLacks == lacksFieldsFor(conversion, secondary, primary))
        return std::nullopt;
    return primaryLacks ? Side::Primary : Side::Secondary;
}

void applyToBoth(const Step& step, const Conversion& conversion, PerSide<SharedTable>& tables,
                 const std::stop_token& stop) {
    const std::optional<Side> spared = sideSpared(conversion, tables);
    for (const Side side : bothSides) {
        if (side != spared)
            tables[side] = withConversions(tables[side], {conversion}, stop);
    }
    const bool isComputedLater =
        step.traits().stacks() && spared == Side::Secondary && conversion.kind == Conversion::Kind::Compute;
    if (spared && !isComputedLater) {
        SharedTable& table = tables[otherSide(*spared)];
        table = withNote(table, conversion.field,
                         QObject::tr("%1 applies to this table alone, since the other lacks a field that it needs.")
                             .arg(quoted(conversion.expression)));
    }
}

} // namespace

PerSide<SharedTable> withOwnConversions(const Step& step, PerSide<SharedTable> tables, const std::stop_token& stop) {
    PerSide<std::span<const Conversion>> waiting;
    for (const Side side : bothSides) {
        if (tables[side])
            waiting[side] = step.conversions[side];
    }
    const auto takeNext = [&](Side side) -> const Conversion& {
        return std::exchange(waiting[side], waiting[side].subspan(1)).front();
    };
    // They are applied together, as late as can be, so that a table is read once for all of them.
    PerSide<std::vector<Conversion>> taken;
    const auto applyTaken = [&] {
        for (const Side side : bothSides)
            tables[side] = withConversions(tables[side], std::exchange(taken[side], {}), stop);
    };
    while (!waiting.primary.empty() || !waiting.secondary.empty()) {
        const bool isShared =
            !waiting.primary.empty() && std::ranges::count(waiting.secondary, waiting.primary.front()) > 0;
        if (isShared && waiting.primary.front() == waiting.secondary.front()) {
            const Conversion& shared = takeNext(Side::Primary);
            takeNext(Side::Secondary);
            if (canApply(shared, tables.primary->info.fields) && canApply(shared, tables.secondary->info.fields)) {
                taken.primary.push_back(shared);
                taken.secondary.push_back(shared);
            } else {
                applyTaken();
                applyToBoth(step, shared, tables, stop);
            }
        } else {
            const Side side = isShared || waiting.primary.empty() ? Side::Secondary : Side::Primary;
            taken[side].push_back(takeNext(side));
        }
    }
    applyTaken();
    return tables;
}

SharedTable harmonizedSecondary(const PerSide<SharedTable>& tables, Comparison comparison, const Context& context) {
    const auto secondary = std::make_shared<Table>(*tables.secondary);
    std::erase_if(comparison,
                  [&](const FieldPair& pair) { return pair.field.secondary >= secondary->info.fields.size(); });
    std::vector<Conversion> conversions;
    for (const Proposal& proposal : proposeFixes(tables, comparison, context)) {
        if (proposal.losesNothing && proposal.conversion) {
            conversions.push_back(*proposal.conversion);
            secondary->info.notes.push_back({secondary->info.place.at(0, proposal.pair.secondary),
                                             QObject::tr("The fix “%1” was applied.").arg(proposal.title)});
        }
    }
    return conversions.empty() ? tables.secondary : withConversions(secondary, conversions, context.stop);
}

SharedTable withNote(const SharedTable& table, const QString& field, const QString& text) {
    auto noted = std::make_shared<Table>(*table);
    noted->info.notes.push_back({table->info.place.at(0, field), text});
    return noted;
}

} // namespace interfile
