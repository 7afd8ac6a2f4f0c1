#pragma once

#include <QProcess>

namespace interfile::test {

/// Before its start. On Windows, Ctrl+C needs a console.
void makeInterruptible(QProcess& process);
/// As Ctrl+C does.
void interrupt(QProcess& process);

} // namespace interfile::test
