#include "ui/document/job_document.h"

#include "core/formats/server/address.h"
#include "core/job/fixes.h"
#include "core/job/gathering_edits.h"
#include "core/operations/operations.h"
#include "ui/document/step_status.h"

#include <QDir>
#include <QFileInfo>

namespace interfile {

namespace {

constexpr QStringView defaultRejectsName = u"bad-rows.csv";

/// "a, b and c".
QString inOneList(QStringList items) {
    const QString last = items.takeLast();
    return items.isEmpty() ? last : JobDocument::tr("%1 and %2").arg(items.join(", "), last);
}

QString wholePath(const QString& path) {
    return isServerAddress(path) || stepIn(path) ? path : QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

/// Of those that differ, `likeliest` or else the first. Empty if all steps are the same.
std::optional<std::size_t> changedStep(const Job& before, const Job& after, std::size_t likeliest) {
    if (before.steps.size() != after.steps.size() || before.steps[likeliest] != after.steps[likeliest])
        return likeliest;
    const auto first = std::ranges::mismatch(before.steps, after.steps).in1;
    return first == before.steps.end() ? std::nullopt : std::optional<std::size_t>(first - before.steps.begin());
}

} // namespace

/// Holds the state on the other side of one edit. Undo and redo both exchange it for the present one, so that what the
/// document settles by itself after an edit becomes part of that edit.
class JobDocument::Change final : public QUndoCommand {
public:
    Change(const QString& text, JobDocument& document, State other, std::size_t shown)
        : QUndoCommand(text), document_(document), other_(std::move(other)),
          changed_(changedStep(document.job(), other_.job, shown)), toShow_(shown) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(document_.state_, other_);
        const std::size_t shown = std::exchange(toShow_, changed_).value_or(document_.current_);
        document_.current_ = std::min(shown, document_.job().steps.size() - 1);
        document_.derive();
    }

private:
    JobDocument& document_;
    State other_;
    std::optional<std::size_t> changed_;
    std::optional<std::size_t> toShow_;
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
    gathersFolder = gathersFolder && after.tables == before.tables && after.operation == before.operation;
    if (!before.structure.listsPairs())
        mapOmitsNames = !after.traits().carries();
}

JobDocument::JobDocument(QObject* parent)
    : QObject(parent), state_{{{plainStep()}}, {History()}}, derivation_([this] { derive(); }),
      totalTrials_(Priority::Foresight, tryTotals, [this] { derive(); }) {
    derive();
}

void JobDocument::showStep(std::size_t index) {
    if (index == current_ || index >= job().steps.size())
        return;
    emit leavingStep();
    current_ = index;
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

JobDocument::State JobDocument::stateOf(const Job& job) {
    State state{job};
    for (const Step& step : job.steps)
        state.histories.push_back({.presortIsChosen = step.presort, .mapOmitsNames = !step.traits().carries()});
    return state;
}

JobDocument::State JobDocument::stateAfter(const std::function<void(Job&)>& change) const {
    State next = state_;
    change(next.job);
    const std::vector<Step>& before = job().steps;
    std::vector<Step>& after = next.job.steps;
    // A new step may stand anywhere, and the others keep their own histories.
    std::size_t inserted = before.size();
    if (after.size() > before.size()) {
        const auto isAlike = [](const Step& one, const Step& other) {
            return one.operation == other.operation && one.key == other.key;
        };
        const auto place = std::ranges::mismatch(before, after, isAlike).in1 - before.begin();
        next.histories.emplace(next.histories.begin() + place);
        inserted = static_cast<std::size_t>(place);
    }
    next.histories.resize(after.size());
    for (std::size_t index = 0; index < std::min(before.size(), after.size()); ++index) {
        const std::size_t moved = index < inserted ? index : index + 1;
        next.histories[moved].follow(before[index], after[moved]);
    }
    next.defaultTotals.follow(job(), next.job);
    return next;
}

void JobDocument::edit(const QString& undoText, const std::function<void(Step&)>& change) {
    editJob(undoText, [&](Job& job) { change(job.steps[current_]); });
}

void JobDocument::editJob(const QString& undoText, const std::function<void(Job&)>& change) {
    push(undoText, stateAfter(change));
}

void JobDocument::push(const QString& undoText, State next, std::optional<std::size_t> shown) {
    // The text ends up in a menu, where an ampersand would mark a shortcut.
    if (next.job != job())
        undoStack_.push(
            new Change(QString(undoText).replace('&', "&&"), *this, std::move(next), shown.value_or(current_)));
}

void JobDocument::applyFix(const Fix& fix, const Place& place) {
    applyAs(tr("Apply Fix"), fix, place);
}

void JobDocument::applyAs(const QString& undoText, const Fix& fix, Place place) {
    showStep(place.step.value_or(current_));
    if (place.step.value_or(current_) != current_)
        return;
    if (fix.action == Fix::Action::SetAsideBadRows) {
        setBadRowsAside(true);
        return;
    }
    bool isApplied = false;
    place.step = current_;
    editJob(undoText, [&](Job& job) { isApplied = interfile::applyFix(job, fix, place); });
    if (!isApplied)
        emit fixNeedsChoice(fix, place);
}

void JobDocument::open(Side side, const QString& path, bool gathersFolder) {
    const bool isSaved = !stepIn(path) && !step().expected[side].empty();
    const TableSpec spec{wholePath(path), isSaved ? step().tables[side].options : ReadOptions()};
    if (spec == step().tables[side]) {
        reload();
        return;
    }
    State next = stateAfter([&](Job& job) {
        job.steps[current_].tables[side] = spec;
        if (!isSaved)
            job.steps[current_].expected[side].clear();
    });
    next.histories[current_].gathersFolder = gathersFolder;
    next.histories[current_].isNewFile[side] = !isSaved;
    push(tr("Open %1").arg(shownNameOf(path)), std::move(next));
}

void JobDocument::gather(const QStringList& paths, std::optional<Side> side) {
    emit leavingStep();
    QStringList whole;
    std::ranges::transform(paths, std::back_inserter(whole), wholePath);
    Step gathering = plainStep(Traits::Tables::Any);
    if (step().gathers()) {
        edit(tr("Add Tables"), [&](Step& step) { addTables(step, whole); });
    } else if (job().steps.size() == 1 && (!side || step().tables[otherSide(*side)].path.isEmpty())) {
        addTables(gathering, whole);
        push(tr("Append Tables"), stateOf({.steps = {gathering}, .resources = job().resources}), 0);
    } else {
        State next = state_;
        gatherBeforehand(next.job, current_, side.value_or(Side::Secondary), gathering.operation, whole);
        next.histories.emplace(next.histories.begin() + static_cast<std::ptrdiff_t>(current_));
        push(tr("Append Tables"), std::move(next));
    }
}

void JobDocument::appendToTable(Side side, const QString& path) {
    State next = state_;
    gatherWithTable(next.job, current_, side, plainStep(Traits::Tables::Any).operation, wholePath(path));
    next.histories.emplace(next.histories.begin() + static_cast<std::ptrdiff_t>(current_));
    push(tr("Append %1").arg(shownNameOf(path)), std::move(next), current_ + 1);
}

void JobDocument::addStep() {
    emit leavingStep();
    const auto lookUp =
        std::ranges::find_if(allOperations(), [](const AnyOperation& one) { return one->traits().looksUp; });
    push(tr("Add Step"), stateAfter([&](Job& job) { interfile::addStep(job, *lookUp); }), job().steps.size());
}

void JobDocument::removeStep() {
    emit leavingStep();
    State next = state_;
    interfile::removeStep(next.job, current_);
    next.histories.erase(next.histories.begin() + static_cast<std::ptrdiff_t>(current_));
    push(tr("Remove Step %1").arg(current_ + 1), std::move(next));
}

void JobDocument::openJob(const Job& job, const QString& undoText) {
    State next = stateOf(job);
    if (!job.steps.front().tables.primary.path.isEmpty())
        next.defaultTotals = DefaultTotals::none();
    push(undoText, std::move(next), 0);
}

void JobDocument::swapSides() {
    State next = state_;
    History& history = next.histories[current_];
    std::swap(history.presortIsChosen.primary, history.presortIsChosen.secondary);
    history.isNewFile = {};
    next.defaultTotals.withdrawFrom(next.job.steps[current_]);
    history.setAside = swapTables(next.job.steps[current_], history.setAside);
    const QStringList setAside = history.setAside.inWords;
    push(tr("Swap Tables"), std::move(next));
    if (!setAside.isEmpty()) {
        emit settingsDropped(tr("The swap has switched off what does not apply to the tables in their new places: %1. "
                                "Swap again to get it back.")
                                 .arg(inOneList(setAside)));
    }
}

void JobDocument::chooseOperation(const AnyOperation& operation) {
    const QString name = operation->wording().title;
    QStringList dropped;
    const auto& last = state_.histories[current_].lastSwitch;
    State next = stateAfter([&](Job& job) {
        Step& step = job.steps[current_];
        // The document sets these two by itself.
        const auto upToDate = [&](Step other) {
            other.totals = step.totals;
            other.presort = step.presort;
            return other;
        };
        if (last && last->first.operation.name() == operation.name() && upToDate(last->second) == step)
            step = upToDate(last->first);
        else
            dropped = switchOperation(step, operation);
    });
    next.histories[current_].lastSwitch = {step(), next.job.steps[current_]};
    push(tr("Choose %1").arg(name), std::move(next));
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

void JobDocument::derive() {
    QStringList notices;
    for (Job derived; derived != job();) {
        derived = job();
        findings_ = derivation_.of(derived, findings_);
        for (std::size_t index = 0; index < findings_.size(); ++index)
            notices += settle(index);
        if (derived == job())
            notices += state_.defaultTotals.update(state_.job, findings_, totalTrials_);
    }
    totalTrials_.sweep();
    // Copies, since a receiver may edit the job.
    const Findings now = findings();
    const Findings before = std::exchange(announced_, now);
    const bool isEdited = std::exchange(announcedJob_, job()) != job();
    const bool jobIsNew = std::exchange(announcedStep_, current_) != current_ || isEdited;
    bool planIsNew =
        jobIsNew || now.alignment != before.alignment || now.preparing != before.preparing || now.plan != before.plan;
    for (const Side side : bothSides) {
        if (now.opening[side] != before.opening[side] || now.shown[side] != before.shown[side]) {
            planIsNew = true;
            emit tableChanged(side);
        }
    }
    if (isEdited)
        emit edited();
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
    if (history.gathersFolder && found.isFolder(Side::Primary)) {
        history = {};
        switchOperation(step, plainStep(Traits::Tables::Any).operation);
        return {};
    }
    QStringList notices;
    for (const Side side : bothSides) {
        const bool isNew = found.opened[side] && std::exchange(history.isNewFile[side], false);
        if (isNew)
            state_.defaultTotals.withdrawFrom(step);
        if (const QStringList dropped = isNew ? forgetMissingFields(step, side, found.opened) : QStringList();
            !dropped.isEmpty()) {
            notices << tr("%1 lacks fields that the job named, so the job no longer has %2. Undo brings back the "
                          "earlier file with its settings.")
                           .arg(shownNameOf(step.tables[side].path), inOneList(dropped));
        }
        const OrderSurvey* survey = found.survey[side].value();
        if (!history.presortIsChosen[side] && (survey || !step.needsOrder()))
            step.presort[side] = step.needsOrder() && survey->rowsOutOfOrder > 0;
    }
    if (step.traits().carries() && found.opened.primary && found.opened.secondary &&
        std::exchange(history.mapOmitsNames, false) && step.structure.listsPairs())
        listPairsByName(step, found.opened);
    return notices;
}

} // namespace interfile
