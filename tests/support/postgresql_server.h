#pragma once

#include "tests/support/host_program.h"

namespace interfile::test {

/// A real server of one test program's own, on loopback.
class PostgresqlServer {
public:
    /// With every character that a connection string treats specially.
    static constexpr auto password = "s3cret;'{x} \\=";

    PostgresqlServer();

    /// 0 if it did not start.
    int port() const { return port_; }
    /// `parameters` follow the question mark.
    QString address(const QString& parameters) const;
    /// What psql prints for `sql`, errors too: a line for each row, with | between the cells.
    QString ask(const QString& sql) const;
    /// In PEM form. It is for the name db.test, and nobody vouches for it.
    QByteArray certificate() const { return ask("SELECT pg_read_file('../certificate.pem')").toUtf8(); }

private:
    HostProgram script_;
    int port_ = 0;
};

} // namespace interfile::test
