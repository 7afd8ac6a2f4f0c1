#pragma once

#include "core/io/context.h"
#include "core/job/job.h"

namespace interfile {

/// How the names of job files end.
inline constexpr QStringView jobFileSuffix = u".interfile";

/// The content of a job file that will stand at `path`, to which its paths are relative.
QByteArray jobFileText(const Job& job, const QString& path);

/// The job, with its paths resolved. Throws Failure for a file that is no job, is damaged, or is of a newer version.
Job readJobFile(const QString& path, FileSystem& files);

} // namespace interfile
