#pragma once

#include "core/job/summary.h"
#include "core/job/verdict.h"

namespace interfile::cli {

/// What a run wrote, or a dry run would, in a few lines.
QString summaryAsText(const Summary& summary, const Job& job);

QString verdictAsText(const Judgement& judgement);

} // namespace interfile::cli
