#pragma once

#include "ui/document/job_document.h"

namespace interfile {

class Forecaster;
class OpenQuestions;

/// One sentence on the first thing that the user must settle before the job can run; empty if there is none. A check of
/// order that is still under way holds nothing up, since the run then presorts.
QString whyNotReady(const JobDocument& document);
/// The same, or that a question is waiting, or that the forecast has met data that would stop the run. One that is
/// under way holds nothing up.
QString whyNotReady(const JobDocument& document, const Forecaster& forecaster, const OpenQuestions& questions);

/// Whether the tables lack a field or a format that the saved job expects.
bool hasDrifted(const JobDocument& document);

/// None until there is a plan. Its questions are not among them.
std::vector<Message> problemsAbout(const JobDocument& document, Problem::Topic topic);

/// The rows that the result will have. Empty until both tables have been read to their ends.
std::optional<std::int64_t> expectedRows(const JobDocument& document, const Forecaster& forecaster);

} // namespace interfile
