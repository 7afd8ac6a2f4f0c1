#pragma once

#include "tests/support/command_line.h"

namespace interfile::test {

/// A program of the Debian system that the tests run on, also when they themselves run under Wine.
class HostProgram {
public:
    /// Starts it in `folder`. Its standard input gets `input`, and stays open until `finish`.
    HostProgram(const QStringList& command, const QString& folder, const QByteArray& input = {});
    ~HostProgram();
    HostProgram(const HostProgram&) = delete;
    HostProgram& operator=(const HostProgram&) = delete;

    /// Waits for the first line that it prints. Empty if it ends before.
    QByteArray firstLine();
    CommandResult finish();

private:
    struct Running;
    std::unique_ptr<Running> running_;
};

inline CommandResult runOnHost(const QStringList& command, const QString& folder, const QByteArray& input = {}) {
    return HostProgram(command, folder, input).finish();
}

/// The name that a file has for such a program, and for the host's ODBC drivers, which Wine calls.
QString hostPathOf(const QString& path);

} // namespace interfile::test
