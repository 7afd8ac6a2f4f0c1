#pragma once

#include "core/io/context.h"
#include "core/job/job.h"

namespace interfile {

/// Whether the job reads `output`, a server's table or an existing file, through a server. Many addresses lead to one
/// table, so the servers are asked. Throws Failure or Cancelled.
bool isReadThroughServer(const QString& output, const Job& job, const Context& context);

} // namespace interfile
