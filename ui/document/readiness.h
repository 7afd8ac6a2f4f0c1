#pragma once

#include "ui/document/job_document.h"
#include "ui/document/open_questions.h"

namespace interfile {

/// What keeps a job from running.
struct Obstacle {
    std::size_t step = 0;
    /// One sentence on what the user must settle.
    QString reason;
    /// What is wrong, unless something is merely missing.
    std::optional<Message> cause;
};

/// The first of one step. What is still being worked out holds nothing up, once the step's own files are open: the run
/// checks it again, and presorts where the order is not known.
std::optional<Obstacle> obstacleOf(const JobDocument& document, std::size_t index);
/// That a question is waiting, or else the first of any step.
std::optional<Obstacle> firstObstacle(const JobDocument& document, const OpenQuestions& questions);

/// The same, without what only the forecast has met, for one step alone. Empty if there is nothing.
QString whyNotReady(const Findings& found);

/// Whether the tables lack a field or a format that the saved job expects.
bool hasDrifted(const Findings& found);

/// None until there is a plan. Its questions are not among them.
std::vector<Message> problemsAbout(const JobDocument& document, Problem::Topic topic);

/// The rows that the step's result will have. Empty until its tables have been read to their ends.
std::optional<std::int64_t> expectedRows(const Findings& found);

} // namespace interfile
