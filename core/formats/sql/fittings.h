#pragma once

#include "core/formats/sql/database.h"

namespace interfile::sql {

/// Something that a table has besides its fields and rows, and that the one which replaces it is to have too.
struct Fitting {
    /// What to call it, if it guards the table and so must not be lost. An index that only saves time does not.
    QString guard;
    /// The field without which it has no purpose, if there is one.
    QString column;
    /// Gives it to the new table, once that has its rows.
    QString statement;
};

/// In the order of giving them. Throws a Failure if the table has something that cannot be given to another.
std::vector<Fitting> fittingsOf(const StoredTable& table, Database& database);

} // namespace interfile::sql
