#pragma once

#include "core/formats/server/server.h"

#include <QtSql/QSqlDatabase>

namespace interfile::sql {

/// Qt hands libpq a name or a password in the system's code page, and the server expects UTF-8.
inline QString forLibpq(const QString& text) {
    return QString::fromLocal8Bit(text.toUtf8());
}

enum class Access { Read, Write };

/// NULL is empty text.
using TextRows = QList<QStringList>;

/// One Qt SQL connection, for the table at one address. It is made, used and destroyed on one thread, which its calls
/// block. They throw Failure. Destroying it undoes whatever was not committed.
class Database : public Interface {
public:
    /// The only call that other threads may make: it gets a blocked call to fail, and leaves the connection useless.
    virtual void interrupt() = 0;

    const ServerAddress& address() const { return address_; }
    /// What answers, also behind an ODBC driver. Odbc stands for any other database.
    virtual ServerKind product() const { return address_.kind; }
    /// What the database says it is called, which for one in a file is the path.
    virtual QString name() { return address_.database; }
    virtual std::vector<ServerAddress> tables() = 0;
    /// Runs one statement, and returns its few rows.
    virtual TextRows ask(const QString& sql) = 0;

    /// The address's query, or one for its table.
    QString selection() const;
    /// Starts that query.
    ServerCursor::Description select();
    /// Returns false at the end.
    bool readRow(RowBatch& batch);

    QString quotedName(QString name) const;

protected:
    Database(const QString& driver, ServerAddress address);

    QSqlDatabase& connection() { return connection_; }
    bool isReading() const { return isReading_; }

    /// Connects, with the address's user and password.
    void open(const QString& options);
    /// `reason` is in the database's own words.
    Failure failureOf(const QString& reason) const;
    ServerAddress addressOf(const QString& schema, const QString& table) const;
    QString quotedTable() const;
    /// Refuses bytes that are not UTF-8. `position` is from 0.
    QString fieldName(QByteArrayView name, int position) const;
    /// From now on the table's name means that schema's table.
    void pinSchema(const QString& schema) { address_.schema = schema; }

    /// What lies behind a driver's or a result's `handle()`. Qt's own values pass through double, QDateTime and
    /// QString, and lose digits and bytes there.
    template <typename Handle>
    static Handle native(const QVariant& handle) {
        return *static_cast<const Handle*>(handle.constData());
    }

private:
    /// A connection that is not in Qt's list of all, which the main thread empties when the program ends.
    struct UnlistedConnection : QSqlDatabase {
        explicit UnlistedConnection(const QString& driver) : QSqlDatabase(driver) {}
    };

    virtual QString nameQuote() const { return "\""; }
    virtual ServerCursor::Description start(const QString& sql) = 0;
    /// Of the next row. Returns false at the end.
    virtual bool addCells(RowBatch& batch) = 0;

    void explainMissingTable();

    ServerAddress address_;
    UnlistedConnection connection_;
    bool isReading_ = false;
};

std::unique_ptr<Database> connectToOdbc(const ServerAddress& address);

} // namespace interfile::sql
