#include "ui/document/step_status.h"

#include "core/base/wording.h"
#include "core/formats/server/address.h"
#include "core/report/verdict.h"
#include "ui/document/readiness.h"

#include <QFileInfo>

namespace interfile {

namespace {

StepStatus statusOfForecast(const Findings& found, const Summary& summary) {
    const Judgement judgement = judgeRun(summary);
    StepStatus status{judgement.verdict == Verdict::Ties ? StepStatus::State::Ready : StepStatus::State::Doubtful,
                      grouped(summary.rowsWritten),
                      counted(summary.rowsWritten, QObject::tr("%1 row expected."), QObject::tr("%1 rows expected."))};
    if (const KeyCensus* census = found.step.matches() ? found.census() : nullptr) {
        status.brief =
            QObject::tr("%1 of %2")
                .arg(grouped(census->matched.primary), grouped(census->matched.primary + census->unmatched.primary));
        status.detail += ' ' + matchesInWords(found) + '.';
    }
    if (judgement.verdict != Verdict::Ties)
        status.detail += ' ' + judgement.inWords();
    return status;
}

} // namespace

QString matchesInWords(const Findings& found) {
    const Step& step = found.step;
    const Summary* summary = found.summary();
    if (summary && step.traits().compares()) {
        const ChangeCounts& counts = *summary->changes;
        return QObject::tr("%1 changed, %2 added, %3 removed")
            .arg(grouped(counts.changed), grouped(counts.added), grouped(*counts.removed));
    }
    if (summary && step.traits().reconciles) {
        const auto ofBoth = [&](std::int64_t RowCounts::*rows) {
            return grouped(*summary->tables.primary.*rows + *summary->tables.secondary.*rows);
        };
        return QObject::tr("%1 rows matched, %2 suggested, %3 open")
            .arg(ofBoth(&RowCounts::matched), ofBoth(&RowCounts::suggested), ofBoth(&RowCounts::unmatched));
    }
    const KeyCensus* census = step.matches() ? found.census() : nullptr;
    if (!census)
        return {};
    const QString name = step.names.primary.isEmpty() ? QObject::tr("primary") : step.names.primary;
    return QObject::tr("%1 of %2 %3 rows match")
        .arg(grouped(census->matched.primary), grouped(census->matched.primary + census->unmatched.primary), name);
}

QString shownNameOf(const QString& path) {
    const auto index = stepIn(path);
    return index ? nameOfResult(*index) : tableNameOf(path);
}

QString titleOfStep(const Step& step, std::size_t index) {
    constexpr qsizetype longestName = 24;
    const QStringList paths = step.tablePaths();
    QString name = stepIn(paths.back()) ? shownNameOf(paths.back()) : QFileInfo(tableNameOf(paths.back())).baseName();
    if (step.gathers() && paths.size() > 1)
        name = QObject::tr("%1 tables").arg(paths.size());
    if (name.size() > longestName)
        name = name.first(longestName - 1) + u'…';
    return QObject::tr("%1 %2 %3")
        .arg(QString::number(index + 1), step.operation->wording().title, withVisibleControls(name))
        .trimmed();
}

StepStatus statusOfStep(const JobDocument& document, std::size_t index) {
    using enum StepStatus::State;
    const Findings& found = document.allFindings()[index];
    if (const std::vector<Message> questions = questionsOf(found); !questions.empty())
        return {Asking, QObject::tr("has a question"), questions.front().located()};
    if (const std::optional<Obstacle> obstacle = obstacleOf(document, index); obstacle && !found.awaitsFiles()) {
        if (document.job().isUnused(index))
            return {Stopped, QObject::tr("not used"), obstacle->reason};
        if (!obstacle->cause)
            return {Waiting, QObject::tr("not ready"), obstacle->reason};
        return {obstacle->cause->isQuestion ? Asking : Stopped,
                obstacle->cause->isQuestion ? QObject::tr("has a question") : QObject::tr("has a problem"),
                obstacle->reason + ' ' + obstacle->cause->located()};
    }
    if (const Summary* summary = found.summary())
        return statusOfForecast(found, *summary);
    if (const Failure* failure = found.foreseenFailure())
        return {Stopped, QObject::tr("has a problem"), failure->messages().front().located()};
    if (found.awaitsTables() || found.forecast.isPending())
        return {Waiting, QObject::tr("counting…"), QObject::tr("Its rows are being counted.")};
    return {Waiting, QObject::tr("waiting"), QObject::tr("It is waiting for the result of an earlier step.")};
}

} // namespace interfile
