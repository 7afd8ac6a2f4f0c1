#pragma once

#include "core/pipeline/summary.h"
#include "core/report/verdict.h"

namespace interfile::cli {

/// What a run wrote, or a dry run would, in a few lines.
QString summaryAsText(const Summary& summary, const Job& job);

QString verdictAsText(const Judgement& judgement);

} // namespace interfile::cli
