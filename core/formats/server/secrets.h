#pragma once

// An address goes into jobs, reports and messages, so it may hold no secret. These throw a Failure that repeats no
// value.

#include "core/formats/server/address.h"

namespace interfile {

/// For an address's text before its query, whatever its form.
void refusePassword(const QString& address);

/// Each driver has its own words for secrets, so a connection string may hold only what is known to be harmless.
void refuseOdbcSecrets(const ServerAddress& address);

} // namespace interfile
