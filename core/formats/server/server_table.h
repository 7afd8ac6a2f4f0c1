#pragma once

#include "core/formats/server/server.h"
#include "core/table/table.h"

namespace interfile {

/// The address's table or query. Its lines are its rows, from 1. Every pass gives the same rows, though the server's
/// may have changed. Throws Failure or Cancelled.
std::unique_ptr<const TableFile> openServerTable(const Server& server, const ServerAddress& address, const Place& place,
                                                 const Context& context);

/// How the table is stored: its dialect, or its kind of server.
QString storageInWords(const TableInfo& table);

} // namespace interfile
