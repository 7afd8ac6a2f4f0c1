#pragma once

#include "ui/document/job_document.h"
#include "ui/document/open_questions.h"

namespace interfile {

/// One sentence on the first thing that the user must settle before the step can run; empty if there is none. A check
/// of order that is still under way holds nothing up, since the run then presorts.
QString whyNotReady(const Findings& found);
/// The same, or that a question is waiting, or that the forecast has met data that would stop the run. One that is
/// under way holds nothing up.
QString whyNotReady(const JobDocument& document, const OpenQuestions& questions);

/// Whether the tables lack a field or a format that the saved job expects.
bool hasDrifted(const Findings& found);

/// None until there is a plan. Its questions are not among them.
std::vector<Message> problemsAbout(const JobDocument& document, Problem::Topic topic);

/// The rows that the step's result will have. Empty until its tables have been read to their ends.
std::optional<std::int64_t> expectedRows(const Findings& found);

} // namespace interfile
