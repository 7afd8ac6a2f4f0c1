#pragma once

#include "core/job/step.h"
#include "core/structure/conversion_trial.h"
#include "ui/tasks/task.h"

namespace interfile {

class JobDocument;

/// One of the document's tables after some conversions, as a value that a background task can take along.
struct TableStage {
    Side side = Side::Primary;
    SharedTable opened;
    std::vector<ExpectedField> expected;
    std::vector<Conversion> conversions;
    /// Just what says how many files come to be one table.
    StructureRules fileRules;
    std::vector<FileOption> fileOptions;

    /// After the first `count` of the side's conversions. The side is open.
    static TableStage of(const JobDocument& document, Side side, std::size_t count);

    /// Throws Failure or Cancelled.
    SharedTable prepare(const Context& context) const;
    bool operator==(const TableStage&) const = default;
};

/// A conversion to try. Its stage has only the conversions that it builds on, so that its result outlasts a change to
/// the others.
struct TrialRequest {
    TrialRequest(TableStage before, Conversion tried);

    TableStage stage;
    Conversion conversion;

    bool operator==(const TrialRequest&) const = default;
};

/// What is known so far of a trial.
struct TrialResult {
    /// Empty until the first rows have been tried.
    std::optional<ConversionTrial> trial;
    bool isOfWholeTable = false;
    /// Why the conversion cannot be tried.
    std::vector<Message> errors;
};

/// Tries conversions in the background: all on the first rows, so that examples come at once, and then on the whole
/// table. Those of one stage share a pass, and results are remembered.
class TrialRunner : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Replaces the earlier requests.
    void request(const std::vector<TrialRequest>& requests);
    TrialResult resultOf(const TrialRequest& request) const;

signals:
    void resultsChanged();

private:
    struct Entry {
        TrialRequest request;
        TrialResult result;
        bool isWanted = false;
        bool isRunning = false;
        /// After a shared pass has failed, to find whose fault that was.
        bool runsAlone = false;

        bool isUntried() const { return isWanted && !result.trial && result.errors.empty(); }
        bool isUnfinished() const { return isWanted && !result.isOfWholeTable && result.errors.empty(); }
    };

    void startNextPass();
    void finishPass(const Outcome<std::vector<ConversionTrial>>& outcome, bool isWhole);

    std::vector<Entry> entries_;
    Task pass_{Priority::Pass};
};

} // namespace interfile
