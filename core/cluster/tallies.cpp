// Each row of an answer is one tally: its name, its count of rows, and an array of further figures as text.

#include "core/cluster/tallies.h"

#include "core/base/wording.h"
#include "core/job/options.h"
#include "core/pipeline/accounts.h"
#include "core/pipeline/match_notes.h"
#include "core/pipeline/repeated_key.h"
#include "core/table/decimal.h"

namespace interfile::cluster {
namespace {

QString tallyName(Side side, const QString& rows) {
    return sideWord(side) + ' ' + rows;
}

QString selectTally(const QString& name, const QStringList& figures, const QString& rows) {
    return sql("SELECT %1, count(*), ARRAY[%2]\nFROM %3", name, figures.isEmpty() ? QString("''") : figures.join(", "),
               rows);
}

QString countWhere(const QString& test) {
    return sql("CAST(count_if(%1) AS varchar)", test);
}

/// Each is a sum, followed by the most decimals that a value had if that is not given by its type.
QStringList sumsOf(const Tally::SummedFields& totals, std::span<const Value> cells) {
    QStringList sums;
    for (const auto& total : totals) {
        if (!total) {
            sums << "''";
            continue;
        }
        const Value number = numberIn(cells[total->position], total->field.format.number);
        sums << sql("CAST(sum(CAST(%1 AS decimal(38,%2))) AS varchar)", number.sql, QString::number(number.type.scale));
        if (!number.decimals.isEmpty())
            sums.back() += sql(" || ' ' || CAST(coalesce(max(%1), 0) AS varchar)", number.decimals);
    }
    return sums;
}

Decimal sumIn(const QString& figure) {
    const auto number = readNumber(figure.section(' ', 0, 0).toStdString(), {NumberFormat::Mark::Point});
    const Decimal sum = number ? number->value : Decimal();
    return figure.contains(' ') ? rounded(sum, figure.section(' ', 1).toInt()).value_or(sum) : sum;
}

QString selectFates(Side side, const Plan& plan, const StepSql& parts) {
    const TableSql& table = parts.tables[side];
    const QStringList& otherKey = parts.tables[otherSide(side)].key;
    const auto name = [side](Fate fate) { return literal(tallyName(side, spell(fate))); };
    const QString isMatched = R"("s".)" + otherKey.front() + " IS NOT NULL";
    QString fate = sql("IF(%1, %2, %3)", isMatched, name(Fate::Matched), name(Fate::Unmatched));
    if (side == Side::Secondary) {
        fate = sql("IF(%1, %2, %3)", plan.policy.alwaysSupersedes ? parts.isSpare : parts.isSpare + " AND " + isMatched,
                   name(Fate::Superseded), fate);
    }
    return selectTally(fate, sumsOf(plan.tableTotals[side], table.cells),
                       sql(R"(%1 AS "p" LEFT JOIN (SELECT DISTINCT %2 FROM %3) AS "s" ON %4 GROUP BY 1)", table.keyed,
                           otherKey.join(", "), parts.tables[otherSide(side)].keyed,
                           keysAreEqual(table.key, otherKey)));
}

/// Of an update, only those that change, before and after. Otherwise all, by the primary's and the secondary's sums.
QString selectPairs(const Step& step, const Plan& plan, const StepSql& parts) {
    const bool isUpdate = step.traits().carries();
    return selectTally(literal("pairs"),
                       sumsOf(plan.tableTotals.primary, parts.joinedCells.primary) +
                           (isUpdate ? sumsOf(plan.tableTotals.primary, parts.joinedResult)
                                     : sumsOf(plan.tableTotals.secondary, parts.joinedCells.secondary)),
                       sql("%1\nWHERE %2 AND %3", parts.joined, parts.isThere.primary, parts.isThere.secondary) +
                           (isUpdate ? " AND " + parts.isChanged : QString()));
}

/// The keys that the primary needs, and whose rows differ in a field that is added, each with a "label".
QString disagreeingKeys(const Plan& plan, const StepSql& parts, const QString& label) {
    const auto& [primary, secondary] = parts.tables;
    QStringList differences;
    for (std::size_t field = 0; field < plan.sources.secondary.size(); ++field) {
        if (plan.sources.primary[field])
            continue;
        const Value& cell = secondary.cells[*plan.sources.secondary[field]];
        differences << sql("count(DISTINCT %1) + max(IF(%1 IS NULL, 1, 0)) > 1",
                           hasText(cell) ? nullIfBlank(textOf(cell)) : cell.sql);
    }
    return sql(
        R"((SELECT %1 AS "label" FROM %2 AS "s" JOIN (SELECT DISTINCT %3 FROM %4) AS "p" ON %5 GROUP BY "s".%6 HAVING %7))",
        label, secondary.keyed, primary.key.join(", "), primary.keyed, keysAreEqual(primary.key, secondary.key),
        secondary.key.join(R"(, "s".)"), differences.join(" OR "));
}

/// The repeats that the plan forbids, with one of their keys.
QString selectRepeats(const Plan& plan, const StepSql& parts) {
    QStringList cells;
    for (const KeyField& part : plan.keys.secondary)
        cells << textOf(parts.tables.secondary.cells[part.position]);
    const QString label = sql("min(%1)", cells.join(" || ' / ' || "));
    if (plan.policy.mustAgreeIn.empty())
        return selectTally(literal("repeats"), {label}, parts.tables.secondary.keyed + " WHERE " + parts.isSpare);
    return selectTally(literal("repeats"), {R"(min("label"))"}, disagreeingKeys(plan, parts, label));
}

} // namespace

QString inputTalliesQuery(const Step& step, const Plan& plan, const StepSql& parts) {
    QStringList selections;
    for (const Side side : step.sides()) {
        const TableSql& table = parts.tables[side];
        QStringList counts{countWhere("NOT " + table.isInScope)};
        std::ranges::transform(table.changes, std::back_inserter(counts), countWhere);
        selections << selectTally(literal(tallyName(side, "read")), counts, table.read)
                   << selectTally(literal(tallyName(side, "in scope")),
                                  QStringList{countWhere(table.hasBlankKey)} +
                                      sumsOf(plan.tableTotals[side], table.cells),
                                  table.keyed);
        if (table.isInScope != "true" && !step.totals.isEmpty()) {
            selections << selectTally(literal(tallyName(side, "out of scope")),
                                      sumsOf(plan.tableTotals[side], table.cells),
                                      table.read + " WHERE NOT " + table.isInScope);
        }
        if (step.matches())
            selections << selectFates(side, plan, parts);
    }
    if (step.matches())
        selections << selectPairs(step, plan, parts);
    if (plan.policy.partners == MatchPolicy::Partners::Only || !plan.policy.mustAgreeIn.empty())
        selections << selectRepeats(plan, parts);
    return parts.queries.before(selections.join("\nUNION ALL\n"));
}

QString resultTallyQuery(const Plan& plan, const StepSql& parts, const QString& relation) {
    return selectTally(literal("result"), sumsOf(plan.resultTotals, parts.resultCells), relation);
}

void Tallies::add(const QJsonArray& rows) {
    for (const QJsonValue row : rows)
        rows_[row[0].toString()] = {row[1].toInteger(), row[2].toVariant().toStringList()};
}

Tally Tallies::tally(const QString& name, const Tally::SummedFields& totals, std::size_t first) const {
    const Row row = rows_[name];
    Tally::Sums sums;
    for (const auto& total : totals) {
        const QString figure = row.figures.value(static_cast<qsizetype>(first) + std::ssize(sums));
        sums.push_back(total ? std::optional(sumIn(figure)) : std::nullopt);
    }
    return {row.count, sums};
}

void Tallies::refuseRepeatedKeys(const Step& step, const Place& secondary) const {
    if (const Row repeats = rows_["repeats"]; repeats.count > 0) {
        throw Failure(Failure::Kind::Data,
                      repeatedKeyMessage(step, secondary, repeats.figures.value(0), QObject::tr("another row")));
    }
}

void Tallies::countTables(const Step& step, Summary& summary) const {
    for (const Side side : step.sides()) {
        const QString read = tallyName(side, "read");
        const auto rowsThatAre = [&](Fate fate) { return rows_[tallyName(side, spell(fate))].count; };
        RowCounts counts{.read = rows_[read].count,
                         .outOfScope = figure(read, 0),
                         .blankKeys = figure(tallyName(side, "in scope"), 0),
                         .matched = rowsThatAre(Fate::Matched),
                         .unmatched = rowsThatAre(Fate::Unmatched),
                         .superseded = rowsThatAre(Fate::Superseded)};
        while (counts.changedValues.size() < summary.infos[side].conversions.size())
            counts.changedValues.push_back(figure(read, 1 + std::ssize(counts.changedValues)));
        summary.tables[side] = counts;
    }
    const std::int64_t pairs = rows_["pairs"].count;
    if (step.traits().carries())
        summary.changes = {pairs, summary.tables.primary->matched - pairs, summary.tables.secondary->unmatched};
    if (step.matches())
        std::ranges::copy(notesOnMatching(step, summary, pairs), std::back_inserter(summary.notes));
}

void Tallies::makeAccounts(const Step& step, const Plan& plan, Summary& summary) const {
    PerSide<Tally> inScope;
    FateTallies fates;
    for (const Side side : step.sides()) {
        const Tally::SummedFields& totals = plan.tableTotals[side];
        inScope[side] = tally(tallyName(side, "in scope"), totals, 1);
        for (const Fate fate : {Fate::Matched, Fate::Unmatched, Fate::Superseded})
            fates.byFate[side].at(static_cast<std::size_t>(fate)) = tally(tallyName(side, spell(fate)), totals);
        fates.paired[side] = tally("pairs", totals, side == Side::Primary ? 0 : totals.size());
        const Tally outOfScope(summary.tables[side]->outOfScope, tally(tallyName(side, "out of scope"), totals).sums());
        summary.accounts.push_back(tableAccount(side, *summary.tables[side], inScope[side], outOfScope,
                                                step.matches() ? partsOfTable(side, *summary.tables[side], fates, {})
                                                               : partsOfTable(inScope[side])));
    }
    const Tally written = tally("result", plan.resultTotals);
    Account result{{}, {QObject::tr("Rows written"), written.rows(), written.sums()}};
    if (step.traits().carries())
        result.parts = updatedParts(plan, fates, fates.paired.primary,
                                    tally("pairs", plan.tableTotals.primary, plan.resultTotals.size()));
    else if (step.matches())
        result.parts = joinedParts(step, plan, fates);
    else
        result.parts =
            stackedParts(step, plan, {&inScope.primary, step.sides().size() == 2 ? &inScope.secondary : nullptr});
    summary.rowsWritten = written.rows();
    summary.accounts.push_back(result);
    checkAccountsTie(summary.accounts, step.totals);
}

} // namespace interfile::cluster
