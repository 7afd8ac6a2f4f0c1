#include "core/operations/reconcile/reconcile.h"

#include "core/base/wording.h"
#include "core/job/option_values.h"
#include "core/job/options.h"
#include "core/sort/key_options.h"
#include "core/table/option_text.h"

#include <QRegularExpression>

namespace interfile {
namespace {

NamedPair parseFieldPair(const QString& text) {
    const auto [primary, secondary] = splitAtMark(text, '=');
    NamedPair names{unescapeName(primary), unescapeName(secondary.value_or(primary))};
    if (names.primary.isEmpty() || names.secondary.isEmpty())
        throw wrongCall(QObject::tr("%1 is not of the form FIELD or FIELD=SECONDARY.").arg(quoted(text)));
    return names;
}

QString spellFieldPair(const NamedPair& names) {
    return escapeName(names.primary) + (names.primary == names.secondary ? "" : '=' + escapeName(names.secondary));
}

QString fieldPairInWords(const NamedPair& names) {
    return quoted(names.primary) + (names.primary == names.secondary ? "" : " = " + quoted(names.secondary));
}

DaySpan parseDays(const QString& text) {
    static const QRegularExpression form(R"(\A(?:(\d{1,5})|([-+]?\d{1,5})\.\.([-+]?\d{1,5}))\z)");
    const auto match = form.match(text);
    const int either = match.captured(1).toInt();
    const DaySpan span =
        match.hasCaptured(1) ? DaySpan{-either, either} : DaySpan{match.captured(2).toInt(), match.captured(3).toInt()};
    if (!match.hasMatch() || span.least > span.most || std::max(-span.least, span.most) > Reconcile::longestSpan) {
        throw wrongCall(QObject::tr("Give a number of days up to %1, or a span such as -3..0, not %2.")
                            .arg(grouped(Reconcile::longestSpan), quoted(text)));
    }
    return span;
}

QString spellDays(DaySpan span) {
    return span == span.reversed() ? QString::number(span.most) : QString("%1..%2").arg(span.least).arg(span.most);
}

std::optional<std::int64_t> parseCombinations(const QString& text) {
    const int count = text.toInt();
    if (count < 2 || count > Reconcile::largestCombination)
        throw wrongCall(
            QObject::tr("Give a number from 2 to %1, not %2.").arg(Reconcile::largestCombination).arg(quoted(text)));
    return count;
}

} // namespace

QString DaySpan::inWords() const {
    if (*this != reversed())
        return QObject::tr("%1 to %2 days after the primary's date").arg(least).arg(most);
    return most == 0 ? QObject::tr("the same day only")
                     : counted(most, QObject::tr("%1 day either way"), QObject::tr("%1 days either way"));
}

Traits Reconcile::traits() const {
    return {.tables = Traits::Tables::Two,
            .keyIsOptional = true,
            .pairing = Purpose::Matching,
            .reconciles = true,
            .amount = amount,
            .date = date,
            .reference = reference.field,
            .reversesSign = opposite};
}

Wording Reconcile::wording() const {
    return {.name = "reconcile",
            .title = QObject::tr("Reconcile"),
            .purpose = QObject::tr("Match transactions, each row once, and list the open items"),
            .example =
                "bank.csv ledger.csv --amount Amount --date Date=Posted --days 3 --reference Cheque -o march.csv",
            .subject = QObject::tr("Reconciliation of %1 with %2"),
            .outcome = QObject::tr("Every row of both tables once: the matches, and then the open items")};
}

void Reconcile::describe(Options& options) {
    using namespace values;
    const QString amounts = QObject::tr("Amounts");
    const QString dates = QObject::tr("Dates");
    options
        .add("amount", parsed("FIELD[=SECONDARY]", amount, parseFieldPair, spellFieldPair),
             QObject::tr("The amounts that must agree; required. For a debit and a credit field,\n"
                         "first --compute 'Amount=Debit-Credit' --blank-numbers zero"))
        .toldIfGiven(amounts, fieldPairInWords(amount));
    options.add("opposite", flag(opposite), QObject::tr("Reverse the secondary's sign"))
        .toldIfGiven(amounts, QObject::tr("The secondary's sign is reversed"));
    options
        .add("date", parsed("FIELD[=SECONDARY]", date, parseFieldPair, spellFieldPair),
             QObject::tr("Match only rows whose dates are within --days"))
        .told(dates, date.primary.isEmpty()
                         ? QObject::tr("Not compared")
                         : QObject::tr("%1, allowing %2").arg(fieldPairInWords(date), days.inWords()));
    options.add("days", parsed("N|A..B", days, parseDays, spellDays),
                QObject::tr("How far apart dates may be: N either way, or the secondary's day less the primary's (0)"));
    options
        .add("reference", parsed("FIELD[=SECONDARY][:OPTION,...]", reference, parseKeyPart, spellKeyPart),
             QObject::tr("Match equal references with equal amounts first, whatever their days"))
        .toldIfGiven(QObject::tr("References"),
                     fieldPairInWords(reference.field) + ", " + keyOptionsInWords(reference.options.words()));
    for (const Side side : bothSides) {
        options
            .add(sideWord(side) + "-group", parsed("FIELD", group[side], unescapeName, escapeName),
                 QObject::tr("The %1's open rows that share this field may match as one sum").arg(sideWord(side)))
            .toldIfGiven(QObject::tr("Batches"),
                         (side == Side::Primary ? QObject::tr("The primary's rows are summed by %1")
                                                : QObject::tr("The secondary's rows are summed by %1"))
                             .arg(quoted(group[side])));
    }
    Option::Value most{"AMOUNT", [this](const QString& text) { tolerance = parseAmount(text); }};
    if (tolerance)
        most.given.push_back({.value = spellAmount(*tolerance)});
    options
        .add("tolerance", most,
             QObject::tr(
                 "Match two rows within the days whose amounts are this far apart, if neither has another candidate"))
        .toldIfGiven(QObject::tr("Tolerance"), QObject::tr("Up to %1").arg(spellAmount(tolerance.value_or(Decimal()))));
    options
        .add("combinations",
             parsed("N", combinations, parseCombinations, [](auto count) { return QString::number(*count); }),
             QObject::tr("Suggest the only set of 2 to N rows within the days that adds up to a row"))
        .toldIfGiven(QObject::tr("Combinations"), QObject::tr("Of up to %1 rows").arg(combinations.value_or(0)));
}

std::vector<Alternative> Reconcile::alternatives() const {
    constexpr std::size_t mostSpans = 2;
    std::vector<Alternative> all;
    for (const int either : {3, 7, 31}) {
        const DaySpan wider{std::min(days.least, -either), std::max(days.most, either)};
        if (!date.primary.isEmpty() && either > std::max(-days.least, days.most) && all.size() < mostSpans)
            all.push_back({{"days", spellDays(wider)}, QObject::tr("allowing %1").arg(wider.inWords())});
    }
    if (!opposite)
        all.push_back({{"opposite"}, QObject::tr("reversing the sign")});
    return all;
}

void Reconcile::swapSides() {
    for (PerSide<QString>* names : {&amount, &date, &reference.field, &group})
        std::swap(names->primary, names->secondary);
    days = days.reversed();
}

} // namespace interfile
