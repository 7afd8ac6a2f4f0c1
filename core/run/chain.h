#pragma once

#include "core/plan/opening.h"
#include "core/run/run.h"
#include "core/run/step_writers.h"

namespace interfile {

/// The steps of one run. Each is checked before any runs, and each runs once: the last on the calling thread, and the
/// others when their results are first read. All of it throws Failure or Cancelled.
class Chain {
public:
    /// Opens the tables and checks the steps, with results that have their fields and no rows yet. All three must
    /// outlive the chain.
    Chain(const Job& job, const Context& context, const RunExtras& extras);

    /// Writes the tables among `outputs`, and returns a summary for each step.
    std::vector<Summary> run(Outputs& outputs);

    /// The job, expecting the fields that its tables have now unless it expects any already.
    Job jobToSave() const;

private:
    struct Member {
        BoundStep bound;
        std::shared_ptr<ResultFile> result;
        std::unique_ptr<StepWriters> writers;
        Summary summary;
    };

    /// Does `work`, and names the step in the messages of its Failure.
    void inStep(std::size_t index, const std::function<void()>& work) const;
    PlanWatcher watcherOf(std::size_t index) const;
    void bind(std::size_t index);
    StepWriters::Keeping keepingOf(std::size_t index) const;
    bool hasMissedRows() const;
    void checkTotalsAreKnown() const;
    std::vector<Resources> sharesOfBudget() const;
    void runMember(std::size_t index, TableWriter* next, const Context& context);
    std::vector<Summary> conclude();

    const Job& job_;
    const Context& context_;
    const RunExtras& extras_;
    std::vector<Member> members_;
    std::vector<SharedTable> results_;
    /// Whether a step could be checked only in part, since it takes types from the rows of an earlier one.
    bool needsRows_ = false;
};

} // namespace interfile
