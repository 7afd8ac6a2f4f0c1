#include "core/formats/sql/database.h"

#include "core/base/wording.h"
#include "core/formats/server/passwords.h"
#include "core/table/field_names.h"

#include <QRegularExpression>
#include <QtSql/QSqlDriver>
#include <QtSql/QSqlError>

namespace interfile::sql {
namespace {

/// The database's own words, on one line and without a full stop.
QString inOneLine(QString reason) {
    static const QRegularExpression trimmings(R"((ERROR|FATAL):\s+|\nLINE \d+:.*\n\s*\^|\n\(\w*\)\s*\z)");
    reason = reason.remove(trimmings).simplified();
    return reason.endsWith('.') || reason.endsWith('?') ? reason.chopped(1) : reason;
}

bool isSelect(const QString& query) {
    static const QRegularExpression start(R"(\A(?:[\s(]|--[^\n]*\n|/\*.*?\*/)*+(SELECT|WITH|VALUES|TABLE)\b)",
                                          QRegularExpression::CaseInsensitiveOption |
                                              QRegularExpression::DotMatchesEverythingOption);
    return query.contains(start);
}

} // namespace

Database::Database(const QString& driver, ServerAddress address) : address_(std::move(address)), connection_(driver) {
    if (!connection_.isValid())
        throw serverFailure(address_,
                            QObject::tr("Qt's %1 driver is not installed.").arg(serverKindName(address_.kind)));
}

void Database::open(const QString& options) {
    static const QRegularExpression aboutLogin("passwor|login failed|access denied",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression aboutTls("certificate|SSL was required");
    QString password = passwordFor(address_);
    if (address_.kind == ServerKind::Odbc && (password.contains(';') || password.startsWith('{')))
        password = '{' + password.replace('}', "}}") + '}';
    connection_.setConnectOptions(options);
    const bool isLibpq = address_.kind == ServerKind::Postgresql;
    if (connection_.open(isLibpq ? forLibpq(address_.user) : address_.user, isLibpq ? forLibpq(password) : password))
        return;
    const QSqlError error = connection_.lastError();
    QString said = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    // A driver may quote the connection string that it was given.
    if (address_.kind == ServerKind::Odbc && !password.isEmpty())
        said.replace(password, "***");
    const QString reason = inOneLine(said);
    if (address_.kind != ServerKind::Sqlite && reason.contains(aboutLogin))
        throw passwordFailure(address_, reason.contains("no password supplied") ? QObject::tr("it wants a password")
                                                                                : reason.section(" failed: ", -1));
    QString text = QObject::tr("No connection could be made: %1.").arg(reason);
    if (address_.kind == ServerKind::Postgresql && reason.contains(aboutTls)) {
        text += QObject::tr(" The server must prove who it is. Name the certificate that vouches for it (cacert=FILE), "
                            "or do not insist on one (sslmode=prefer).");
    }
    throw serverFailure(address_, text);
}

Failure Database::failureOf(const QString& reason) const {
    return serverFailure(address_,
                         QObject::tr("%1 reports: %2.").arg(serverKindName(address_.kind), inOneLine(reason)));
}

ServerAddress Database::addressOf(const QString& schema, const QString& table) const {
    ServerAddress found = address_;
    found.schema = schema;
    found.table = table;
    found.query.clear();
    return found;
}

QString Database::quotedName(QString name) const {
    const QString quote = nameQuote();
    return quote + name.replace(quote, quote + quote) + quote;
}

QString Database::quotedTable() const {
    return (address_.schema.isEmpty() ? QString() : quotedName(address_.schema) + '.') + quotedName(address_.table);
}

QString Database::fieldName(QByteArrayView name, int position) const {
    if (name.isValidUtf8())
        return QString::fromUtf8(name);
    throw Failure(
        Failure::Kind::Data,
        {{.table = address_.name()},
         QObject::tr("The name of field %1 is not valid UTF-8. Rename it in the database.").arg(position + 1)});
}

QString Database::selection() const {
    if (address_.query.isEmpty())
        return "SELECT * FROM " + quotedTable();
    if (isSelect(address_.query))
        return address_.query;
    throw Failure(Failure::Kind::Request,
                  {{.table = address_.account()},
                   QObject::tr("The query must be a SELECT, since Interfile only reads its tables.")});
}

ServerCursor::Description Database::select() {
    try {
        ServerCursor::Description description = start(selection());
        isReading_ = true;
        return description;
    } catch (const Failure&) {
        if (address_.query.isEmpty())
            explainMissingTable();
        throw;
    }
}

/// Throws if the list of tables can be had, and lacks the address's.
void Database::explainMissingTable() {
    connection_.rollback();
    const auto listing = attempt([this] { return tables(); });
    const auto* known = std::get_if<std::vector<ServerAddress>>(&listing);
    const auto isWanted = [this](const ServerAddress& other) {
        return other.qualifiedTable() == address_.qualifiedTable();
    };
    if (!known || std::ranges::any_of(*known, isWanted))
        return;
    QString text = QObject::tr("There is no table %1 that this user may read.").arg(quoted(address_.qualifiedTable()));
    const auto likeness = [this](const ServerAddress& other) { return nameSimilarity(other.table, address_.table); };
    if (const auto nearest = std::ranges::max_element(*known, {}, likeness); nearest != known->end())
        text += QObject::tr(" The nearest name is %1.").arg(quoted(nearest->qualifiedTable()));
    throw serverFailure(address_, text);
}

bool Database::readRow(RowBatch& batch) {
    try {
        isReading_ = isReading_ && addCells(batch);
    } catch (const Failure& failure) {
        throw serverFailure(address_, QObject::tr("Reading %1 broke off before its end. %2")
                                          .arg(quoted(address_.name()), failure.messages().front().text));
    }
    if (isReading_)
        batch.endRow(0);
    return isReading_;
}

} // namespace interfile::sql
