#include "core/base/wording.h"
#include "core/formats/server/address.h"
#include "core/plan/planning.h"
#include "core/sort/key_encoder.h"

namespace interfile {
namespace {

using Topic = Problem::Topic;

bool isKey(const Key& key, std::size_t position) {
    return std::ranges::find(key, position, &KeyField::position) != key.end();
}

/// The secondary's fields with which its rows are matched: only those that are wanted, unless whole rows are.
class HeldFields {
public:
    HeldFields(std::size_t count, bool holdsAll) : places_(count) {
        for (std::size_t position = 0; holdsAll && position < count; ++position)
            hold(position);
    }

    /// Returns where a field of the table is among these.
    std::size_t hold(std::size_t position) {
        if (!places_[position]) {
            places_[position] = sources_.size();
            sources_.emplace_back(position);
        }
        return *places_[position];
    }

    Sources hold(std::span<const std::optional<std::size_t>> sources) {
        Sources places;
        for (const std::optional<std::size_t>& source : sources)
            places.push_back(source ? std::optional(hold(*source)) : std::nullopt);
        return places;
    }

    const Sources& sources() const { return sources_; }

private:
    Sources places_;
    Sources sources_;
};

std::vector<SetRule> rulesOfFields(const Planning& planning) {
    std::vector<SetRule> rules(planning.plan.fields.size(), planning.step.match.set);
    for (const auto& [name, rule] : planning.step.match.fieldRules) {
        const std::size_t position = planning.positionOf(Side::Primary, name);
        if (!planning.plan.sources.secondary[position]) {
            throw Failure(
                Failure::Kind::Request,
                Message{{.field = name}, QObject::tr("The field has a rule, but nothing is carried into it.")});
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
            planning.addProblem(Topic::Structure, Failure::Kind::Request,
                                {{.field = plan.fields[*primary].name},
                                 QObject::tr("An update never changes a key, so nothing can be carried into it.")});
        }
    }
    if (!ignored.isEmpty()) {
        plan.notes.push_back(
            {planning.info(Side::Secondary).place, counted(ignored.size(), QObject::tr("%1 field is not carried: "),
                                                           QObject::tr("%1 fields are not carried: ")) +
                                                       withVisibleControls(ignored.join(", ")) + '.'});
    }
}

/// A workbook or a server holds values, and their text is only Interfile's way to write them.
std::optional<PerSide<ValueFormat>> formatsToCompareBy(const Planning& planning, std::size_t position) {
    const TableInfo& table = planning.info(Side::Secondary);
    const Field& primary = planning.fieldsOf(Side::Primary)[position];
    const Field& secondary = table.fields[*planning.plan.sources.secondary[position]];
    const FieldType type = primary.format.type;
    if ((table.dialect.format != Dialect::Format::Workbook && !isServerAddress(table.path)) ||
        type == FieldType::Text || type != secondary.format.type || !primary.openChoices(type).isEmpty() ||
        !secondary.openChoices(type).isEmpty())
        return std::nullopt;
    return PerSide<ValueFormat>{primary.format, secondary.format};
}

void planUpdate(Planning& planning, HeldFields& held) {
    Plan& plan = planning.plan;
    carryPairedFields(planning);
    const std::vector<SetRule> rules = rulesOfFields(planning);
    plan.update.added = held.hold(plan.sources.secondary);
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

std::vector<std::size_t> addedFields(const Planning& planning) {
    const Step& step = planning.step;
    const bool isLink = step.operation == Operation::Link;
    std::vector<std::size_t> positions;
    if (isLink && step.match.linkOnlyFilters())
        return positions;
    for (const QString& name : step.match.keep)
        positions.push_back(planning.positionOf(Side::Secondary, name));
    for (std::size_t field = 0; step.match.keep.isEmpty() && field < planning.fieldsOf(Side::Secondary).size();
         ++field) {
        if (!isKey(planning.plan.keys.secondary, field))
            positions.push_back(field);
    }
    return positions;
}

JoinShape rowsKeptBy(const Step& step) {
    if (step.operation == Operation::Join) {
        const JoinKind kind = step.match.joinKind;
        return {.keepsUnmatched = {kind == JoinKind::Left || kind == JoinKind::Full,
                                   kind == JoinKind::Right || kind == JoinKind::Full}};
    }
    const LinkKind kind = step.match.linkKind;
    return {.keepsPairs = kind != LinkKind::Exclude,
            .keepsUnmatched = {kind != LinkKind::Select && kind != LinkKind::Include}};
}

void planJoin(Planning& planning, HeldFields& held) {
    Plan& plan = planning.plan;
    const std::size_t primaryCount = plan.fields.size();
    for (const std::size_t position : addedFields(planning))
        planning.addField(planning.fieldsOf(Side::Secondary)[position], {std::nullopt, position});
    plan.join = rowsKeptBy(planning.step);
    plan.join.added = held.hold(std::span(plan.sources.secondary).subspan(primaryCount));
    if (plan.join.keepsUnmatched.secondary) {
        plan.join.inPlaceOfPrimary = held.hold(std::span(plan.sources.secondary).first(primaryCount));
        plan.policy.report(Fate::Unmatched);
    }
    if (planning.step.operation == Operation::Link && !planning.step.match.duplicates)
        plan.policy.mustAgreeIn = plan.join.added;
    plan.join.addsWholeRow = !plan.join.added.empty() && plan.join.added == firstFields(held.sources().size());
}

} // namespace

MatchPolicy policyFor(const Step& step, const Key& key) {
    using enum MatchPolicy::Partners;
    MatchPolicy policy{.alwaysSupersedes = step.operation == Operation::Update};
    if (!step.match.matchesBlankKeys)
        policy.blankKey = KeyEncoder(key).blankKey();
    if (step.choosesOneMatch()) {
        const Duplicates rule = step.match.duplicates.value_or(step.usualDuplicates());
        policy.partners = rule == Duplicates::Stop ? Only : (rule == Duplicates::First ? First : Last);
    }
    if (step.operation == Operation::Link && step.match.linkKind == LinkKind::AsOf) {
        policy.asOfGroup.emplace();
        for (std::size_t part = 0; part + 1 < key.size(); ++part)
            policy.asOfGroup->push_back(key[part].options);
    }
    return policy;
}

void planMatching(Planning& planning) {
    auto& [step, tables, plan, indexes] = planning;
    planning.addPrimaryFields();
    plan.projections.primary = Projection(plan.sources.primary);
    if (planning.hasKeys()) {
        plan.policy = policyFor(step, plan.keys.secondary);
        for (std::size_t part = 0; part < plan.keys.primary.size(); ++part)
            plan.sources.secondary[plan.keys.primary[part].position] = plan.keys.secondary[part].position;
        noteKeyFormats(planning);
    }
    if (!step.unmatchedPaths.secondary.isEmpty())
        plan.policy.report(Fate::Unmatched);
    if (!step.totals.isEmpty())
        plan.policy.reportsSecondary.fill(true);

    HeldFields held(planning.fieldsOf(Side::Secondary).size(),
                    !step.unmatchedPaths.secondary.isEmpty() || !step.totals.isEmpty());
    planning.attempt(Topic::Operation, [&] {
        if (planning.step.operation == Operation::Update)
            planUpdate(planning, held);
        else
            planJoin(planning, held);
    });
    plan.projections.secondary = Projection(held.sources());
}

} // namespace interfile
