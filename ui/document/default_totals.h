#pragma once

#include "core/forecast/total_trial.h"
#include "core/job/job.h"
#include "ui/document/findings.h"

namespace interfile {

using TotalTrials = Derived<TotalTrial, TotalFaults>;

/// Makes control totals of the fields that look like amounts, and takes back any of those that would stop a run. They
/// are ordinary totals of the job: this only remembers which were its own doing, and is restored by undo with the job.
class DefaultTotals {
public:
    DefaultTotals() = default;
    /// For a job that says itself what it sums.
    static DefaultTotals none();

    /// A total that an edit adds or removes is the user's from then on.
    void follow(const Job& before, const Job& after);
    /// Before its tables change places or are replaced. `update` gives it those that suit them then.
    void withdrawFrom(Step& step);
    /// `findings` are those of `job`, and must be derived again if this changes it. Returns what the user should know.
    QStringList update(Job& job, std::span<const Findings> findings, TotalTrials& trials);
    /// Whether rows that are still being read may yet make it take one back.
    bool areOnTrial() const { return areOnTrial_ && !added_.isEmpty(); }

private:
    class Objections;

    QStringList candidatesOf(const Findings& found) const;
    QStringList withdrawUnfit(Step& step, const QStringList& candidates, const Objections& objections);
    bool isOpenTo(const QString& name, const Job& job, const Findings& found) const;

    bool isOn_ = true;
    bool areOnTrial_ = false;
    QStringList added_;
    QStringList decidedByUser_;
    /// Until the tables or their fields change. To add a total renews later steps' tables, so that without this list
    /// one could come and go for ever.
    QStringList takenBack_;
};

} // namespace interfile
