#include "ui/document/job_document.h"

#include "core/base/wording.h"
#include "core/cluster/cluster.h"
#include "core/formats/server/address.h"
#include "core/plan/drift.h"
#include "ui/document/operation_wording.h"
#include "ui/document/settled_types.h"

#include <QFileInfo>

namespace interfile {
namespace {

constexpr QStringView defaultRejectsName = u"bad-rows.csv";

PerSide<bool> only(Side side) {
    return {side == Side::Primary, side == Side::Secondary};
}

WorkState stateOf(const Task& task, bool hasResult, bool hasFailure) {
    if (task.isRunning())
        return WorkState::Running;
    if (hasFailure)
        return WorkState::Failed;
    return hasResult ? WorkState::Done : WorkState::Idle;
}

bool orderMayDiffer(const Job& left, const Job& right, Side side) {
    return left.key != right.key || left.tables[side] != right.tables[side];
}

/// Tables that will stay on their cluster may be far too large to fetch.
TableSpec specToShow(const Job& job, Side side) {
    return cluster::staysOnCluster(job) ? cluster::previewOf(job.tables[side]) : job.tables[side];
}

/// "a, b and c".
QString inOneList(QStringList items) {
    const QString last = items.takeLast();
    return items.isEmpty() ? last : JobDocument::tr("%1 and %2").arg(items.join(", "), last);
}

} // namespace

/// Holds the state on the other side of one edit. Undo and redo both exchange it for the present one, so that what the
/// document settles by itself after an edit becomes part of that edit.
class JobDocument::Step final : public QUndoCommand {
public:
    Step(const QString& text, JobDocument& document, State other)
        : QUndoCommand(text), document_(document), other_(std::move(other)) {}

    void undo() override { exchange(); }
    void redo() override { exchange(); }

private:
    void exchange() {
        std::swap(document_.state_, other_);
        document_.refresh();
    }

