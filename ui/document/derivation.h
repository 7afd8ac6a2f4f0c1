#pragma once

#include "core/job/job.h"
#include "ui/document/findings.h"

#include <QTimer>

namespace interfile {

/// Derives a job's findings from the job and its files. Only what has other inputs than before is worked out again.
class Derivation {
public:
    /// Calls `arrived` when there is more to know: work has ended, or a file has changed.
    explicit Derivation(const std::function<void()>& arrived);

    /// One for each step. It reads nothing, and starts the work for what is not known yet. Tables that look as they
    /// did `before` are not replaced.
    std::vector<Findings> of(const Job& job, std::span<const Findings> before);

    /// For tables that change without a sign, as a server's do.
    void forgetTables();

private:
    void openTables(Findings& found, std::span<const Findings> earlier, const QString& tempFolder);
    Finding<SharedTable> open(Findings& found, Side side, std::span<const Findings> earlier, const QString& tempFolder);
    void prepare(Findings& found, const Findings& before);
    Finding<Review> reviewNames(const Findings& found, const Resources& resources);
    void examine(Findings& found, const Resources& resources);

    Derived<std::vector<TableSpec>, FileStates> files_;
    Derived<Opening, SharedTable> opened_;
    Derived<SharedTable, SharedTable> retyped_;
    Derived<Stage, AlignedFiles> aligned_;
    Derived<Stage, PreparedTables> prepared_;
    Derived<Stage, Plan> plans_;
    Derived<Surveying, OrderSurvey> surveys_;
    Derived<Suggesting, std::vector<KeySuggestion>> suggestions_;
    Derived<Stage, Forecast> forecasts_;
    Derived<Computing, StepResult> results_;
    Derived<Computing, Overview> overviews_;
    Derived<Computing, Review> reviews_;
    Derived<NameSeeking, bool> invitations_;
    Derived<NameSeeking, std::shared_ptr<const SimilarKeys>> similarKeys_;
    Derived<NameDeciding, Review> nameReviews_;
    QTimer looks_;
};

} // namespace interfile
