#include "ui/document/job_document.h"

#include "core/formats/server/address.h"
#include "core/job/fixes.h"

#include <QFileInfo>

namespace interfile {

namespace {

constexpr QStringView defaultRejectsName = u"bad-rows.csv";

/// "a, b and c".
QString inOneList(QStringList items) {
    const QString last = items.takeLast();
    return items.isEmpty() ? last : JobDocument::tr("%1 and %2").arg(items.join(", "), last);
}

} // namespace

/// Holds the state on the other side of one edit. Undo and redo both exchange it for the present one, so that what the
/// document settles by itself after an edit becomes part of that edit.
class JobDocument::Change final : public QUndoCommand {
public:
    Change(const QString& text, JobDocument& document, State other)
        : QUndoCommand(text), document_(document), other_(std::move(other)) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(document_.state_, other_);
        document_.derive();
    }

private:
    JobDocument& document_;
    State other_;
};

void JobDocument::History::follow(const Step& before, Step& after) {
    for (const Side side : bothSides) {
        bool& isChosen = presortIsChosen[side];
        isChosen = isChosen || after.presort[side] != before.presort[side];
        // A tick of the user's outlasts the key. A refusal was about this order only.
        if (after.key != before.key || after.tables[side] != before.tables[side])
            isChosen = after.presort[side] = isChosen && after.presort[side];
        if (after.tables[side].path != before.tables[side].path)
            setAside = {};
        isNewFile[side] = isNewFile[side] && after.tables[side] == before.tables[side];
    }
    if (!listsPairs(before))
        mapOmitsNames = !after.traits().carries();
}

JobDocument::JobDocument(QObject* parent)
    : QObject(parent), state_{{{plainStep()}}, {History()}}, derivation_([this] { derive(); }) {
    derive();
}

Job JobDocument::jobToRun() const {
    Job running = job();
    for (std::size_t index = 0; Step & step : running.steps) {
        for (const Side side : bothSides) {
            step.presort[side] |= step.needsOrder() && !state_.histories[index].presortIsChosen[side] &&
                                  findings_[index].survey[side].isPending();
        }
        ++index;
    }
    return running;
}

JobDocument::State JobDocument::edited(const std::function<void(Job&)>& change) const {
    State next = state_;
    change(next.job);
    next.histories.resize(next.job.steps.size());
    for (std::size_t index = 0; index < std::min(job().steps.size(), next.job.steps.size()); ++index)
        next.histories[index].follow(job().steps[index], next.job.steps[index]);
    return next;
}

void JobDocument::edit(const QString& undoText, const std::function<void(Step&)>& change) {
    editJob(undoText, [&](Job& job) { change(job.steps[current_]); });
}

void JobDocument::editJob(const QString& undoText, const std::function<void(Job&)>& change) {
    push(undoText, edited(change));
}

void JobDocument::push(const QString& undoText, State next) {
    // The text ends up in a menu, where an ampersand would mark a shortcut.
    if (next.job != job())
        undoStack_.push(new Change(QString(undoText).replace('&', "&&"), *this, std::move(next)));
}

void JobDocument::applyFix(const Fix& fix, const Place& place) {
    if (fix.action == Fix::Action::SetAsideBadRows)
        setBadRowsAside(true);
    else
        applyAs(tr("Apply Fix"), fix, place);
}

void JobDocument::applyAs(const QString& undoText, const Fix& fix, Place place) {
    bool isApplied = false;
    place.step = current_;
    editJob(undoText, [&](Job& job) { isApplied = interfile::applyFix(job, fix, place); });
    if (!isApplied)
        emit fixNeedsChoice(fix, place);
}

void JobDocument::openFile(Side side, const QString& path) {
    const bool isSaved = !step().expected[side].empty();
    const TableSpec spec{isServerAddress(path) || stepIn(path) ? path : QFileInfo(path).absoluteFilePath(),
                         isSaved ? step().tables[side].options : ReadOptions()};
    if (spec == step().tables[side]) {
        reload();
        return;
    }
    State next = edited([&](Job& job) { job.steps[current_].tables[side] = spec; });
    next.histories[current_].isNewFile[side] = !isSaved;
    push(tr("Open %1").arg(tableNameOf(path)), std::move(next));
}

