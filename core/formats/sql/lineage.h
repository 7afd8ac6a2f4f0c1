#pragma once

// Which tables a query reads. All is asked in SQL, so that it works through an ODBC driver too.

#include "core/formats/sql/database.h"

namespace interfile::sql {

/// For a StoredTable. It is the same on a server and on its standby.
QString postgresqlIdentity(Database& database);

/// The names of the tables that SQLite would open for `query`.
QStringList sqliteTablesBehind(const QString& query, Database& database);

/// Whether the database's selection reads `table`.
bool readsTable(Database& database, const StoredTable& table);

} // namespace interfile::sql
