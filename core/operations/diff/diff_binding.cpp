#include "core/base/wording.h"
#include "core/operations/diff/diff.h"
#include "core/plan/plan_matching.h"
#include "core/structure/judging.h"
#include "core/structure/value_type.h"

#include <map>
#include <set>

namespace interfile {
namespace {

using BothFields = PerSide<const Field*>;

/// A few words among numbers or dates make a field text, and must not make every value of it a change.
FieldType typeToCompareAs(const BothFields& fields) {
    if (const FieldType type = sharedValueType(*fields.primary, *fields.secondary); type != FieldType::Text)
        return type;
    for (const Side side : bothSides) {
        const Field& other = *fields[otherSide(side)];
        if (const FieldType type = fields[side]->format.type;
            type != FieldType::Text && !other.isDeclared && other.sample.likelyType == type)
            return type;
    }
    return FieldType::Text;
}

/// A doubt about a format changes nothing where the other field may be written in the same way, and only equality is
/// asked. Otherwise this throws it as a question.
PerSide<ValueFormat> formatsToCompareBy(const Planning& planning, const BothFields& fields, FieldType type,
                                        bool isTolerant) {
    PerSide<ValueFormat> formats;
    const auto isInDoubt = [&](Side side) { return !fields[side]->openChoices(type).isEmpty(); };
    for (const Side side : bothSides) {
        const Field& other = *fields[otherSide(side)];
        const bool isAlike =
            type == FieldType::Date ? fields[side]->mayHaveFormat(other.format.date) : isInDoubt(otherSide(side));
        if (isInDoubt(side) && other.sample.hasValues &&
            (isTolerant || !isAlike || fields[side]->mixed != Field::Mixed::Nowhere))
            throw Failure(Failure::Kind::Data, openChoiceMessage(*fields[side], type, planning.info(side).place));
        formats[side].type = type;
        if (type == FieldType::Number)
            formats[side].number = fields[side]->format.number;
        if (type == FieldType::Date)
            formats[side].date = fields[side]->format.date;
    }
    if (isInDoubt(Side::Primary) || isInDoubt(Side::Secondary))
        return isInDoubt(Side::Secondary) ? PerSide{formats.primary, formats.primary}
                                          : PerSide{formats.secondary, formats.secondary};
    return formats;
}

class DiffBinding {
public:
    DiffBinding(const Diff& diff, Planning& planning) : diff_(diff), planning_(planning), plan_(planning.plan) {}

    void bind() {
        for (const QString& name : diff_.ignored)
            ignored_.insert(lineOf(name));
        for (const auto& [field, amount] : diff_.tolerances)
            (field.isEmpty() ? usualTolerance_ : tolerances_[lineOf(field)]) = amount;
        for (const FieldPair& pair : plan_.comparison)
            planning_.attempt(Problem::Topic::Structure, [&] { takePair(pair); });
        for (const Diff::Tolerance& tolerance : diff_.tolerances) {
            if (!tolerance.field.isEmpty() && tolerances_.contains(lineOf(tolerance.field)))
                throw Failure(mayYetHaveValues(lineOf(tolerance.field)) ? Failure::Kind::Data : Failure::Kind::Request,
                              Message{{.field = tolerance.field},
                                      QObject::tr("A tolerance applies only to numbers or dates that are compared, and "
                                                  "this field is neither.")});
        }
        if (plan_.compared.empty() && planning_.step.key.empty() && plan_.problems.empty())
            throw Failure(
                Failure::Kind::Data,
                Message{.text = QObject::tr("The tables have no field in common, so nothing can be compared."),
                        .fixes = {{Fix::Action::PairFields}}});
    }

private:
    /// Its line of the comparison, whichever table the name is from.
    std::size_t lineOf(const QString& name) const {
        const auto other = planning_.indexes.secondary.find(name);
        if (planning_.indexes.primary.find(name) || !other)
            return planning_.positionOf(Side::Primary, name);
        const auto pair =
            std::ranges::find(plan_.comparison, other, [](const FieldPair& one) { return one.field.secondary; });
        return static_cast<std::size_t>(pair - plan_.comparison.begin());
    }

    /// A refusal of the data is looked at again once all rows have been seen.
    bool mayYetHaveValues(std::size_t line) const {
        return std::ranges::any_of(bothSides, [&](Side side) {
            const std::optional<std::size_t> position = plan_.comparison[line].field[side];
            return position && planning_.fieldsOf(side)[*position].sample.isOpen;
        });
    }

    void takePair(const FieldPair& pair) {
        const auto line = static_cast<std::size_t>(&pair - plan_.comparison.data());
        const auto [primary, secondary] = pair.field;
        if (!primary || !secondary) {
            const Side side = primary ? Side::Primary : Side::Secondary;
            const Field& field = planning_.fieldsOf(side)[*pair.field[side]];
            if (ignored_.contains(line) || isKey(plan_.keys[side], *pair.field[side]))
                return;
            plan_.uncompared << field.name;
            plan_.notes.push_back({planning_.info(side).place.at(0, field.name), pair.remark, pair.fixes});
            return;
        }
        if (!plan_.sources.secondary[line + 1])
            plan_.sources.secondary[line + 1] = secondary;
        if (pair.pairedBy == FieldPair::PairedBy::Key || ignored_.contains(line))
            return;
        const BothFields fields{&planning_.fieldsOf(Side::Primary)[*primary],
                                &planning_.fieldsOf(Side::Secondary)[*secondary]};
        const FieldType type = typeToCompareAs(fields);
        std::optional<Decimal> tolerance = type == FieldType::Number ? usualTolerance_ : std::nullopt;
        const bool isBlank =
            !fields.primary->sample.hasValues && !fields.secondary->sample.hasValues && !mayYetHaveValues(line);
        if ((type != FieldType::Text || isBlank) && tolerances_.contains(line))
            tolerance = tolerances_.extract(line).mapped();
        if (tolerance && tolerance->units == 0)
            tolerance.reset();
        plan_.compared.push_back({{*primary, *secondary},
                                  formatsToCompareBy(planning_, fields, type, tolerance.has_value()),
                                  tolerance,
                                  fields.primary->isDeclared || fields.secondary->isDeclared});
    }

    const Diff& diff_;
    Planning& planning_;
    Plan& plan_;
    /// These two go by the line of the comparison. A tolerance is taken out when its field is compared.
    std::set<std::size_t> ignored_;
    std::map<std::size_t, std::optional<Decimal>> tolerances_;
    std::optional<Decimal> usualTolerance_;
};

} // namespace

void Diff::bind(Planning& planning) const {
    auto& [step, tables, plan, indexes] = planning;
    planKeys(planning, step.key);
    compareTables(planning);
    planning.addField({.name = "change"}, {});
    for (std::size_t position = 0; const Field& field : planning.fieldsOf(Side::Primary))
        planning.addField(field, {position++});
    for (const Side side : bothSides)
        plan.projections[side] = Projection(firstFields(planning.fieldsOf(side).size()));
    if (planning.hasKeys()) {
        for (std::size_t part = 0; part < plan.keys.primary.size(); ++part)
            plan.sources.secondary[plan.keys.primary[part].position + 1] = plan.keys.secondary[part].position;
        noteKeyFormats(planning);
    }
    if (!plan.comparison.empty())
        planning.attempt(Problem::Topic::Operation, [&] { DiffBinding(*this, planning).bind(); });
}

} // namespace interfile
