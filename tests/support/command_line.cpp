#include "tests/support/command_line.h"

#include <QCoreApplication>
#include <QStandardPaths>

namespace interfile::test {

QString commandLineProgram() {
    return QStandardPaths::findExecutable("interfile-cli", {QCoreApplication::applicationDirPath() + "/../../bin"});
}

CommandResult finishCommand(QProcess& process) {
    const bool ended = process.state() == QProcess::NotRunning || process.waitForFinished(60'000);
    const bool exited = ended && process.error() == QProcess::UnknownError;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            QString::fromUtf8(process.readAllStandardError())};
}

CommandResult runCommand(const ScratchFolder& folder, const QString& arguments, const QByteArray& input) {
    QProcess process;
    startCommand(process, folder, arguments);
    process.write(input);
    process.closeWriteChannel();
    return finishCommand(process);
}

} // namespace interfile::test
