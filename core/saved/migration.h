#pragma once

#include "core/job/job.h"
#include "core/saved/job_folder.h"
#include "core/saved/json_members.h"

namespace interfile {

/// Reads a job of format 1, which had one operation and a member for each setting, as a job of one step. That format
/// also kept the settings of other operations, which had no effect and are left behind.
Job readFormat1(JsonMembers& members, const JobFolder& folder);

} // namespace interfile