    JobDocument& document_;
    State other_;
};

JobDocument::JobDocument(QObject* parent) : QObject(parent) {
    connect(&preparation_, &TablePreparation::finished, this, [this] { refresh(); });
}

Job JobDocument::jobToRun() const {
    Job running = job();
    for (const Side side : bothSides) {
        if (running.needsOrder() && !state_.presortIsChosen[side] && surveyState(side) == WorkState::Running)
            running.presort[side] = true;
    }
    return running;
}

void JobDocument::edit(const QString& undoText, const std::function<void(Job&)>& change) {
    State next = state_;
    change(next.job);
    for (const Side side : bothSides) {
        bool& isChosen = next.presortIsChosen[side];
        isChosen = isChosen || next.job.presort[side] != job().presort[side];
        // A tick of the user's outlasts the key. A refusal was about this order only.
        if (orderMayDiffer(next.job, job(), side))
            isChosen = next.job.presort[side] = isChosen && next.job.presort[side];
        if (next.job.tables[side].path != job().tables[side].path)
            next.setAside = {};
    }
    if (!listsPairs(job()))
        next.mapOmitsNames = next.job.operation != Operation::Update;
    push(undoText, std::move(next));
}

void JobDocument::push(const QString& undoText, State next) {
    // The text ends up in a menu, where an ampersand would mark a shortcut.
    if (next.job != job())
        undoStack_.push(new Step(QString(undoText).replace('&', "&&"), *this, std::move(next)));
}

bool JobDocument::applyFix(const Fix& fix, std::optional<Side> side) {
    if (fix.action == Fix::Action::SetAsideBadRows) {
        setBadRowsAside(true);
        return true;
    }
    return applyAs(tr("Apply Fix"), fix, side);
}

void JobDocument::answer(const Fix& fix, std::optional<Side> side) {
    applyAs(tr("Answer Question"), fix, side);
}

bool JobDocument::applyAs(const QString& undoText, const Fix& fix, std::optional<Side> side) {
    bool isApplied = false;
    edit(undoText, [&](Job& job) { isApplied = interfile::applyFix(job, fix, side); });
    if (!isApplied)
        emit fixNeedsChoice(fix, side);
    return isApplied;
}

void JobDocument::openFile(Side side, const QString& path) {
    const bool isSaved = !job().expected[side].empty();
    const TableSpec spec{isServerAddress(path) ? path : QFileInfo(path).absoluteFilePath(),
                         isSaved ? job().tables[side].options : ReadOptions()};
    if (spec == job().tables[side]) {
        startOpening(side);
        refresh(only(side));
    } else {
        edit(tr("Open %1").arg(tableNameOf(path)), [&](Job& job) { job.tables[side] = spec; });
    }
    sides_[side].isNewFile = !isSaved;
}

void JobDocument::openJob(const Job& job) {
    push(tr("Open Job"), {job, job.presort, job.operation != Operation::Update});
}

void JobDocument::swapSides() {
    State next = state_;
    std::swap(next.presortIsChosen.primary, next.presortIsChosen.secondary);
    next.setAside = swapTables(next.job, state_.setAside);
    const QStringList setAside = next.setAside.inWords();
    push(tr("Swap Tables"), std::move(next));
    if (!setAside.isEmpty()) {
        emit settingsDropped(tr("The swap has set aside what does not apply on a table's new side: %1. Swap again to "
                                "get it back.")
                                 .arg(inOneList(setAside)));
    }
}

void JobDocument::chooseOperation(Operation operation) {
    const QString name = wordingOf(operation).name;
    QStringList dropped;
    edit(tr("Choose %1").arg(name), [&](Job& job) { dropped = switchOperation(job, operation); });
    if (!dropped.isEmpty()) {
        emit settingsDropped(tr("The job no longer has %1, which %2 does not offer. Undo brings that back.")
                                 .arg(inOneList(dropped), name));
    }
}

void JobDocument::reload() {
    for (const Side side : bothSides)
        startOpening(side);
    refresh({true, true});
}

void JobDocument::setBadRowsAside(bool aside) {
    edit(aside ? tr("Set Bad Rows Aside") : tr("Stop at a Bad Row"),
         [&](Job& job) { job.rejectsPath = aside ? defaultRejectsName.toString() : QString(); });
}

WorkState JobDocument::openingState(Side side) const {
    return stateOf(sides_[side].opening, opened(side) != nullptr, openingFailure(side) != nullptr);
}

// A survey is held back while the tables are being prepared, and dropped only if its rows turn out to have changed.
const OrderSurvey* JobDocument::survey(Side side) const {
    return isPreparing() ? nullptr : pointerTo(sides_[side].survey);
}

const Failure* JobDocument::surveyFailure(Side side) const {
    return isPreparing() ? nullptr : pointerTo(sides_[side].surveyFailure);
}

WorkState JobDocument::surveyState(Side side) const {
    if (isPreparing() && opened(side) && !job().key.empty())
        return WorkState::Running;
    return stateOf(sides_[side].surveying, survey(side) != nullptr, surveyFailure(side) != nullptr);
}

void JobDocument::refresh(PerSide<bool> openingIsNew) {
    for (const Side side : bothSides) {
        if (sides_[side].spec != specToShow(job(), side)) {
            startOpening(side);
            openingIsNew[side] = true;
        }
    }
    settleMap();
    preparation_.follow(job(), {opened(Side::Primary), opened(Side::Secondary)});
    const bool preparingIsNew = std::exchange(wasPreparing_, isPreparing()) != isPreparing();
    const PerSide<bool> rowsAreNew = renewRows();
    PerSide<bool> surveyIsNew;
    for (const Side side : bothSides) {
        surveyIsNew[side] = renewSurvey(side, rowsAreNew[side]) || preparingIsNew || openingIsNew[side];
        settlePresort(side);
    }
    const PerSide<SharedTable>& scoped = prepared().scoped;
    plan_ = scoped.primary && scoped.secondary ? std::optional(planJob(job(), scoped)) : std::nullopt;
    const bool suggestsAnew = rowsAreNew.primary || rowsAreNew.secondary || announced_.matches() != job().matches();
    if (suggestsAnew)
        startSuggesting();

    for (const Side side : bothSides) {
        if (std::exchange(sides_[side].announced, table(side)) != table(side) || openingIsNew[side])
            emit tableChanged(side);
    }
    if (std::exchange(announced_, job()) != job())
        emit jobChanged();
    emit planChanged();
    if (suggestsAnew || preparingIsNew)
        emit suggestionsChanged();
    for (const Side side : bothSides) {
        if (surveyIsNew[side])
            emit surveyChanged(side);
    }
}

void JobDocument::startOpening(Side side) {
    Findings& findings = sides_[side];
    findings.spec = specToShow(job(), side);
    findings.opened.reset();
    findings.openingFailure.reset();
    findings.isNewFile = false;
    findings.opening.abandon();
    findings.settling.abandon();
    if (findings.spec.path.isEmpty())
        return;
    findings.opening.start([spec = findings.spec, expected = job().expected[side],
                            side](const Context& context) { return openExpecting(spec, expected, side, context); },
                           [this, side](const Outcome<SharedTable>& outcome) { finishOpening(side, outcome); });
}

void JobDocument::finishOpening(Side side, const Outcome<SharedTable>& outcome) {
    Findings& findings = sides_[side];
    if (const auto* failure = std::get_if<Failure>(&outcome))
        findings.openingFailure = *failure;
    if (const auto* table = std::get_if<SharedTable>(&outcome)) {
        findings.opened = *table;
        startSettling(side);
    }
    QStringList dropped;
    if (findings.opened && std::exchange(findings.isNewFile, false))
        dropped = forgetMissingFields(state_.job, side, {opened(Side::Primary), opened(Side::Secondary)});
    refresh(only(side));
    if (!dropped.isEmpty()) {
        emit settingsDropped(tr("%1 lacks fields that the job named, so the job no longer has %2. Undo brings back the "
                                "earlier file with its settings.")
                                 .arg(tableNameOf(findings.spec.path), inOneList(dropped)));
    }
}

void JobDocument::startSettling(Side side) {
    sides_[side].settling.start(
        [table = opened(side)](const Context& context) { return retypedByAllRows(table, context.stop); },
        [this, side](const Outcome<SharedTable>& outcome) {
            // A table that cannot be read to its end says why in its own pane.
            if (const auto* table = std::get_if<SharedTable>(&outcome); table && *table) {
                sides_[side].opened = *table;
                refresh();
            }
        });
}

PerSide<bool> JobDocument::renewRows() {
    PerSide<bool> areNew;
    for (const Side side : bothSides) {
        Rows rows;
        if (prepared().scoped[side])
            rows = {table(side), side == Side::Primary ? job().scope : Scope()};
        else if (isPreparing() && sides_[side].rows.table == table(side))
            continue;
        areNew[side] = std::exchange(sides_[side].rows, rows) != rows;
    }
    return areNew;
}

void JobDocument::startSuggesting() {
    suggestions_.clear();
    suggesting_.abandon();
    if (!plan_)
        return;
    suggesting_.start(
        [tables = prepared().scoped, purpose = job().matches() ? Purpose::Matching : Purpose::Stacking](
            const Context& context) { return suggestKeys(*tables.primary, *tables.secondary, purpose, context); },
        [this](Outcome<std::vector<KeySuggestion>> outcome) {
            // A table that cannot be sampled says why in its own pane.
            if (auto* suggestions = std::get_if<std::vector<KeySuggestion>>(&outcome))
                suggestions_ = std::move(*suggestions);
            emit suggestionsChanged();
        });
}

bool JobDocument::renewSurvey(Side side, bool rowsAreNew) {
    if (isPreparing() && !rowsAreNew)
        return false;
    Findings& findings = sides_[side];
    const SharedTable table = prepared().scoped[side];
    Key key;
    if (table && !job().key.empty()) {
        auto resolved = attempt([&] { return resolveKey(job().key, table->info); });
        if (auto* found = std::get_if<Key>(&resolved))
            key = std::move(*found);
    }
    const std::vector<KeyPart> parts = key.empty() ? std::vector<KeyPart>() : job().key;
    if (!rowsAreNew && parts == findings.key)
        return false;

    findings.key = parts;
    findings.survey.reset();
    findings.surveyFailure.reset();
    findings.surveying.abandon();
    if (!key.empty())
        findings.surveying.start([table, key](const Context& context) { return surveyOrder(*table, key, context); },
                                 [this, side](const Outcome<OrderSurvey>& outcome) { finishSurvey(side, outcome); });
    return true;
}

void JobDocument::finishSurvey(Side side, const Outcome<OrderSurvey>& outcome) {
    Findings& findings = sides_[side];
    if (const auto* failure = std::get_if<Failure>(&outcome))
        findings.surveyFailure = *failure;
    if (const auto* survey = std::get_if<OrderSurvey>(&outcome))
        findings.survey = *survey;
    if (settlePresort(side))
        refresh();
    emit surveyChanged(side);
}

void JobDocument::settleMap() {
    if (job().operation != Operation::Update || !opened(Side::Primary) || !opened(Side::Secondary))
        return;
    if (std::exchange(state_.mapOmitsNames, false) && listsPairs(job()))
        listPairsByName(state_.job, {opened(Side::Primary), opened(Side::Secondary)});
}

bool JobDocument::settlePresort(Side side) {
    if (state_.presortIsChosen[side] || (job().needsOrder() && !survey(side)))
        return false;
    const bool isNeeded = job().needsOrder() && survey(side)->rowsOutOfOrder > 0;
    return std::exchange(state_.job.presort[side], isNeeded) != isNeeded;
}

} // namespace interfile
