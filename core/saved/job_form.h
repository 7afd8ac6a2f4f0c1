#pragma once

#include "core/job/job.h"
#include "core/saved/job_folder.h"
#include "core/saved/json_form.h"

namespace interfile {

/// Names the member of a job file for each of the job's settings, but for `force` and `isDryRun`, which hold for one
/// run only. Saved jobs depend on the names: add to them, and rename nothing.
void describeJob(JsonForm& form, Job& job, const JobFolder& folder);

} // namespace interfile
