#pragma once

#include "core/plan/plan.h"
#include "core/sort/order_survey.h"
#include "core/structure/key_suggestion.h"
#include "ui/document/job_changes.h"
#include "ui/document/table_preparation.h"

#include <QUndoStack>

namespace interfile {

/// How far a piece of background work has got.
enum class WorkState { Idle, Running, Done, Failed };

/// The job that the window edits, its undo history, and all that follows from it: the opened and the prepared tables,
/// the plan, each table's order and the suggested keys. Those are brought up to date after every change, in the
/// background where that takes reading, and none of them is ever seen stale: it is empty until the new one is there.
///
/// Widgets change the job through `edit` alone, and show what the signals tell them. A pointer that a getter returns
/// lasts until the next edit or the return to the event loop.
class JobDocument : public QObject {
    Q_OBJECT

public:
    explicit JobDocument(QObject* parent = nullptr);

    const Job& job() const { return state_.job; }
    /// The job to run, save or copy: the same, with Presort for a table whose order is still being checked. Presorting
    /// rows that are in order changes no byte.
    Job jobToRun() const;
    QUndoStack* undoStack() { return &undoStack_; }

    /// Makes `change` as one undo step, unless it changes nothing.
    void edit(const QString& undoText, const std::function<void(Job&)>& change);
    /// As one undo step. Returns false, and emits `fixNeedsChoice`, if the user has to supply something first.
    bool applyFix(const Fix& fix, std::optional<Side> side);
    /// The same, for an answer to a question.
    void answer(const Fix& fix, std::optional<Side> side);
    /// The same, for the fix of a message at `place`.
    void applyFixAt(const Fix& fix, const Place& place) { applyFix(fix, place.side); }

    /// Reads another file on that side, with all options guessed, and drops the settings for fields that it lacks. A
    /// side of a saved job keeps all its settings instead, so that what has changed shows as drift.
    void openFile(Side side, const QString& path);
    /// Replaces the job, as one undo step.
    void openJob(const Job& job);
    /// What a table cannot have on its new side is set aside, and comes back with the next swap.
    void swapSides();
    void chooseOperation(Operation operation);
    /// Opens both files again, as they are on the disk now.
    void reload();
    /// Bad rows go to a file that is named when the job runs; until then `rejectsPath` holds a default.
    void setBadRowsAside(bool aside);

    /// As its file has it. Null until it is open. It is replaced if its later rows show other types than its first.
    SharedTable opened(Side side) const { return sides_[side].opened; }
    /// To show: harmonized, with all its rows, or as it was opened where preparing fails. Null until it is open. It is
    /// replaced only by one that differs from it, and stays while that is being prepared.
    SharedTable table(Side side) const { return preparation_.shown(side); }
    /// The open tables at each step from there to the keys. A side is null until it is prepared.
    const PreparedTables& prepared() const { return preparation_.tables(); }
    bool isPreparing() const { return preparation_.isRunning(); }
    /// Null unless a conversion, the scope or a saved job's expectations stand in the way of that.
    const Failure* preparingFailure() const { return preparation_.failure(); }
    /// Idle for a side without a file.
    WorkState openingState(Side side) const;
    /// Null unless opening failed.
    const Failure* openingFailure(Side side) const { return pointerTo(sides_[side].openingFailure); }

    /// Null until both tables are open and prepared.
    const Plan* plan() const { return pointerTo(plan_); }

    /// The order of the table's rows in scope, under the current key; null until it is known. Where the operation needs
    /// order, Presort is ticked for a table that is out of it, unless the user has decided otherwise.
    const OrderSurvey* survey(Side side) const;
    /// Idle while there is no table or no usable key.
    WorkState surveyState(Side side) const;
    /// Null unless the survey failed.
    const Failure* surveyFailure(Side side) const;
    /// Of a running survey. Read it on a timer.
    const Progress& surveyProgress(Side side) const { return sides_[side].surveying.progress(); }

    /// The best first. Empty until both tables are open and have been sampled.
    const std::vector<KeySuggestion>& keySuggestions() const { return suggestions_; }
    bool isSuggestingKeys() const { return suggesting_.isRunning(); }

signals:
    void jobChanged();
    /// The side's table, opening state or failure.
    void tableChanged(interfile::Side side);
    /// After every change to the job or a table, and when preparing ends.
    void planChanged();
    /// The side's survey, its state or its failure.
    void surveyChanged(interfile::Side side);
    void suggestionsChanged();
    /// A swap, another file or another operation has taken settings out of the job. `notice` names them.
    void settingsDropped(const QString& notice);
    /// The fix asks for an encoding, a separator, a number of lines or a folder.
    void fixNeedsChoice(const interfile::Fix& fix, std::optional<interfile::Side> side);

private:
    class Step;

    /// What undo restores.
    struct State {
        Job job;
        PerSide<bool> presortIsChosen;
        /// Whether the map was made for a merge, and so leaves unsaid the pairs that go by name.
        bool mapOmitsNames = false;
        /// By the last swap of these two tables.
        OneSidedSettings setAside;
    };

    /// Stands for a table's rows in scope: two that are equal read the same.
    struct Rows {
        SharedTable table;
        Scope scope;

        bool operator==(const Rows&) const = default;
    };

    /// What follows from the job for one side.
    struct Findings {
        TableSpec spec;
        Task opening;
        SharedTable opened;
        Task settling;
        std::optional<Failure> openingFailure;
        bool isNewFile = false;
        /// As of the last `tableChanged`.
        SharedTable announced;

        /// What the survey and the suggested keys are about.
        Rows rows;
        /// The parts that were surveyed; empty if there is no survey to make.
        std::vector<KeyPart> key;
        Task surveying;
        std::optional<OrderSurvey> survey;
        std::optional<Failure> surveyFailure;
    };

    template <typename T>
    static const T* pointerTo(const std::optional<T>& value) {
        return value ? &*value : nullptr;
    }

    void push(const QString& undoText, State next);
    bool applyAs(const QString& undoText, const Fix& fix, std::optional<Side> side);
    /// Brings the findings in line with the job, and only then tells of it.
    void refresh(PerSide<bool> openingIsNew = {});
    void startOpening(Side side);
    void finishOpening(Side side, const Outcome<SharedTable>& outcome);
    void startSettling(Side side);
    /// Returns for each side whether its rows differ from the earlier ones.
    PerSide<bool> renewRows();
    void startSuggesting();
    /// Returns whether the earlier survey no longer holds.
    bool renewSurvey(Side side, bool rowsAreNew);
    void finishSurvey(Side side, const Outcome<OrderSurvey>& outcome);
    void settleMap();
    /// Returns whether it changed the job.
    bool settlePresort(Side side);

    State state_;
    /// The job as of the last `jobChanged`.
    Job announced_;
    PerSide<Findings> sides_;
    TablePreparation preparation_;
    bool wasPreparing_ = false;
    std::optional<Plan> plan_;
    Task suggesting_;
    std::vector<KeySuggestion> suggestions_;
    QUndoStack undoStack_;
};

} // namespace interfile
