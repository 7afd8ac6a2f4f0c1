#include "core/structure/format_proposal.h"

#include "core/base/wording.h"
#include "core/expression/language.h"
#include "core/structure/rewriting.h"
#include "core/table/value_check.h"

namespace interfile {
namespace {

using Kind = Proposal::Kind;
using Mark = NumberFormat::Mark;

bool holdsAll(const DateFormat& format, const SampledField& dates) {
    Bytes written;
    return std::ranges::all_of(dates.values, [&](const std::string& value) {
        const auto date = dates.field->format.date.read(value);
        written.clear();
        return !date || format.writeWithoutLoss(*date, written);
    });
}

/// For two fields of dates whose formats are not in doubt.
std::optional<Proposal> proposeForDates(const SampledPair& fields) {
    const DateFormat& primary = fields.primary.field->format.date;
    const DateFormat& secondary = fields.secondary.field->format.date;
    if (primary.readsLike(secondary))
        return std::nullopt;
    const QString pattern = toQString(primary.pattern());
    if (holdsAll(primary, fields.secondary))
        return reformatting(fields, Side::Secondary, QObject::tr("Write dates as %1").arg(pattern), pattern);
    // ISO holds every date, and the secondary's can then follow.
    const QString wider = toQString((holdsAll(secondary, fields.primary) ? secondary : DateFormat()).pattern());
    return reformatting(
        fields, Side::Primary,
        QObject::tr("Write dates as %1, since %2 would lose part of the secondary's").arg(wider, pattern), wider);
}

/// What some numbers show of the way in which they are written.
struct NumberStyle {
    bool hasThousandsMarks = false;
    bool hasUnmarkedThousands = false;
    bool hasAccountingSigns = false;
    /// The first currency sign, with its spaces.
    QString currency;
    /// The most that one has, without its trailing zeros.
    int decimals = 0;

    explicit NumberStyle(const SampledField& numbers) : hasThousandsMarks(numbers.field->sample.hasThousandsMarks) {
        for (const std::string& value : numbers.values) {
            if (const auto number = readNumber(value, numbers.field->format.number))
                see(*number, value);
        }
    }

    void see(const WrittenNumber& number, std::string_view text) {
        if (number.hasCurrency && currency.isEmpty())
            currency = toQString(currencyOf(text).before) + toQString(currencyOf(text).after);
        auto [units, scale] = number.value;
        for (; scale > 0 && units % 10 == 0; --scale)
            units /= 10;
        decimals = std::max(decimals, scale);
        for (; scale > 0; --scale)
            units /= 10;
        hasUnmarkedThousands |= !number.hasThousandsMarks && (units >= 1000 || units <= -1000);
        hasAccountingSigns |= number.hasAccountingSign;
    }
};

/// The format of `model`, as REFORMAT takes it. Whole numbers leave the decimal mark to `other`.
QString numberSample(const Field& model, const Field& other) {
    if (model.format.number.impliedDecimals > 0)
        return QString("implied %1").arg(model.format.number.impliedDecimals);
    const Mark own = model.format.number.decimalMark;
    if ((own == Mark::Unknown ? other.format.number.decimalMark : own) == Mark::Comma)
        return model.sample.hasThousandsMarks ? "1.234,5" : "1234,5";
    return model.sample.hasThousandsMarks ? "1,234.5" : "1234.5";
}

QString numberTitle(const QString& sample, const NumberStyle& style) {
    const QString title = sample.startsWith("implied") ? QObject::tr("Write numbers with %1 decimals").arg(sample)
                                                       : QObject::tr("Write numbers as %1").arg(sample);
    return style.hasAccountingSigns ? QObject::tr("%1, with the minus in front").arg(title) : title;
}

/// For two fields of numbers whose decimal marks are not in doubt.
std::optional<Proposal> proposeForNumbers(const SampledPair& fields) {
    const Field& primary = *fields.primary.field;
    const Field& secondary = *fields.secondary.field;
    const PerSide<NumberStyle> styles{NumberStyle(fields.primary), NumberStyle(fields.secondary)};
    const auto rewrite = [&](Side side, const Field& model, const Field& other) {
        const QString sample = numberSample(model, other);
        return reformatting(fields, side, numberTitle(sample, styles[side]), sample);
    };
    const auto isAloneIn = [&](Side side, bool NumberStyle::*trait) {
        return styles[side].*trait && !(styles[otherSide(side)].*trait);
    };

    const int implied = primary.format.number.impliedDecimals;
    if (decimalMarksDiffer(primary, secondary) && implied > 0 && styles.secondary.decimals > implied)
        return rewrite(Side::Primary, secondary, primary);
    if (decimalMarksDiffer(primary, secondary) || isAloneIn(Side::Secondary, &NumberStyle::hasAccountingSigns) ||
        isAloneIn(Side::Secondary, &NumberStyle::hasThousandsMarks) ||
        (isAloneIn(Side::Primary, &NumberStyle::hasThousandsMarks) && styles.secondary.hasUnmarkedThousands))
        return rewrite(Side::Secondary, primary, secondary);
    if (isAloneIn(Side::Primary, &NumberStyle::hasAccountingSigns))
        return rewrite(Side::Primary, primary, secondary);
    if (styles.primary.currency.isEmpty() == styles.secondary.currency.isEmpty())
        return std::nullopt;
    const Side side = styles.primary.currency.isEmpty() ? Side::Secondary : Side::Primary;
    return rewriting(fields, side, Kind::NumberFormat, QObject::tr("Remove the currency sign"), "EXCLUDE",
                     {textInExpression(styles[side].currency)});
}

Proposal declaring(const SampledPair& fields, Side side, FieldType type, const QString& title,
                   const QStringList& declarations) {
    Proposal proposal =
        proposalAbout(fields, side, type == FieldType::Date ? Kind::DateFormat : Kind::NumberFormat, title);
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
