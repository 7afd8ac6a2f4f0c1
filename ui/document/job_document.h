#pragma once

#include "core/job/edits.h"
#include "ui/document/default_totals.h"
#include "ui/document/derivation.h"

#include <QUndoStack>

namespace interfile {

/// The job that the window edits, the step of it that is shown, its undo history, and the findings that are derived
/// from it. None of those is ever seen stale: it is empty until the new one is there.
///
/// Widgets change the job through edits alone, and show what the signals tell them. Unless it says otherwise, all here
/// is about the step that is shown. What a getter returns lasts until the next edit or the return to the event loop.
class JobDocument : public QObject {
    Q_OBJECT

public:
    explicit JobDocument(QObject* parent = nullptr);

    const Job& job() const { return state_.job; }
    const Step& step() const { return job().steps[current_]; }
    std::size_t currentStep() const { return current_; }
    /// This is no edit.
    void showStep(std::size_t index);
    bool hasTable() const { return job().steps.size() > 1 || !step().tablePaths().join(QString()).isEmpty(); }
    /// The job to run, save or copy: the same, with Presort for a table whose order is still being checked. Presorting
    /// rows that are in order changes no byte.
    Job jobToRun() const;
    /// Whether a control total that the user did not ask for may yet be taken back.
    bool hasTotalsOnTrial() const { return state_.defaultTotals.areOnTrial(); }
    QUndoStack* undoStack() { return &undoStack_; }

    /// Each makes `change` as one undo step, unless it changes nothing.
    void edit(const QString& undoText, const std::function<void(Step&)>& change);
    void editJob(const QString& undoText, const std::function<void(Job&)>& change);
    /// As one undo step, in the step that `place` names if it names one. Emits `fixNeedsChoice` instead if the user has
    /// to supply something first.
    void applyFix(const Fix& fix, const Place& place);
    /// The same, for an answer to a question.
    void answer(const Fix& fix, const Place& place) { applyAs(tr("Answer Question"), fix, place); }
    /// Reads another file on that side, with all options guessed, and drops the settings for fields that it lacks. A
    /// side of a saved job keeps all its settings instead, so that what has changed shows as drift.
    void openFile(Side side, const QString& path) { open(side, path, false); }
    /// The same for a job's first table. If that is a folder, and stays alone, its files are appended.
    void startFrom(const QString& path) { open(Side::Primary, path, !hasTable()); }
    /// Appends the tables: to those of a step that gathers, else in a new step whose result goes on `side`, else, if
    /// there is no side or the step has no other table, in place of a job of one step.
    void gather(const QStringList& paths, std::optional<Side> side = {});
    /// Appends `path` to the table on `side`, in a new step before this one.
    void appendToTable(Side side, const QString& path);
    /// A look-up in the result so far, as the last step.
    void addStep();
    void removeStep();
    /// Replaces the job, as one undo step. One that has tables gets no control totals but its own.
    void openJob(const Job& job, const QString& undoText = tr("Open Job"));
    /// What a table cannot have on its new side is set aside, and comes back with the next swap.
    void swapSides();
    void chooseOperation(const AnyOperation& operation);
    /// Opens all tables again.
    void reload();
    /// Bad rows go to a file that is named when the job runs; until then `rejectsPath` holds a default.
    void setBadRowsAside(bool aside);

    /// One for each step.
    const std::vector<Findings>& allFindings() const { return findings_; }
    const Findings& findings() const { return findings_[current_]; }
    // The findings that most widgets show.
    SharedTable opened(Side side) const { return findings().opened[side]; }
    SharedTable table(Side side) const { return findings().shown[side]; }
    WorkState openingState(Side side) const { return findings().opening[side].state(); }
    const Failure* openingFailure(Side side) const { return findings().opening[side].failure(); }
    const PreparedTables& prepared() const { return findings().prepared; }
    bool isPreparing() const { return findings().preparing.isPending(); }
    const Failure* preparingFailure() const { return findings().preparing.failure(); }
    const Plan* plan() const { return findings().plan.value(); }
    /// Where the operation needs order, Presort is ticked for a table that is out of it, unless the user has decided.
    const OrderSurvey* survey(Side side) const { return findings().survey[side].value(); }
    WorkState surveyState(Side side) const { return findings().survey[side].state(); }
    const Failure* surveyFailure(Side side) const { return findings().survey[side].failure(); }

signals:
    /// What is being typed can still reach the step that it is meant for.
    void leavingStep();
    /// The job, by an edit or an undo.
    void edited();
    /// The job, or which step of it is shown.
    void jobChanged();
    /// The side's table, opening state or failure.
    void tableChanged(interfile::Side side);
    /// After every change to the job, a table or the plan.
    void planChanged();
    void surveyChanged(interfile::Side side);
    void forecastChanged();
    /// Any of any step, or the job. It comes after the others.
    void findingsChanged();
    /// A swap, another file or another operation has taken settings out of the job. `notice` names them.
    void settingsDropped(const QString& notice);
    /// The fix asks for an encoding, a separator, a number of lines or a folder.
    void fixNeedsChoice(const interfile::Fix& fix, const interfile::Place& place);

private:
    class Change;

    /// How a step came to be as it is.
    struct History {
        PerSide<bool> presortIsChosen;
        /// Whether the settings have yet to be held against the table's fields.
        PerSide<bool> isNewFile;
        /// Whether the primary has yet to show if it is a folder to append.
        bool gathersFolder = false;
        /// Whether the map was made for a merge, and so leaves unsaid the pairs that go by name.
        bool mapOmitsNames = false;
        /// By the last swap of these two tables.
        OneSidedSettings setAside;
        /// The step before and after another operation was chosen, so that going straight back loses nothing.
        std::optional<std::pair<Step, Step>> lastSwitch;

        void follow(const Step& before, Step& after);
    };
    /// What undo restores.
    struct State {
        Job job;
        std::vector<History> histories;
        DefaultTotals defaultTotals;
    };

    static State stateOf(const Job& job);
    State stateAfter(const std::function<void(Job&)>& change) const;
    /// Goes on to the step `shown`, or else stays.
    void push(const QString& undoText, State next, std::optional<std::size_t> shown = {});
    void open(Side side, const QString& path, bool gathersFolder);
    void applyAs(const QString& undoText, const Fix& fix, Place place);
    /// Derives the findings, and only then tells of what differs.
    void derive();
    /// Makes the changes that complete an edit once its findings are there. Returns what the user should know of them.
    QStringList settle(std::size_t index);

    State state_;
    std::size_t current_ = 0;
    Derivation derivation_;
    TotalTrials totalTrials_;
    std::vector<Findings> findings_;
    /// As of the last signals.
    Job announcedJob_;
    std::size_t announcedStep_ = 0;
    Findings announced_;
    QUndoStack undoStack_;
};

} // namespace interfile
