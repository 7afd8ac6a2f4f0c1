#include "core/report/job_summary.h"

#include "core/base/wording.h"
#include "core/job/command_words.h"
#include "core/job/fixes.h"
#include "core/job/options.h"
#include "core/report/verdict.h"
#include "core/table/decimal.h"

#include <QJsonArray>

namespace interfile {
namespace {

QJsonObject tableToJson(const Summary& summary, Side side) {
    const RowCounts& counts = *summary.tables[side];
    const TableInfo& table = summary.infos[side];
    QJsonObject json = countsToJson(counts);
    if (table.place.side == Side::Primary)
        json["out_of_scope"] = qint64{counts.outOfScope};
    if (!summary.step.key.empty())
        json["blank_keys"] = qint64{counts.blankKeys};
    if (summary.step.matches()) {
        json["matched"] = qint64{counts.matched};
        json["unmatched"] = qint64{counts.unmatched};
    }
    if (side == Side::Primary && summary.step.seeksNames())
        json["matched_by_decision"] = qint64{summary.matchedByDecision};
    if (summary.step.traits().reconciles)
        json["suggested"] = qint64{counts.suggested};
    if (table.place.side == Side::Secondary && summary.step.matches())
        json["superseded"] = qint64{counts.superseded};
    QJsonArray conversions;
    for (std::size_t index = 0; index < table.conversions.size(); ++index) {
        conversions.append(QJsonObject{{"field", table.conversions[index].field},
                                       {"expression", table.conversions[index].expression},
                                       {"changed", qint64{counts.changedValues[index]}}});
    }
    if (!conversions.isEmpty())
        json["conversions"] = conversions;
    return json;
}

QJsonObject outputToJson(const Summary& summary) {
    QJsonObject json{{"rows", qint64{summary.rowsWritten}}};
    if (summary.changes) {
        json["changed"] = qint64{summary.changes->changed};
        json["unchanged"] = qint64{summary.changes->unchanged};
        json["added"] = qint64{summary.changes->added};
        if (summary.changes->removed)
            json["removed"] = qint64{*summary.changes->removed};
    }
    return json;
}

QJsonArray totalsToJson(const std::vector<Account>& accounts, const QStringList& fields) {
    QJsonArray json;
    for (const QString& field : fields) {
        QJsonObject total{{"field", field}};
        const auto index = static_cast<std::size_t>(json.size());
        const auto add = [&](const QString& name, const std::vector<std::optional<Decimal>>& sums) {
            if (index < sums.size() && sums[index])
                total[name] = toQString(plainText(*sums[index]));
        };
        for (const Account& account : accounts) {
            if (account.side) {
                add(sideWord(*account.side), account.sumsInScope);
                add(sideWord(*account.side) + "_out_of_scope", account.sumsOutOfScope);
            } else {
                add("output", account.whole.sums);
            }
        }
        json.append(total);
    }
    return json;
}

QJsonArray statedTotalsToJson(const Summary& summary) {
    QJsonArray json;
    for (const Side side : bothSides) {
        for (const TotalRow& row : summary.totalRowsOf(side)) {
            for (const StatedTotal& total : row.totals) {
                json.append(QJsonObject{{"table", row.place.table},
                                        {"line", qint64{row.place.line}},
                                        {"field", total.field},
                                        {"stated", toQString(plainText(total.stated))},
                                        {"sum", toQString(plainText(total.sum))},
                                        {"ties", total.ties}});
            }
        }
    }
    return json;
}

QJsonArray hintsToJson(const std::vector<KeyCensus::Hint>& hints, const Step& step) {
    QJsonArray json;
    for (const KeyCensus::Hint& hint : hints) {
        QStringList fields;
        QStringList options;
        for (const Fix& fix : hint.fixes) {
            fields << fix.field;
            options << fix.value;
        }
        json.append(QJsonObject{{"key", fields.join('|')},
                                {"option", options.join('|')},
                                {"gain", qint64{hint.gain}},
                                {"fix", keyOptionsWith(hint.fixes, step)}});
    }
    return json;
}

QJsonArray hintsToJson(const Summary& summary) {
    QJsonArray json = summary.census ? hintsToJson(summary.census->hints, summary.step) : QJsonArray();
    for (const auto& [alternative, rows] : summary.gains) {
        json.append(QJsonObject{
            {"option", alternative.option.name}, {"gain", qint64{rows}}, {"fix", optionInCommand(alternative.option)}});
    }
    return json;
}

QJsonObject statementToJson(const Statement& statement) {
    QJsonArray lines;
    for (const Statement::Line& line : statement.lines) {
        QJsonArray figures;
        for (const std::optional<Decimal>& figure : line.figures)
            figures.append(figure ? QJsonValue(toQString(plainText(*figure))) : QJsonValue());
        lines.append(QJsonObject{{"label", line.label}, {"figures", figures}});
    }
    return {{"title", statement.title}, {"columns", QJsonArray::fromStringList(statement.columns)}, {"lines", lines}};
}

void addFindings(QJsonObject& json, const Summary& summary) {
    QJsonArray statements;
    std::ranges::transform(summary.statements, std::back_inserter(statements), statementToJson);
    if (!statements.isEmpty())
        json["statements"] = statements;
    if (summary.changes && summary.sql.isEmpty()) {
        QJsonArray fields;
        for (const auto& [name, cells] : summary.changes->fields)
            fields.append(QJsonObject{{"field", name}, {"changed", qint64{cells}}});
        json["changes_by_field"] = fields;
    }
    if (const std::optional<WaitingNames>& waiting = summary.similarNames) {
        json["similar"] = QJsonObject{
            {"rows", qint64{waiting->rows}}, {"names", qint64{waiting->names}}, {"likely", qint64{waiting->likely}}};
    }
    if (const std::optional<DecisionCounts>& counts = summary.decisions) {
        json["decisions"] = QJsonObject{{"accepted", qint64{counts->accepted}},
                                        {"by_hand", qint64{counts->byHand}},
                                        {"as_likely", qint64{counts->asLikely}},
                                        {"rejected", qint64{counts->rejected}},
                                        {"unused", qint64{std::ssize(counts->unused)}}};
    }
}

QJsonObject keysToJson(const KeyCensus& census) {
    QJsonArray repeated;
    for (const KeyCensus::RepeatedKey& key : census.mostRepeated) {
        repeated.append(QJsonObject{{"key", key.label},
                                    {"primary", qint64{key.rows.primary}},
                                    {"secondary", qint64{key.rows.secondary}},
                                    {"rows_added", qint64{key.rowsAdded()}}});
    }
    return {
        {"relationship", census.relationship()}, {"rows_added", qint64{census.rowsAdded}}, {"most_repeated", repeated}};
}

QJsonArray filesToJson(const Summary& summary) {
    QJsonArray json;
    for (const auto& [path, read, inScope] : summary.files) {
        QJsonArray totals;
        for (qsizetype index = 0; const std::optional<Decimal>& sum : inScope.sums)
            totals.append(
                QJsonObject{{"field", summary.step.totals[index++]}, {"sum", toQString(plainText(sum.value()))}});
        json.append(QJsonObject{{"name", inScope.label}, {"read", qint64{read}}, {"totals", totals}});
    }
    return json;
}

QJsonObject stepToJson(const Summary& summary, const Judgement& judgement, bool isDryRun) {
    QJsonArray notes;
    for (const Message& note : summary.notes)
        notes.append(messageWithOptions(note, summary.step));

    QJsonObject json{{"operation", summary.step.operation.name()},
                     {"verdict", spell(judgement.verdict)},
                     {"verdict_reasons", QJsonArray::fromStringList(judgement.reasons)},
                     {"output", outputToJson(summary)},
                     {"notes", notes}};
    if (const QJsonArray stated = statedTotalsToJson(summary); !stated.isEmpty())
        json["stated_totals"] = stated;
    for (const Side side : summary.step.sides())
        json[sideWord(side)] = tableToJson(summary, side);
    if (!summary.files.empty())
        json["tables"] = filesToJson(summary);
    if (!summary.segments.empty()) {
        json["segments"] = QJsonObject{{"total", qint64{std::ssize(summary.segments)}},
                                       {"read", qint64{std::ranges::count_if(summary.segments, &SegmentUse::isRead)}}};
    }
    if (!summary.step.totals.isEmpty())
        json["totals"] = totalsToJson(summary.accounts, summary.step.totals);
    if (isDryRun)
        json["hints"] = hintsToJson(summary);
    addFindings(json, summary);
    if (!summary.sql.isEmpty())
        json["sql"] = summary.sql;
    if (summary.census)
        json["keys"] = keysToJson(*summary.census);
    return json;
}

} // namespace

QJsonObject countsToJson(const RowCounts& counts) {
    return {{"read", qint64{counts.read}},
            {"skipped", qint64{counts.skipped}},
            {"empty_lines", qint64{counts.emptyLines}},
            {"total_rows", qint64{counts.totalRowsSetAside()}},
            {"rejected", qint64{counts.rejected}}};
}

QJsonObject summaryToJson(const JobSummary& summary) {
    QJsonObject json = stepToJson(summary.last(), judgeRun(summary.steps), summary.job.isDryRun);
    QJsonArray steps;
    for (const Summary& step : summary.steps)
        steps.append(stepToJson(step, judgeRun(step), summary.job.isDryRun));
    if (steps.size() > 1)
        json["steps"] = steps;
    return json;
}

} // namespace interfile
