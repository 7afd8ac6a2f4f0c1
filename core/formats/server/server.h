#pragma once

#include "core/base/failure.h"
#include "core/formats/server/address.h"
#include "core/io/context.h"
#include "core/table/field.h"
#include "core/table/row_batch.h"
#include "core/table/table_writer.h"

namespace interfile {

/// A field as a server declares it. Its numbers have a point and no other marks, and its dates are ISO.
struct ServerColumn {
    QString name;
    /// Empty for one that is to be guessed from the values.
    std::optional<FieldType> type;
    /// In characters; 0 where none is declared.
    int length = 0;
    int decimals = 0;
};

/// The rows of one running query. It is made, read and destroyed on one thread, and destroying it ends the query.
class ServerCursor : public Interface {
public:
    struct Description {
        std::vector<ServerColumn> columns;
        /// Of the rows as text, for the progress bar; 0 if unknown.
        std::int64_t estimatedBytes = 0;
        QStringList notes;
        /// For a server that gives up on a silent client: `fetch` is called at least this often.
        std::chrono::seconds longestPause = std::chrono::years(1);
    };

    virtual Description description() const = 0;
    /// Adds rows to the empty `batch` until it holds about `bytes`, or fewer. NULL is a blank cell. The rows' lines are
    /// set by the caller. Returns false if no rows follow these.
    virtual bool fetch(RowBatch& batch, std::size_t bytes) = 0;
};

/// A table that appears on its server whole or not at all. Without a commit, nothing of it remains.
class NewServerTable : public TableWriter {
public:
    /// After `finish`.
    virtual void commit() = 0;
};

/// A table as its server knows it, which is the same under every address that leads there.
struct StoredTable {
    ServerKind kind = ServerKind::Sqlite;
    /// For SQLite, the file's path.
    QString database;
    /// Empty for all that the file holds.
    QString table;

    bool operator==(const StoredTable&) const = default;
};

/// What each kind of server implements. Every call, also on what it returns, throws Failure, or Cancelled soon after
/// the context is stopped. Addresses come with their passwords from `passwordFor`.
class Server : public Interface {
public:
    /// Starts reading the address's table or query.
    virtual std::unique_ptr<ServerCursor> read(const ServerAddress& address, const Context& context) const = 0;
    /// The tables and views that the user may read, each as `address` with its name filled in. Also tests the
    /// connection.
    virtual std::vector<ServerAddress> listTables(const ServerAddress& address, const Context& context) const = 0;
    /// Empty if there is no such table.
    virtual std::optional<StoredTable> tableAt(const ServerAddress& address, const Context& context) const = 0;
    /// Asks the server whether the address's table or query reads `table`, be it through a view or as a partition.
    virtual bool reads(const ServerAddress& address, const StoredTable& table, const Context& context) const = 0;
    /// Refuses at once a table that exists and may not be replaced, or whose guards could not be kept. A new
    /// SQLite file is no more readable than the files `sources`.
    virtual std::unique_ptr<NewServerTable> createTable(const ServerAddress& address, const Fields& fields,
                                                        IfExists ifExists, const QStringList& sources,
                                                        const Context& context) const = 0;
};

/// Binary data as a cell, in PostgreSQL's form.
std::string hexCell(const QByteArray& bytes);

/// A Failure of the server at `address`, which `text` need not name.
Failure serverFailure(const ServerAddress& address, const QString& text);

/// The server wants a password, or another one. `reason` is in its own words.
Failure passwordFailure(const ServerAddress& address, const QString& reason);

/// Whether `message` is that of a `passwordFailure`, so that a front end can ask for one.
bool asksForPassword(const Message& message);

/// For a table that exists and may not be replaced.
Failure existingTableFailure(const ServerAddress& address);

/// For a table that would lose something if it were replaced. `reason` follows the word "since".
Failure guardedTableFailure(const ServerAddress& address, const QString& reason);

} // namespace interfile
