#pragma once

#include "core/job/job.h"
#include "core/saved/job_folder.h"
#include "core/saved/json_members.h"

namespace interfile {

// A job in the present format: its options, and each step's operation, tables, options and expected fields. An option
// is written as on the command line, with a space before its value and no quotes. Saved jobs depend on the options'
// names, so rename none.

/// Without `force` and `isDryRun`, which hold for one run only.
QJsonObject jobToJson(Job job, const JobFolder& folder);
Job readJob(JsonMembers& members, const JobFolder& folder);

// What the formats share.
void takeStored(const Options& options, const GivenOption& given, const JobFolder& folder);
Step readOperation(JsonMembers& members);
std::vector<ExpectedField> readExpectedFields(JsonMembers& members, const QString& name);

} // namespace interfile
