#pragma once

#include "core/formats/sql/column_fit.h"
#include "core/formats/sql/database.h"
#include "core/formats/sql/fittings.h"

namespace interfile::sql {

/// A database that can make the address's table.
class WritableDatabase : public Database {
public:
    /// Looks for the address's table as a query would, and keeps to the one that it finds.
    virtual std::optional<StoredTable> findTable() = 0;
    /// Throws what `createTable` would, as far as that can be known without locking an older table.
    void rehearse(const QStringList& names, std::span<const ColumnFit> fits, IfExists ifExists);
    /// Starts the transaction.
    void createTable(const QStringList& names, std::span<const ColumnFit> fits, IfExists ifExists);
    /// Whole rows of row text. A blank cell becomes NULL.
    virtual void insert(std::string_view rows) = 0;
    /// After the last row. Gives the table what the one that it replaces had.
    void refit();
    void commit() { ask("COMMIT"); }

protected:
    using Database::Database;

    qsizetype columnCount() const { return names_.size(); }

private:
    virtual QString typeFor(const ColumnFit& fit) const = 0;
    /// Throws for a name that the database would not keep as it is.
    virtual void checkName(const QString& /*name*/) const {}

    QStringList names_;
    std::vector<Fitting> fittings_;
};

std::unique_ptr<WritableDatabase> connectToSqlite(const ServerAddress& address, Access access);
std::unique_ptr<WritableDatabase> connectToPostgresql(const ServerAddress& address, Access access);

} // namespace interfile::sql
