#include "core/base/wording.h"
#include "core/formats/server/address.h"
#include "core/operations/update/update.h"
#include "core/plan/plan_matching.h"

namespace interfile {
namespace {

std::vector<SetRule> rulesOfFields(const Update& update, const Planning& planning) {
    std::vector<SetRule> rules(planning.plan.fields.size(), update.set);
    for (const auto& [name, rule] : update.fieldRules) {
        const std::size_t position = planning.positionOf(Side::Primary, name);
        if (!planning.plan.sources.secondary[position]) {
            throw Failure(Failure::Kind::Request,
                          Message{{.field = name},
                                  QObject::tr("The field has a rule, but no field of the secondary updates it.")});
        }
        rules[position] = rule;
    }
    return rules;
}

/// Fills the secondary's sources, and notes what is left over.
void carryPairedFields(Planning& planning) {
    Plan& plan = planning.plan;
    QStringList ignored;
    for (const FieldPair& pair : plan.comparison) {
        const auto [primary, secondary] = pair.field;
        if (secondary && !primary && !isKey(plan.keys.secondary, *secondary))
            ignored << planning.fieldsOf(Side::Secondary)[*secondary].name;
        if (!primary || !secondary)
            continue;
        if (!isKey(plan.keys.primary, *primary)) {
            plan.sources.secondary[*primary] = secondary;
        } else if (pair.pairedBy == FieldPair::PairedBy::Map && plan.sources.secondary[*primary] != secondary) {
            planning.addProblem(
                Problem::Topic::Structure, Failure::Kind::Request,
                {{.field = plan.fields[*primary].name},
                 QObject::tr("An update never changes a key, so no field of the secondary can go to this one.")});
        }
    }
    if (!ignored.isEmpty()) {
        plan.notes.push_back({planning.info(Side::Secondary).place,
                              counted(ignored.size(), QObject::tr("%1 field of the secondary updates nothing: "),
                                      QObject::tr("%1 fields of the secondary update nothing: ")) +
                                  withVisibleControls(ignored.join(", ")) + '.'});
    }
}

/// A workbook or a server holds values, and their text is only Interfile's way to write them.
std::optional<PerSide<ValueFormat>> formatsToCompareBy(const Planning& planning, std::size_t position) {
    const TableInfo& table = planning.info(Side::Secondary);
    const Field& primary = planning.fieldsOf(Side::Primary)[position];
    const Field& secondary = table.fields[*planning.plan.sources.secondary[position]];
    const FieldType type = primary.format.type;
    if ((!table.dialect.hasStoredValues() && !isServerAddress(table.path)) || type == FieldType::Text ||
        type != secondary.format.type || !primary.openChoices(type).isEmpty() || !secondary.openChoices(type).isEmpty())
        return std::nullopt;
    return PerSide<ValueFormat>{primary.format, secondary.format};
}

void planUpdate(const Update& update, Planning& planning, HeldFields& held) {
    Plan& plan = planning.plan;
    carryPairedFields(planning);
    const std::vector<SetRule> rules = rulesOfFields(update, planning);
    plan.update.added = held.hold(plan.sources.secondary);
    plan.update.addsWholeRow = plan.update.added == firstFields(held.sources().size());
    for (const KeyField& part : plan.keys.primary)
        plan.update.key.emplace_back(part.position);
    for (std::size_t position = 0; position < plan.fields.size(); ++position) {
        if (const auto source = plan.update.added[position]; source && !isKey(plan.keys.primary, position)) {
            plan.update.carried.push_back({{position, *source}, rules[position]});
            plan.update.carried.back().formats = formatsToCompareBy(planning, position);
            appendStored(plan.update.carried.back().name, plan.fields[position].name.toStdString());
        }
    }
    plan.policy.report(Fate::Unmatched);
}

} // namespace

void Update::bind(Planning& planning) const {
    planKeys(planning, planning.step.key);
    planMatching(planning, [&](HeldFields& held) { planUpdate(*this, planning, held); });
}

} // namespace interfile
