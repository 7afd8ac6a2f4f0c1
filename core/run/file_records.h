#pragma once

#include "core/commit/outputs.h"
#include "core/io/hashing_file_system.h"
#include "core/report/job_summary.h"

namespace interfile {

/// The tables and layouts that a run read and the tables that it wrote, with their sizes and hashes if `hashes` is not
/// null. All of `outputs` have been written.
std::vector<FileRecord> recordFiles(const JobSummary& summary, const Outputs& outputs, HashingFileSystem* hashes,
                                    const Context& context);

} // namespace interfile
