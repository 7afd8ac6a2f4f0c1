#pragma once

#include "core/report/job_summary.h"
#include "core/report/report_content.h"

namespace interfile {

/// All that the report of a run says. The HTML page, the PDF and a workpaper's summary are all made from this.
report::Content describeRun(const JobSummary& summary, report::Form form = report::Form::Report);

/// The reconciliation as one HTML page that needs no other file and runs no script.
QByteArray reportAsHtml(const JobSummary& summary);

} // namespace interfile
