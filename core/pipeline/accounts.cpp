#include "core/pipeline/accounts.h"

#include "core/base/wording.h"
#include "core/table/decimal.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

using Line = Account::Line;

/// Of one table's sums, those whose field goes into the result's summed field.
Tally::Sums inResult(Tally::Sums sums, Side side, const Plan& plan) {
    for (std::size_t total = 0; total < sums.size(); ++total) {
        const auto& summed = plan.resultTotals[total];
        if (!summed || !plan.sources[side][summed->position])
            sums[total].reset();
    }
    return sums;
}

/// For pairs, in which a field that both tables could fill is the primary's.
Tally::Sums sumsOfPairs(const Tally& primary, const Tally& secondary, const Plan& plan) {
    Tally::Sums sums = inResult(primary.sums(), Side::Primary, plan);
    const Tally::Sums others = inResult(secondary.sums(), Side::Secondary, plan);
    for (std::size_t total = 0; total < sums.size(); ++total)
        sums[total] = sums[total] ? sums[total] : others[total];
    return sums;
}

void addUnlessZero(std::vector<Line>& lines, const Line& line) {
    if (!line.isZero())
        lines.push_back(line);
}

} // namespace

Line Account::difference() const {
    Line rest{QObject::tr("Difference"), whole.rows, whole.sums};
    for (const Line& part : parts) {
        rest.rows -= part.rows;
        rest.sums = minus(rest.sums, part.sums);
    }
    return rest;
}

std::optional<Decimal> Summary::sumWritten(const QString& field) const {
    for (std::size_t total = 0; total < summedInResult.size(); ++total) {
        if (summedInResult[total] && isSameName(fields[summedInResult[total]->position].name, field))
            return accounts.back().whole.sums[total];
    }
    return std::nullopt;
}

Account tableAccount(Side side, const RowCounts& counts, const Tally& inScope, const Tally& outOfScope,
                     std::vector<Line> parts) {
    const Tally::Sums notSummed(inScope.sums().size());
    Account account{.side = side,
                    .whole = {QObject::tr("Rows read"), counts.read, plus(inScope.sums(), outOfScope.sums())},
                    .parts = std::move(parts),
                    .sumsInScope = inScope.sums(),
                    .sumsOutOfScope = counts.outOfScope > 0 ? outOfScope.sums() : Tally::Sums()};
    addUnlessZero(account.parts, {QObject::tr("Out of scope"), outOfScope.rows(), outOfScope.sums()});
    addUnlessZero(account.parts, {QObject::tr("Out of scope, with an unreadable value"),
                                  counts.outOfScope - outOfScope.rows(), notSummed});
    addUnlessZero(account.parts, {QObject::tr("Bad rows set aside"), counts.rejected, notSummed});
    return account;
}

std::vector<Line> partsOfTable(const Tally& inScope) {
    return {{QObject::tr("Into the result"), inScope.rows(), inScope.sums()}};
}

std::vector<Line> partsOfTable(Side side, const RowCounts& counts, const FateTallies& fates, const Tally& byDecision) {
    std::vector<Line> parts{{QObject::tr("Matched"), counts.matched, fates.of(side, Fate::Matched).sums()}};
    if (byDecision.rows() > 0) {
        parts = {{QObject::tr("Matched by the key"), counts.matched - byDecision.rows(),
                  minus(parts.front().sums, byDecision.sums())},
                 {QObject::tr("Matched by a decision"), byDecision.rows(), byDecision.sums()}};
    }
    parts.push_back({QObject::tr("Unmatched"), counts.unmatched, fates.of(side, Fate::Unmatched).sums()});
    addUnlessZero(parts,
                  {QObject::tr("Unused duplicates"), counts.superseded, fates.of(side, Fate::Superseded).sums()});
    return parts;
}

Line lineFrom(const QString& label, const Tally& tally, Side side, const Plan& plan) {
    return {label, tally.rows(), inResult(tally.sums(), side, plan)};
}

Line pairedPart(const QString& label, std::int64_t lines, const PerSide<const Tally*>& rows, const Plan& plan) {
    return {label, lines, sumsOfPairs(*rows.primary, *rows.secondary, plan)};
}

std::vector<Line> stackedParts(const Step& step, const Plan& plan, const PerSide<const Tally*>& inScope) {
    std::vector<Line> parts;
    for (const Side side : step.sides())
        parts.push_back(lineFrom(QObject::tr("From %1").arg(step.inWords(side)), *inScope[side], side, plan));
    return parts;
}

std::vector<Line> appendedParts(const Plan& plan, std::vector<Line> files) {
    for (Line& file : files)
        file.sums = inResult(file.sums, Side::Primary, plan);
    return files;
}

std::vector<Line> updatedParts(const Plan& plan, const FateTallies& fates, const Tally& beforeChange,
                               const Tally& afterChange) {
    const Line matched = lineFrom({}, fates.of(Side::Primary, Fate::Matched), Side::Primary, plan);
    const Line changed = lineFrom(QObject::tr("Changed"), beforeChange, Side::Primary, plan);
    std::vector<Line> parts{changed};
    addUnlessZero(parts, {QObject::tr("Changes to their values"), 0,
                          minus(inResult(afterChange.sums(), Side::Primary, plan), changed.sums)});
    parts.push_back({QObject::tr("Unchanged"), matched.rows - changed.rows, minus(matched.sums, changed.sums)});
    parts.push_back(
        lineFrom(QObject::tr("Kept without a match"), fates.of(Side::Primary, Fate::Unmatched), Side::Primary, plan));
    parts.push_back(lineFrom(QObject::tr("Added"), fates.of(Side::Secondary, Fate::Unmatched), Side::Secondary, plan));
    return parts;
}

std::vector<Line> joinedParts(const Step& step, const Plan& plan, const FateTallies& fates) {
    std::vector<Line> parts;
    if (plan.join.keepsPairs) {
        const Tally& matched = fates.of(Side::Primary, Fate::Matched);
        const Tally::Sums once = sumsOfPairs(matched, fates.of(Side::Secondary, Fate::Matched), plan);
        const Tally::Sums all = sumsOfPairs(fates.paired.primary, fates.paired.secondary, plan);
        parts.push_back({QObject::tr("Matched"), matched.rows(), once});
        addUnlessZero(parts, {QObject::tr("Added by duplicate keys"), fates.paired.primary.rows() - matched.rows(),
                              minus(all, once), true});
    }

    for (const Side side : bothSides) {
        if (plan.join.keepsUnmatched[side])
            parts.push_back(lineFrom(QObject::tr("Only in %1").arg(step.inWords(side)), fates.of(side, Fate::Unmatched),
                                     side, plan));
    }
    return parts;
}

void checkAccountsTie(const std::vector<Account>& accounts, const QStringList& totals) {
    for (const Account& account : accounts) {
        const Line difference = account.difference();
        if (difference.isZero())
            continue;
        QStringList gaps{countedRows(difference.rows)};
        for (std::size_t total = 0; total < difference.sums.size(); ++total) {
            gaps << QObject::tr("%1 in %2")
                        .arg(toQString(plainText(difference.sums[total].value_or(Decimal()))),
                             totals[static_cast<qsizetype>(total)]);
        }
        throw Failure(Failure::Kind::System,
                      Message{{.side = account.side},
                              QObject::tr("The run does not tie. %1 differ from their parts by %2.")
                                  .arg(account.whole.label, gaps.join(", "))});
    }
}

} // namespace interfile
