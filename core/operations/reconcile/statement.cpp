#include "core/operations/reconcile/statement.h"

#include "core/base/wording.h"
#include "core/pipeline/accounts.h"

namespace interfile {
namespace {

Decimal less(Decimal left, Decimal right) {
    return exactSum(left, negated(right));
}

/// The amounts, which are the first control total, as the two tables are set against each other.
class Figures {
public:
    Figures(const Pipeline& pipeline, const ReconciledTallies& tallies)
        : step_(pipeline.step), accounts_(pipeline.summary.accounts), tallies_(tallies),
          reversesSign_(step_.traits().reversesSign),
          totals_(signedSums({*accounts_.front().sumsInScope.front(), *accounts_.back().sumsInScope.front()})) {}

    Statement openItems() const {
        const QString secondary = step_.titleOf(Side::Secondary);
        Statement statement{QObject::tr("Open items"),
                            {step_.titleOf(Side::Primary),
                             reversesSign_ ? QObject::tr("%1, sign reversed").arg(secondary) : secondary,
                             QObject::tr("Difference")}};
        const auto add = [&](const QString& label, PerSide<Decimal> sums, bool isTotal) {
            statement.lines.push_back(
                {label,
                 {shown(sums.primary), shown(sums.secondary), shown(less(sums.primary, sums.secondary))},
                 isTotal});
        };
        add(step_.scope == Scope() ? QObject::tr("Total") : QObject::tr("Total in scope"), totals_, true);
        add(withRows(QObject::tr("Less matched"), tallies_.matched), sumsOf(tallies_.matched), false);
        if (tallies_.suggested.lines > 0)
            add(withRows(QObject::tr("Less suggested"), tallies_.suggested), sumsOf(tallies_.suggested), false);
        add(withRows(QObject::tr("Open"), tallies_.open), sumsOf(tallies_.open), true);
        return statement;
    }

    /// From the open rows and the field `difference` alone.
    Statement explanation() const {
        const PerSide<Decimal> open = sumsOf(tallies_.open);
        std::vector<std::pair<QString, Decimal>> parts{
            {QObject::tr("Open in %1").arg(step_.inWords(Side::Primary)), open.primary},
            {QObject::tr("Less open in %1").arg(step_.inWords(Side::Secondary)), negated(open.secondary)}};
        if (tallies_.matched.difference.units != 0)
            parts.emplace_back(QObject::tr("Differences within matches"), tallies_.matched.difference);
        if (tallies_.suggested.difference.units != 0)
            parts.emplace_back(QObject::tr("Differences within suggested matches"), tallies_.suggested.difference);
        Statement statement{QObject::tr("The difference explained"), {QObject::tr("Amount")}};
        Account account{
            .whole = {QObject::tr("%1 less %2").arg(step_.titleOf(Side::Primary), step_.inWords(Side::Secondary)),
                      0,
                      {difference()}}};
        statement.lines.push_back({account.whole.label, {shown(difference())}, true});
        for (const auto& [label, amount] : parts) {
            account.parts.push_back({label, 0, {amount}});
            statement.lines.push_back({label, {shown(amount)}});
        }
        checkAccountsTie({account}, {step_.traits().amount.primary});
        statement.lines.push_back({QObject::tr("Unexplained"), {shown(*account.difference().sums.front())}, true});
        return statement;
    }

