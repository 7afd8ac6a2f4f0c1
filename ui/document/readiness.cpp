#include "ui/document/readiness.h"

#include "ui/document/forecaster.h"
#include "ui/document/open_questions.h"
#include "ui/document/operation_wording.h"

namespace interfile {
namespace {

QString tableObstacle(const JobDocument& document, Side side) {
    const PerSide<QString> missing{QObject::tr("Open a primary table."), QObject::tr("Open a secondary table.")};
    const PerSide<QString> unreadable{QObject::tr("The primary table cannot be read."),
                                      QObject::tr("The secondary table cannot be read.")};
    if (document.openingState(side) == WorkState::Idle)
        return missing[side];
    if (document.openingState(side) == WorkState::Running)
        return QObject::tr("The tables are being opened.");
    return document.openingFailure(side) || document.surveyFailure(side) ? unreadable[side] : QString();
}

QString planObstacle(const JobDocument& document) {
    if (hasDrifted(document))
        return QObject::tr("Settle what has changed since the job was saved.");
    if (document.preparingFailure())
        return QObject::tr("Settle the problem with the tables' fields or the scope.");
    if (!document.plan())
        return QObject::tr("The tables are being prepared.");
    if (document.job().key.empty())
        return wordingOf(document.job().operation).keyRequest;
    if (document.plan()->problems.empty())
        return {};
    switch (document.plan()->problems.front().topic) {
    case Problem::Topic::Keys:
        return QObject::tr("Settle the problem with the key.");
    case Problem::Topic::Structure:
        return QObject::tr("Settle the differences in structure.");
    case Problem::Topic::Operation:
        return QObject::tr("Settle the problem with the operation's options.");
    case Problem::Topic::Output:
        return QObject::tr("Settle the problem with the output.");
    }
    return {};
}

QString rowObstacle(const JobDocument& document, Side side) {
    const PerSide<QString> unsorted{QObject::tr("The primary is out of order: tick Presort."),
                                    QObject::tr("The secondary is out of order: tick Presort.")};
    const PerSide<QString> bad{QObject::tr("The primary has bad rows: set them aside."),
                               QObject::tr("The secondary has bad rows: set them aside.")};
    const OrderSurvey* survey = document.survey(side);
    if (survey && survey->counts.rejected > 0 && document.job().rejectsPath.isEmpty())
        return bad[side];
    if (survey && survey->rowsOutOfOrder > 0 && document.job().needsOrder() && !document.job().presort[side])
        return unsorted[side];
    return {};
}

template <typename Check>
QString firstOfBothSides(const JobDocument& document, Check check) {
    const QString primary = check(document, Side::Primary);
    return primary.isEmpty() ? check(document, Side::Secondary) : primary;
}

} // namespace

QString whyNotReady(const JobDocument& document) {
    if (document.job().sides().size() < bothSides.size())
        return QObject::tr("Choose an operation.");
    QString reason = firstOfBothSides(document, tableObstacle);
    if (reason.isEmpty())
        reason = planObstacle(document);
    if (reason.isEmpty())
        reason = firstOfBothSides(document, rowObstacle);
    return reason;
}

QString whyNotReady(const JobDocument& document, const Forecaster& forecaster, const OpenQuestions& questions) {
    if (questions.holdUpTheRun())
        return QObject::tr("A question is waiting for your answer.");
    const QString reason = whyNotReady(document);
    // A file or a disk that failed the forecast may yet serve the run, which opens its tables afresh.
    const bool wouldStop = forecaster.failure() && forecaster.failure()->kind() == Failure::Kind::Data;
    return reason.isEmpty() && wouldStop ? QObject::tr("The run would stop.") : reason;
}

bool hasDrifted(const JobDocument& document) {
    const Failure* failure = document.preparingFailure();
    return failure && std::ranges::count(failure->messages().front().fixes, Fix::Action::AcceptDrift, &Fix::action) > 0;
}

std::vector<Message> problemsAbout(const JobDocument& document, Problem::Topic topic) {
    std::vector<Message> messages;
    if (const Plan* plan = document.plan()) {
        for (const Problem& problem : plan->problems) {
            if (problem.topic == topic && !problem.message.isQuestion)
                messages.push_back(problem.message);
        }
    }
    return messages;
}

std::optional<std::int64_t> expectedRows(const JobDocument& document, const Forecaster& forecaster) {
    if (const Summary* summary = forecaster.summary())
        return summary->rowsWritten;
    if (document.job().operation != Operation::Merge)
        return {};
    std::int64_t rows = 0;
    for (const Side side : bothSides) {
        const OrderSurvey* survey = document.survey(side);
        if (!survey)
            return {};
        rows += survey->counts.takingPart();
    }
    return rows;
}

} // namespace interfile
