#pragma once

#include "tests/support/scratch_folder.h"

#include <QProcess>

namespace interfile::test {

/// The path of the `interfile-cli` of this build.
QString commandLineProgram();

/// Starts `interfile-cli` in `folder`. `arguments` are split as a POSIX shell would.
void startCommand(QProcess& process, const ScratchFolder& folder, const QString& arguments);

struct CommandResult {
    /// -1 if the program did not start, crashed or hung.
    int exit = -1;
    QByteArray out;
    QString err;
};

CommandResult finishCommand(QProcess& process);

CommandResult runCommand(const ScratchFolder& folder, const QString& arguments, const QByteArray& input = {});

/// Runs a whole command that Interfile has written for this system's shell.
CommandResult runPasted(const ScratchFolder& folder, const QString& command);

} // namespace interfile::test
