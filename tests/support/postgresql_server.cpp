#include "tests/support/postgresql_server.h"

#include <QTest>

namespace interfile::test {
namespace {

QStringList withServerPassword(const QStringList& command) {
    return QStringList{"env", QString("PGPASSWORD=") + PostgresqlServer::password, "PGCLIENTENCODING=UTF8"} + command;
}

} // namespace

PostgresqlServer::PostgresqlServer()
    : script_(withServerPassword({hostPathOf(QFINDTESTDATA("../support/postgresql.sh"))}), "."),
      port_(script_.firstLine().toInt()) {
    if (port_ == 0)
        qWarning("%s", qUtf8Printable(script_.finish().err));
}

QString PostgresqlServer::address(const QString& parameters) const {
    return QString("postgresql://auditor@127.0.0.1:%1/postgres?").arg(port_) + parameters;
}

QString PostgresqlServer::ask(const QString& sql) const {
    const QString psql = R"(psql --no-psqlrc --quiet --no-align --tuples-only "$0" 2>&1)";
    const CommandResult result =
        runOnHost(withServerPassword({"sh", "-c", psql, address({}).chopped(1)}), ".", sql.toUtf8());
    return (result.out + result.err).trimmed();
}

} // namespace interfile::test
