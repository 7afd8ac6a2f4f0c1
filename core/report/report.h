#pragma once

#include "core/report/job_summary.h"
#include "core/report/report_content.h"

namespace interfile {

/// All that the report of a run says. The HTML page and the PDF are both made from this.
report::Content describeRun(const JobSummary& summary);

/// The reconciliation as one HTML page that needs no other file and runs no script.
QByteArray reportAsHtml(const JobSummary& summary);

} // namespace interfile
