#pragma once

#include "core/report/job_summary.h"
#include "core/report/verdict.h"

namespace interfile::cli {

/// What a run wrote, or a dry run would, in a few lines.
QString summaryAsText(const JobSummary& summary);

QString verdictAsText(const Judgement& judgement);

} // namespace interfile::cli
