#include "core/structure/format_proposal.h"

#include "core/base/wording.h"
#include "core/structure/date_proposal.h"
#include "core/structure/number_proposal.h"
#include "core/structure/rewriting.h"
#include "core/table/value_check.h"

namespace interfile {
namespace {

using Kind = Proposal::Kind;

Proposal declaring(const SampledPair& fields, Side side, FieldType type, const QString& title,
                   const QStringList& declarations) {
    Proposal proposal =
        proposalAbout(fields, side, type == FieldType::Date ? Kind::DateFormat : Kind::NumberFormat, title);
    proposal.choiceSide = side;
    for (const QString& declaration : declarations)
        proposal.choices.push_back({Fix::Action::DeclareField, fields[side].field->name, declaration});
    return proposal;
}

/// Two fields that are in the same doubt have nothing to be rewritten.
std::optional<Proposal> settleDoubt(const SampledPair& fields, FieldType type) {
    const PerSide<QStringList> choices{fields.primary.field->openChoices(type),
                                       fields.secondary.field->openChoices(type)};
    const bool bothInDoubt = !choices.primary.isEmpty() && !choices.secondary.isEmpty();
    if (bothInDoubt && !formatsDiffer(*fields.primary.field, *fields.secondary.field))
        return std::nullopt;
    const Side side = choices.secondary.isEmpty() ? Side::Primary : Side::Secondary;
    const QString question = type == FieldType::Date ? QObject::tr("Say which date %1 stands for")
                                                     : QObject::tr("Say which is the decimal mark in %1");
    return declaring(fields, side, type, question.arg(quoted(fields[side].field->sample.example)), choices[side]);
}

double shareThatFits(const SampledField& sampled, FieldType type) {
    ValueFormat format = sampled.field->format;
    format.type = type;
    const auto fits = [&](const std::string& value) { return fitsFormat(value, format); };
    return static_cast<double>(std::ranges::count_if(sampled.values, fits)) /
           static_cast<double>(sampled.values.size());
}

/// For a field that was guessed to be something else, but whose values are mostly of the other field's type.
std::optional<Proposal> readAsPartnersType(const SampledPair& fields, Side side) {
    const Field& partner = *fields[otherSide(side)].field;
    const FieldType type = partner.format.type;
    Field field = *fields[side].field;
    const bool isText = field.format.type == FieldType::Text;
    field.format.type = type;
    if (field.isDeclared || shareThatFits(fields[side], type) <= 0.5 || (isText && !formatsDiffer(field, partner)))
        return std::nullopt;
    const QStringList choices = field.openChoices(type);
    const QString title = type == FieldType::Date
                              ? QObject::tr("Read it as dates (%1), so that they can be rewritten")
                              : QObject::tr("Read it as numbers (%1), so that they can be rewritten");
    return declaring(fields, side, type, title.arg(field.formatInWords()),
                     choices.isEmpty() ? QStringList{spellFormat(field.format)} : choices);
}

/// Spreadsheets count days from 1900. These are the years 1927 to 2119.
bool isLikelySerialDate(const std::string& value, const NumberFormat& format) {
    const auto number = readNumber(value, format);
    if (!number || number->value.scale < 0)
        return false;
    auto [days, scale] = number->value;
    for (; scale > 0; --scale)
        days /= 10;
    return days >= 10'000 && days <= 80'000;
}

std::optional<Proposal> proposeForNumbersBesideDates(const SampledPair& fields, Side side) {
    if (auto digitsOfDates = readAsPartnersType(fields, side))
        return digitsOfDates;
    const Field& numbers = *fields[side].field;
    const auto isSerial = [&](const std::string& value) { return isLikelySerialDate(value, numbers.format.number); };
    if (2 * std::ranges::count_if(fields[side].values, isSerial) <= std::ssize(fields[side].values))
        return std::nullopt;
    // The dates are then ISO, and a second proposal gives them the partner's format.
    return rewriting(fields, side, Kind::SerialDate, QObject::tr("Read the numbers as a spreadsheet's dates"),
                     "EXCELDATE");
}

} // namespace

bool formatsDiffer(const Field& left, const Field& right) {
    return left.format.type == FieldType::Date ? datesDiffer(left, right) : decimalMarksDiffer(left, right);
}

std::optional<Proposal> proposeFormat(const SampledPair& fields) {
    const PerSide<FieldType> types{fields.primary.field->format.type, fields.secondary.field->format.type};
    if (types.primary == types.secondary) {
        const FieldType type = types.primary;
        if (type == FieldType::Text)
            return std::nullopt;
        if (!fields.primary.field->openChoices(type).isEmpty() || !fields.secondary.field->openChoices(type).isEmpty())
            return settleDoubt(fields, type);
        return type == FieldType::Date ? proposeForDates(fields) : proposeForNumbers(fields);
    }
    // Text gives way to numbers, and both to dates.
    const Side side = types.primary < types.secondary ? Side::Primary : Side::Secondary;
    if (fields[side].values.empty())
        return std::nullopt;
    return types[side] == FieldType::Text ? readAsPartnersType(fields, side)
                                          : proposeForNumbersBesideDates(fields, side);
}

} // namespace interfile
