#include "app/cli/summary_text.h"

#include "app/cli/console.h"
#include "core/base/wording.h"
#include "core/job/command_words.h"
#include "core/job/fixes.h"
#include "core/pipeline/match_notes.h"
#include "core/report/verdict.h"
#include "core/table/decimal.h"

namespace interfile::cli {
namespace {

QString headline(const Summary& summary, const Job& job) {
    const QString rows = countedRows(summary.rowsWritten);
    if (job.isDryRun)
        return QObject::tr("The run would write %1.").arg(rows);
    if (job.output().path == standardStream)
        return QObject::tr("Wrote %1.").arg(rows);
    return QObject::tr("Wrote %1 to %2.").arg(rows, job.output().path);
}

/// Pads a column's cells on the left.
void alignRight(QList<QStringList>& lines, qsizetype column) {
    qsizetype width = 0;
    for (const QStringList& cells : lines)
        width = std::max(width, cells[column].size());
    for (QStringList& cells : lines)
        cells[column] = cells[column].rightJustified(width);
}

QString accountsAsText(const Summary& summary) {
    QList<QStringList> lines;
    if (!summary.step.totals.isEmpty())
        lines << QStringList{{}, QObject::tr("Rows")} + summary.step.totals;
    const auto add = [&lines](const QString& label, const Account::Line& line) {
        lines << QStringList{label, grouped(line.rows)};
        for (const std::optional<Decimal>& sum : line.sums)
            lines.back() << (sum ? toQString(plainText(*sum)) : QString());
    };
    for (const Account& account : summary.accounts) {
        add(account.side ? summary.infos[*account.side].place.table : QObject::tr("Result"), account.whole);
        for (const Account::Line& part : account.parts) {
            if (account.parts.size() > 1)
                add("  " + part.label, part);
        }
    }
    for (qsizetype column = 1; column < lines.front().size(); ++column)
        alignRight(lines, column);
    return aligned(lines);
}

QString statementAsText(const Statement& statement) {
    QList<QStringList> lines{QStringList{statement.title} + statement.columns};
    for (const auto& [label, figures, isTotal] : statement.lines) {
        lines << QStringList{(isTotal ? "" : "  ") + label};
        for (const std::optional<Decimal>& figure : figures)
            lines.back() << (figure ? withThousandsMarks(toQString(plainText(*figure))) : QString());
    }
    for (qsizetype column = 1; column < lines.front().size(); ++column)
        alignRight(lines, column);
    return '\n' + aligned(lines);
}

QStringList findingsAsText(const Summary& summary) {
    QStringList lines;
    std::ranges::transform(summary.statements, std::back_inserter(lines), statementAsText);
    if (summary.step.traits().compares() && summary.changes->changed > 0) {
        Statement byField{QObject::tr("Changes by field"), {QObject::tr("Cells")}};
        for (const auto& [name, cells] : summary.changes->fields)
            byField.lines.push_back({name, {Decimal{cells}}});
        lines << statementAsText(byField);
    }
    if (!lines.isEmpty())
        lines << QString();
    for (const auto& [alternative, rows] : summary.gains) {
        lines << QObject::tr("Hint: %1 more would match by %2. Try %3")
                     .arg(grouped(rows), alternative.inWords, optionInCommand(alternative.option));
    }
    return lines;
}

QStringList censusAsText(const KeyCensus& census, const Step& step) {
    constexpr std::size_t shownRepeats = 3;
    QStringList lines{QObject::tr("The keys are %1.").arg(census.relationship())};
    for (const KeyCensus::RepeatedKey& key :
         std::span(census.mostRepeated).first(std::min(census.mostRepeated.size(), shownRepeats))) {
        lines << QObject::tr("  %1 is on %2 of the primary and %3 of the secondary.")
                     .arg(quoted(key.label), countedRows(key.rows.primary), grouped(key.rows.secondary));
    }
    for (const KeyCensus::Hint& hint : census.hints) {
        lines << QObject::tr("Hint: %1 more would match by %2. Try %3")
                     .arg(grouped(hint.gain), hintInWords(hint), keyOptionsWith(hint.fixes, step));
    }
    std::ranges::transform(lines, lines.begin(), withVisibleControls);
    return lines;
}

QStringList stepAsText(const Summary& summary) {
    QStringList lines = QStringList{accountsAsText(summary)} + findingsAsText(summary);
    if (!summary.segments.empty()) {
        lines << QObject::tr("Segments read: %1 of %2.")
                     .arg(grouped(std::ranges::count_if(summary.segments, &SegmentUse::isRead)),
                          grouped(std::ssize(summary.segments)));
    }
    if (summary.census)
        lines << censusAsText(*summary.census, summary.step);
    if (summary.similarNames && summary.similarNames->rows > 0 && summary.step.suggestionsPath.isEmpty())
        lines << QObject::tr("Hint: %1 Try --suggestions similar.csv").arg(summary.similarNames->inWords());
    return lines;
}

} // namespace

QString summaryAsText(const JobSummary& summary) {
    QStringList lines{headline(summary.last(), summary.job)};
    for (std::size_t number = 1; const Summary& step : summary.steps) {
        if (summary.steps.size() > 1)
            lines << QString() << QObject::tr("Step %1: %2").arg(number++).arg(step.step.operation.name());
        lines << stepAsText(step);
    }
    lines << verdictAsText(judgeRun(summary.steps));
    return lines.join('\n');
}

QString verdictAsText(const Judgement& judgement) {
    return QObject::tr("Verdict: %1").arg(withVisibleControls(judgement.inWords()));
}

} // namespace interfile::cli
