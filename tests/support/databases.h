#pragma once

#include "core/operations/export/export.h"
#include "tests/support/command_line.h"
#include "tests/support/jobs.h"
#include "tests/support/postgresql_server.h"

namespace interfile::test {

/// What tests of real databases build on: a PostgreSQL server, a folder with an SQLite file, and ODBC to both.
class Databases {
protected:
    /// Empties both databases. Returns the server's complaint, if it has one.
    QString startAfresh() {
        folder_.emplace();
        qputenv("PGPASSWORD", PostgresqlServer::password);
        qputenv("ODBC_PASSWORD", PostgresqlServer::password);
        return server_.ask("SET client_min_messages = error; DROP SCHEMA IF EXISTS public, auditor CASCADE; "
                           "CREATE SCHEMA public");
    }

    QString sqlite(const QString& parameters) const { return "sqlite:" + folder_->path("books.db") + '?' + parameters; }
    QString odbcSqlite(const QString& parameters) const {
        return "odbc:DRIVER=SQLite3;Database=" + hostPathOf(folder_->path("books.db")) + '?' + parameters;
    }
    QString odbcPostgresql(const QString& parameters) const {
        return QString("odbc:DRIVER=PostgreSQL Unicode;Server=127.0.0.1;Port=%1;Database=postgres?user=auditor&")
                   .arg(server_.port()) +
               parameters;
    }

    QString askSqlite(const QString& sql) const {
        const CommandResult result = runOnHost({"sqlite3", "books.db", sql}, folder_->path());
        return (result.out + result.err).trimmed();
    }

    Job copying(const QString& from, const QString& to) const {
        Job job = jobIn(*folder_, Export());
        onlyStep(job).tables.primary.path = from;
        job.output().path = to;
        job.force = false;
        return job;
    }

    QString copy(const QString& from, const QString& to) const { return ending(runJob(copying(from, to), {})); }

    QString replace(const QString& from, const QString& to) const {
        Job job = copying(from, to);
        job.force = true;
        return ending(runJob(job, {}));
    }

    /// The table as CSV, or else how the run ended.
    QString exported(const QString& address) const {
        QFile::remove(folder_->path("out.csv"));
        const QString end = copy(address, folder_->path("out.csv"));
        return end == "done" ? folder_->read("out.csv") : end;
    }

    /// What the command line says, if it exits as expected and leaves the folder as it was.
    QString refusal(const QString& arguments, int exit) const {
        const QStringList before = folder_->entries();
        const CommandResult result = runCommand(*folder_, arguments);
        if (result.exit != exit || folder_->entries() != before)
            return QString("exit %1, with %2").arg(result.exit).arg(folder_->entries().join(' '));
        return result.err;
    }

    PostgresqlServer server_;
    std::optional<ScratchFolder> folder_;
};

} // namespace interfile::test
