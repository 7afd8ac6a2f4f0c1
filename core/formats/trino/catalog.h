#pragma once

// What a cluster says about its tables. These throw Failure or Cancelled.

#include "core/formats/server/server.h"

namespace interfile::trino {

/// Clusters often share their tables, so one is known by its catalog, schema and name alone. Empty if there is none.
std::optional<StoredTable> findTable(const ServerAddress& address, const std::stop_token& stop);

/// Those that the address's table or query reads, also beneath views.
std::vector<StoredTable> tablesBehind(const ServerAddress& address, const std::stop_token& stop);

/// The users and roles, other than this user, that have rights to the table itself.
QStringList granteesOf(const ServerAddress& address, const std::stop_token& stop);

} // namespace interfile::trino
