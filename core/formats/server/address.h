#pragma once

#include <QMap>
#include <QStringList>

#include <chrono>
#include <optional>

namespace interfile {

enum class ServerKind { Sqlite, Postgresql, Odbc, Trino };

/// "SQLite", "PostgreSQL", "ODBC" or "Trino".
QString serverKindName(ServerKind kind);

/// Where a table on a server is. Its text stands wherever a file's path does. It never holds a password, so it may be
/// shown and stored.
struct ServerAddress {
    ServerKind kind = ServerKind::Sqlite;
    /// Whether a Trino address is `trinos://`.
    bool usesTls = false;
    QString user;
    QString host;
    /// 0 for the kind's usual one.
    int port = 0;
    /// SQLite's file, PostgreSQL's database, ODBC's data source or connection string, or Trino's catalog.
    QString database;
    /// Empty for the connection's own.
    QString schema;
    /// Without quotes. An address names a table or a query; with neither it stands for the server alone.
    QString table;
    QString query;
    /// The other parameters, such as `timeout` and `sslmode`.
    QMap<QString, QString> options;
    /// From the table's ReadOptions. It is no part of the text.
    QStringList orderBy;

    /// As `parseAddress` reads it.
    QString text() const;
    /// The server and its user, for which a password is kept.
    QString account() const;
    /// For messages and titles: the table's name, or "query".
    QString name() const;
    /// "schema.table", or just the table.
    QString qualifiedTable() const { return schema.isEmpty() ? table : schema + '.' + table; }

    /// How long to wait for a connection or a locked file, and for each answer. The address's `timeout` sets both.
    std::chrono::seconds connectTimeout() const;
    std::chrono::seconds answerTimeout() const;

    bool operator==(const ServerAddress&) const = default;
};

/// Whether `path` is meant as an address, well formed or not, rather than as a file.
bool isServerAddress(const QString& path);

/// Throws a Failure that repeats nothing of `text`, which may hold a password.
ServerAddress parseAddress(const QString& text);

/// Empty for a file's path, and for an address in error.
std::optional<ServerAddress> addressIn(const QString& path);

/// Whether `host` is a name of loopback, a local socket's folder or empty.
bool isThisComputer(const QString& host);

/// `paths` with SQLite's file in place of each of its addresses, and without other addresses.
QStringList filesBehind(const QStringList& paths);

/// What to call the table at `path`: the name of its file or folder, or its name on the server.
QString tableNameOf(const QString& path);

} // namespace interfile
