#pragma once

// SQLite has no decimals: a number becomes a double, and text compares letter by letter. A column of decimals has one
// of two types here, which both give every cell back and compare by value.

#include "core/formats/sql/column_fit.h"
#include "core/formats/sql/database.h"

struct sqlite3;

namespace interfile::sql {

/// Numbers if a double holds them, and otherwise text under the collation that SQLite's own shell calls `decimal`.
QString sqliteDecimalType(const ColumnFit& fit);

/// Whether a column of this declared type has numbers that `paddedDecimal` must restore.
bool isPaddedDecimal(const QString& type);

/// `number` as SQLite has it, as the cell that was written.
QByteArray paddedDecimal(double number, int places);

void addDecimalCollation(sqlite3* connection);

/// Tables from version 0.1.0 have their decimals as text without the collation. Hides those that `query` reads behind
/// temporary copies with today's types. The file is not changed. `connection` is the database's own.
void upgradeOlderDecimals(const QString& query, Database& database, sqlite3* connection);

} // namespace interfile::sql