    QString inWords() const {
        const auto amount = [this](Decimal number) { return withThousandsMarks(toQString(plainText(shown(number)))); };
        const PerSide<Tally>& open = tallies_.open.rows;
        QStringList sentences{tallies_.open.lines == 0
                                  ? QObject::tr("No row is open.")
                                  : QObject::tr("%1 of %2 and %3 of %4 are still open.")
                                        .arg(countedRows(open.primary.rows()), step_.inWords(Side::Primary),
                                             grouped(open.secondary.rows()), step_.inWords(Side::Secondary))};
        if (difference().units != 0)
            sentences << QObject::tr("The totals differ by %1.").arg(amount(magnitude(difference())));
        if (tallies_.matched.difference.units != 0)
            sentences
                << QObject::tr("Matched rows differ by %1 in all.").arg(amount(magnitude(tallies_.matched.difference)));
        sentences << tallies_.decisions.inWords();
        return sentences.join(' ').trimmed();
    }

private:
    PerSide<Decimal> signedSums(PerSide<Decimal> sums) const {
        return {sums.primary, reversesSign_ ? negated(sums.secondary) : sums.secondary};
    }
    PerSide<Decimal> sumsOf(const ReconciledTallies::Group& group) const {
        return signedSums({*group.rows.primary.sums().front(), *group.rows.secondary.sums().front()});
    }
    Decimal difference() const { return less(totals_.primary, totals_.secondary); }
    /// With the places of the totals, so that a zero is 0.00.
    Decimal shown(Decimal amount) const { return rescaled(amount, difference().scale).value_or(amount); }
    static QString withRows(const QString& label, const ReconciledTallies::Group& group) {
        return QObject::tr("%1 (%2 and %3 rows)")
            .arg(label, grouped(group.rows.primary.rows()), grouped(group.rows.secondary.rows()));
    }

    const Step& step_;
    const std::vector<Account>& accounts_;
    const ReconciledTallies& tallies_;
    bool reversesSign_;
    PerSide<Decimal> totals_;
};

Statement matchesByRule(const ReconciledTallies& tallies) {
    const QStringList names{
        QObject::tr("Same reference and amount"), QObject::tr("Same amount"),      QObject::tr("Sum of a batch"),
        QObject::tr("Within the tolerance"),      QObject::tr("Only combination"), QObject::tr("By hand")};
    Statement statement{QObject::tr("Matches by rule"), {QObject::tr("Matched"), QObject::tr("Suggested")}};
    for (const auto& [rule, counts] : tallies.byRule)
        statement.lines.push_back({names[static_cast<qsizetype>(rule)], {Decimal{counts[0]}, Decimal{counts[1]}}});
    return statement;
}

} // namespace

void concludeReconciliation(Pipeline& pipeline, const ReconciledTallies& tallies) {
    std::vector<std::pair<QString, const ReconciledTallies::Group*>> groups{{QObject::tr("Matched"), &tallies.matched},
                                                                            {QObject::tr("Open"), &tallies.open}};
    if (tallies.suggested.lines > 0)
        groups.emplace(groups.begin() + 1, QObject::tr("Suggested"), &tallies.suggested);
    for (const Side side : bothSides) {
        std::vector<Account::Line> parts;
        parts.reserve(groups.size());
        for (const auto& [label, group] : groups)
            parts.push_back({label, group->rows[side].rows(), group->rows[side].sums()});
        RowCounts& counts = pipeline.accountFor(side, parts);
        counts.matched = tallies.matched.rows[side].rows();
        counts.suggested = tallies.suggested.rows[side].rows();
        counts.unmatched = tallies.open.rows[side].rows();
    }
    std::vector<Account::Line> lines;
    lines.reserve(groups.size() + 1);
    for (const auto& [label, group] : std::span(groups).first(groups.size() - 1))
        lines.push_back(pairedPart(label, group->lines, {&group->rows.primary, &group->rows.secondary}, pipeline.plan));
    for (const Side side : bothSides)
        lines.push_back(lineFrom(QObject::tr("Open in %1").arg(pipeline.step.inWords(side)), tallies.open.rows[side],
                                 side, pipeline.plan));
    pipeline.explainResult(lines);

    const Figures figures(pipeline, tallies);
    Summary& summary = pipeline.summary;
    summary.statements = {figures.openItems(), figures.explanation()};
    if (!tallies.byRule.empty())
        summary.statements.push_back(matchesByRule(tallies));
    summary.findings = figures.inWords();
    summary.decisions = tallies.decisions;
}

} // namespace interfile
