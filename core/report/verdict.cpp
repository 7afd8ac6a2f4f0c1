#include "core/report/verdict.h"

#include "core/base/wording.h"
#include "core/pipeline/summary.h"
#include "core/structure/amounts.h"
#include "core/table/decimal.h"

namespace interfile {
namespace {

QString amountInWords(Decimal amount) {
    return withThousandsMarks(toQString(plainText(amount)));
}

QString disputeInWords(const TotalRow& row) {
    const StatedTotal& total = row.totals.at(*row.dispute);
    const auto difference = sum(total.stated, negated(total.sum));
    const QString figures = QObject::tr("%1 states %2 for %3 on line %4, and its rows add up to %5")
                                .arg(row.place.table, amountInWords(total.stated), quoted(total.field),
                                     QString::number(row.place.line), amountInWords(total.sum));
    return difference ? QObject::tr("%1: a difference of %2.").arg(figures, amountInWords(magnitude(*difference)))
                      : figures + '.';
}

QStringList differencesIn(const Summary& summary) {
    constexpr std::int64_t mostNamed = 3;
    QStringList reasons;
    if (summary.accounts.empty() ||
        !std::ranges::all_of(summary.accounts, [](const Account& account) { return account.difference().isZero(); }))
        reasons << QObject::tr("The sums do not tie. Do not rely on the result.");
    std::int64_t disputes = 0;
    for (const Side side : summary.step.sides()) {
        for (const TotalRow& row : summary.totalRowsOf(side)) {
            if (row.dispute && ++disputes <= mostNamed)
                reasons << disputeInWords(row);
        }
    }
    if (disputes > mostNamed) {
        reasons << counted(disputes - mostNamed, QObject::tr("%1 more total row differs."),
                           QObject::tr("%1 more total rows differ."));
    }
    return reasons;
}

QStringList repeatsInWords(const Account::Line& repeated, const QStringList& totals) {
    QStringList reasons;
    if (repeated.rows > 0) {
        reasons << counted(repeated.rows, QObject::tr("Duplicate keys add %1 row, which repeats a row of the primary."),
                           QObject::tr("Duplicate keys add %1 rows, which repeat rows of the primary."));
    }
    for (std::size_t total = 0; total < repeated.sums.size(); ++total) {
        if (const auto& amount = repeated.sums[total]; amount && amount->units != 0) {
            reasons << QObject::tr("Amounts that are counted more than once add %1 to the result's total of %2.")
                           .arg(amountInWords(*amount), quoted(totals.value(static_cast<qsizetype>(total))));
        }
    }
    return reasons;
}

QStringList repeatsIn(const Summary& summary) {
    QStringList reasons;
    for (const Account::Line& part :
         summary.accounts.empty() ? std::span<const Account::Line>() : summary.accounts.back().parts) {
        if (part.isRepeat)
            reasons << repeatsInWords(part, summary.step.totals);
    }
    return reasons;
}

QStringList concernsIn(const Summary& summary) {
    QStringList reasons;
    for (const Side side : summary.step.sides()) {
        const std::optional<RowCounts>& counts = summary.tables[side];
        const QString& table = summary.infos[side].place.table;
        if (counts && counts->rejected > 0) {
            reasons << (counts->rejected == 1 ? QObject::tr("%1 bad row of %2 is set aside, and is in no total.")
                                              : QObject::tr("%1 bad rows of %2 are set aside, and are in no total."))
                           .arg(grouped(counts->rejected), table);
        }
        if (counts && counts->fullSheets > 0)
            reasons << QObject::tr("A sheet of %1 is exactly full, so it was probably cut off.").arg(table);
        if (counts && counts->unfinishedPages > 0)
            reasons << QObject::tr("A page of %1 stops before its proper end, so it may be cut off.").arg(table);
    }
    if (const std::int64_t rows = summary.tables.primary.value_or(RowCounts()).suggested; rows > 0) {
        reasons << QObject::tr("Suggested matches are waiting for your decision: %1 of %2, and %3 of %4.")
                       .arg(countedRows(rows), summary.step.inWords(Side::Primary),
                            grouped(summary.tables.secondary->suggested), summary.step.inWords(Side::Secondary));
    }
    if (summary.step.seeksNames() && summary.similarNames->names > 0) {
        reasons << counted(
                       summary.similarNames->names,
                       QObject::tr("%1 name is similar to one in %2. Its rows stay unmatched until you decide."),
                       QObject::tr("%1 names are similar to some in %2. Their rows stay unmatched until you decide."))
                       .arg(summary.step.inWords(Side::Secondary));
    }
    // To give many rows the same value is what a look-up is for.
    return summary.step.traits().usualDuplicates ? reasons : reasons + repeatsIn(summary);
}

QStringList findingsIn(const Summary& summary) {
    const Step& step = summary.step;
    const std::int64_t unmatched = summary.tables.primary.value_or(RowCounts()).unmatched;
    // In an update, most rows are meant to have no match.
    if (summary.findings.isEmpty() && step.matches() && !step.traits().carries() && unmatched > 0)
        return {
            QObject::tr("No match was found for %1 of %2.").arg(countedRows(unmatched), step.inWords(Side::Primary))};
    if (summary.findings.isEmpty())
        return {};
    QStringList sentences{summary.findings};
    for (const Side side : bothSides) {
        if (const std::int64_t leftOut = summary.tables[side].value_or(RowCounts()).outOfScope; leftOut > 0)
            sentences << QObject::tr("The scope left out %1 of %2.").arg(countedRows(leftOut), step.inWords(side));
    }
    return {sentences.join(' ')};
}

/// As an amount, or as a debit is part of a signed amount.
bool isReconciled(std::span<const Summary> steps, const Field& field) {
    return std::ranges::any_of(steps, [&](const Summary& summary) {
        return summary.step.traits().reconciles && std::ranges::any_of(bothSides, [&](Side side) {
                   const Field& amount = summary.summed[side].front()->field;
                   return amount.name == field.name || amount.madeFrom.contains(field.name);
               });
    });
}

/// The amounts that pass through a run unsummed, since "the control totals tie" would seem to vouch for them too.
QStringList amountsNotSummed(std::span<const Summary> steps) {
    QStringList names;
    for (const Summary& summary : steps) {
        for (std::size_t position = 0; position < summary.infos.primary.fields.size(); ++position) {
            const Field& field = summary.infos.primary.fields[position];
            const auto isIt = [&](const auto& total) { return total && total->position == position; };
            if (!stepIn(summary.infos.primary.path) && !summary.step.traits().groups && looksLikeAmount(field) &&
                !isReconciled(steps, field) && std::ranges::none_of(summary.summed.primary, isIt))
                names << quoted(field.name);
        }
    }
    names.removeDuplicates();
    return names;
}

QStringList assurancesOf(std::span<const Summary> steps) {
    const bool hasTotals = std::ranges::any_of(steps, [](const Summary& one) { return !one.step.totals.isEmpty(); });
    QStringList reasons{hasTotals ? QObject::tr("Every row is accounted for, and the control totals tie.")
                                  : QObject::tr("Every row is accounted for.")};
    if (const QStringList others = amountsNotSummed(steps); hasTotals && !others.isEmpty()) {
        constexpr qsizetype mostNamed = 3;
        reasons << QObject::tr("No control total was taken of %1.")
                       .arg(others.size() <= mostNamed
                                ? others.join(", ")
                                : QObject::tr("%1 and %2 more").arg(others.front(), grouped(others.size() - 1)));
    }
    std::int64_t agreeing = 0;
    for (const Summary& summary : steps) {
        for (const Side side : bothSides) {
            for (const TotalRow& row : summary.totalRowsOf(side))
                agreeing += std::ranges::count(row.totals, true, &StatedTotal::ties);
        }
    }
    if (agreeing > 0) {
        reasons << counted(agreeing, QObject::tr("%1 stated total agrees with its rows."),
                           QObject::tr("%1 stated totals agree with their rows."));
    }
    return reasons;
}

} // namespace

QString Judgement::title() const {
    if (verdict == Verdict::Attention)
        return QObject::tr("Needs attention");
    return verdict == Verdict::Ties ? QObject::tr("Ties") : QObject::tr("Differs");
}

QString Judgement::inWords() const {
    return QObject::tr("%1. %2").arg(title(), reasons.join(' '));
}

Judgement judgeRun(const Summary& step) {
    return judgeRun({&step, 1});
}

Judgement judgeRun(std::span<const Summary> steps) {
    const auto ofAllSteps = [&](QStringList (*reasonsIn)(const Summary&)) {
        QStringList reasons;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            for (const QString& reason : reasonsIn(steps[index]))
                reasons << Message{{.step = steps.size() > 1 ? std::optional(index) : std::nullopt}, reason}.located();
        }
        return reasons;
    };
    const QStringList differences = ofAllSteps(differencesIn);
    const QStringList concerns = ofAllSteps(concernsIn);
    const QStringList findings = ofAllSteps(findingsIn);
    if (!differences.isEmpty())
        return {Verdict::Differs, differences + concerns + findings};
    if (!concerns.isEmpty())
        return {Verdict::Attention, concerns + findings};
    return {Verdict::Ties, findings + assurancesOf(steps) + ofAllSteps(repeatsIn)};
}

} // namespace interfile
