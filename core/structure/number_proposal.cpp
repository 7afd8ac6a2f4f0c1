#include "core/structure/number_proposal.h"

#include "core/base/wording.h"
#include "core/expression/language.h"
#include "core/structure/rewriting.h"

namespace interfile {
namespace {

using Mark = NumberFormat::Mark;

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

} // namespace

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
    return rewriting(fields, side, Proposal::Kind::NumberFormat, QObject::tr("Remove the currency sign"), "EXCLUDE",
                     {textInExpression(styles[side].currency)});
}

} // namespace interfile
