#include "ui/document/readiness.h"

#include "core/base/wording.h"

namespace interfile {
namespace {

QString tableObstacle(const Findings& found, Side side) {
    const PerSide<QString> missing{QObject::tr("Open a primary table."), QObject::tr("Open a secondary table.")};
    const PerSide<QString> unnamed{QObject::tr("The primary table"), QObject::tr("The secondary table")};
    if (found.step.tables[side].path.isEmpty())
        return found.step.gathers() ? QObject::tr("Add the files to append.") : missing[side];
    if (found.step.gathers() && found.opening[side].failure())
        return QObject::tr("Some of the files cannot be read.");
    if (found.opening[side].isPending() &&
        (found.step.gathers() ? found.step.stepsRead().empty() : !stepIn(found.step.tables[side].path)))
        return QObject::tr("The tables are being opened.");
    return found.opening[side].failure() || found.survey[side].failure()
               ? QObject::tr("%1 cannot be read.")
                     .arg(found.step.names[side].isEmpty() ? unnamed[side] : found.step.names[side])
               : QString();
}

QString planObstacle(const Findings& found) {
    if (!found.differences().empty())
        return QObject::tr("Choose what to do where the files differ.");
    if (hasDrifted(found))
        return QObject::tr("Deal with the changes since the job was saved.");
    if (found.preparing.failure())
        return QObject::tr("Fix the problem with the tables' fields or the scope.");
    if (!found.plan.value() && found.step.stepsRead().empty())
        return QObject::tr("The tables are being prepared.");
    if (const Traits traits = found.step.traits(); found.step.lacksCriteria()) {
        if (traits.reconciles)
            return QObject::tr("Choose the amounts to match on.");
        return traits.matches()  ? QObject::tr("Choose a key to match on.")
               : traits.stacks() ? QObject::tr("Choose a key to merge on.")
               : traits.groups   ? QObject::tr("Choose a field to group by.")
                                 : QObject::tr("Choose a field to sort by.");
    }
    if (!found.plan.value() || found.plan.value()->problems.empty())
        return {};
    switch (found.plan.value()->problems.front().topic) {
    case Problem::Topic::Keys:
        return QObject::tr("Fix the problem with the key.");
    case Problem::Topic::Structure:
        return QObject::tr("Choose what to do where the fields differ.");
    case Problem::Topic::Operation:
        return QObject::tr("Fix the problem with the options.");
    case Problem::Topic::Output:
        return QObject::tr("Fix the problem with the output.");
    }
    return {};
}

QString rowObstacle(const Findings& found, Side side) {
    const QString table = capitalized(found.step.inWords(side));
    const OrderSurvey* survey = found.survey[side].value();
    if (survey && survey->counts.rejected > 0 && found.step.rejectsPath.isEmpty())
        return QObject::tr("%1 has bad rows. Set them aside to go on.").arg(table);
    if (survey && survey->rowsOutOfOrder > 0 && found.step.needsOrder() && !found.step.presort[side])
        return QObject::tr("%1 is out of order. Tick Presort to go on.").arg(table);
    return {};
}

template <typename Check>
QString firstOfBothSides(const Findings& found, Check check) {
    const QString primary = check(found, Side::Primary);
    return primary.isEmpty() && found.step.sides().size() > 1 ? check(found, Side::Secondary) : primary;
}

std::optional<Message> causeIn(const Findings& found) {
    for (const Failure* failure :
         {found.opening.primary.failure(), found.opening.secondary.failure(), found.preparing.failure()}) {
        if (failure)
            return failure->messages().front();
    }

    if (const Plan* plan = found.plan.value(); plan && !plan->problems.empty() && !found.step.lacksCriteria())
        return plan->problems.front().message;
    if (const Failure* failure = found.foreseenFailure())
        return failure->messages().front();
    return {};
}

} // namespace

QString whyNotReady(const Findings& found) {
    QString reason = firstOfBothSides(found, tableObstacle);
    if (reason.isEmpty())
        reason = planObstacle(found);
    if (reason.isEmpty())
        reason = firstOfBothSides(found, rowObstacle);
    return reason;
}

std::optional<Obstacle> obstacleOf(const JobDocument& document, std::size_t index) {
    if (document.job().isUnused(index))
        return Obstacle{index, QObject::tr("No later step uses this step's result. Use it, or remove the step.")};
    const Findings& found = document.allFindings()[index];
    QString reason = whyNotReady(found);
    // No row may be set aside for a total that the user did not ask for.
    if (reason.isEmpty() && !found.step.rejectsPath.isEmpty() && document.hasTotalsOnTrial())
        reason = QObject::tr("The control totals are being checked.");
    // A file or a disk that failed the forecast may yet serve the run, which opens its tables afresh.
    if (reason.isEmpty() && found.foreseenFailure() && found.foreseenFailure()->kind() == Failure::Kind::Data)
        reason = QObject::tr("The run would stop.");
    return reason.isEmpty() ? std::nullopt : std::optional(Obstacle{index, reason, causeIn(found)});
}

std::optional<Obstacle> firstObstacle(const JobDocument& document, const OpenQuestions& questions) {
    if (questions.holdUpTheRun())
        return Obstacle{questions.current()->place.step.value_or(0),
                        QObject::tr("A question is waiting for your answer.")};
    for (std::size_t index = 0; index < document.job().steps.size(); ++index) {
        if (std::optional<Obstacle> obstacle = obstacleOf(document, index))
            return obstacle;
    }
    return {};
}

bool hasDrifted(const Findings& found) {
    const Failure* failure = found.preparing.failure();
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

std::optional<std::int64_t> expectedRows(const Findings& found) {
    if (const Summary* summary = found.summary())
        return summary->rowsWritten;
    if (!found.step.traits().stacks() || found.step.gathers())
        return {};
    std::int64_t rows = 0;
    for (const Side side : bothSides) {
        const OrderSurvey* survey = found.survey[side].value();
        if (!survey)
            return {};
        rows += survey->counts.takingPart();
    }
    return rows;
}

} // namespace interfile