void JobDocument::openJob(const Job& job, const QString& undoText) {
    State next{job};
    for (const Step& step : job.steps)
        next.histories.push_back({.presortIsChosen = step.presort, .mapOmitsNames = !step.traits().carries()});
    push(undoText, std::move(next));
}

void JobDocument::swapSides() {
    State next = state_;
    History& history = next.histories[current_];
    std::swap(history.presortIsChosen.primary, history.presortIsChosen.secondary);
    history.isNewFile = {};
    history.setAside = swapTables(next.job.steps[current_], history.setAside);
    const QStringList setAside = history.setAside.inWords;
    push(tr("Swap Tables"), std::move(next));
    if (!setAside.isEmpty()) {
        emit settingsDropped(tr("The swap has set aside what does not apply on a table's new side: %1. Swap again to "
                                "get it back.")
                                 .arg(inOneList(setAside)));
    }
}

void JobDocument::chooseOperation(const AnyOperation& operation) {
    const QString name = operation->wording().title;
    QStringList dropped;
    edit(tr("Choose %1").arg(name), [&](Step& step) { dropped = switchOperation(step, operation); });
    if (!dropped.isEmpty()) {
        emit settingsDropped(tr("The job no longer has %1, which %2 does not offer. Undo brings that back.")
                                 .arg(inOneList(dropped), name));
    }
}

void JobDocument::reload() {
    derivation_.forgetTables();
    derive();
}

void JobDocument::setBadRowsAside(bool aside) {
    edit(aside ? tr("Set Bad Rows Aside") : tr("Stop at a Bad Row"),
         [&](Step& step) { step.rejectsPath = aside ? defaultRejectsName.toString() : QString(); });
}

std::int64_t JobDocument::rowsSurveyed(Side side) const {
    const Progress* progress = derivation_.progressOf({findings().rows(side), step().key});
    return progress ? progress->rowsHandled.load() : 0;
}

void JobDocument::derive() {
    QStringList notices;
    for (Job derived; derived != job();) {
        derived = job();
        findings_ = derivation_.of(derived, findings_);
        for (std::size_t index = 0; index < findings_.size(); ++index)
            notices += settle(index);
    }
    // Copies, since a receiver may edit the job.
    const Findings now = findings();
    const Findings before = std::exchange(announced_, now);
    const bool jobIsNew = std::exchange(announcedJob_, job()) != job();
    bool planIsNew = jobIsNew || now.preparing != before.preparing || now.plan != before.plan;
    for (const Side side : bothSides) {
        if (now.opening[side] != before.opening[side] || now.shown[side] != before.shown[side]) {
            planIsNew = true;
            emit tableChanged(side);
        }
    }
    if (jobIsNew)
        emit jobChanged();
    if (planIsNew)
        emit planChanged();
    for (const Side side : bothSides) {
        if (now.survey[side] != before.survey[side])
            emit surveyChanged(side);
    }
    if (now.forecast != before.forecast)
        emit forecastChanged();
    emit findingsChanged();
    for (const QString& notice : std::as_const(notices))
        emit settingsDropped(notice);
}

QStringList JobDocument::settle(std::size_t index) {
    Step& step = state_.job.steps[index];
    History& history = state_.histories[index];
    const Findings& found = findings_[index];
    QStringList notices;
    for (const Side side : bothSides) {
        const bool isNew = found.opened[side] && std::exchange(history.isNewFile[side], false);
        if (const QStringList dropped = isNew ? forgetMissingFields(step, side, found.opened) : QStringList();
            !dropped.isEmpty()) {
            notices << tr("%1 lacks fields that the job named, so the job no longer has %2. Undo brings back the "
                          "earlier file with its settings.")
                           .arg(tableNameOf(step.tables[side].path), inOneList(dropped));
        }
        const OrderSurvey* survey = found.survey[side].value();
        if (!history.presortIsChosen[side] && (survey || !step.needsOrder()))
            step.presort[side] = step.needsOrder() && survey->rowsOutOfOrder > 0;
    }
    if (step.traits().carries() && found.opened.primary && found.opened.secondary &&
        std::exchange(history.mapOmitsNames, false) && listsPairs(step))
        listPairsByName(step, found.opened);
    return notices;
}

} // namespace interfile
