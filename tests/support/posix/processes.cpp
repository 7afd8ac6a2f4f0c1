#include "tests/support/host_program.h"
#include "tests/support/interrupting.h"

namespace interfile::test {

void startCommand(QProcess& process, const ScratchFolder& folder, const QString& arguments) {
    process.setWorkingDirectory(folder.path());
    process.start("/bin/sh", {"-c", "exec \"$0\" " + arguments, commandLineProgram()});
}

CommandResult runPasted(const ScratchFolder& folder, const QString& command) {
    return runCommand(folder, command.section(' ', 1));
}

void makeInterruptible(QProcess& /*process*/) {}

void interrupt(QProcess& process) {
    process.terminate();
}

struct HostProgram::Running : QProcess {};

HostProgram::HostProgram(const QStringList& command, const QString& folder, const QByteArray& input)
    : running_(std::make_unique<Running>()) {
    running_->setWorkingDirectory(folder);
    running_->start(command.front(), command.sliced(1));
    running_->write(input);
}

HostProgram::~HostProgram() {
    finish();
}

QByteArray HostProgram::firstLine() {
    return running_->waitForReadyRead(120'000) ? running_->readLine().trimmed() : QByteArray();
}

CommandResult HostProgram::finish() {
    running_->closeWriteChannel();
    running_->waitForFinished(240'000);
    CommandResult result = finishCommand(*running_);
    result.err += result.exit < 0 ? running_->errorString() : QString();
    return result;
}

QString hostPathOf(const QString& path) {
    return path;
}

} // namespace interfile::test
