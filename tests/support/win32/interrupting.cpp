#include "tests/support/interrupting.h"

#include <windows.h>

namespace interfile::test {

void makeInterruptible(QProcess& process) {
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* arguments) { arguments->flags |= CREATE_NO_WINDOW; });
}

void interrupt(QProcess& process) {
    FreeConsole();
    if (!AttachConsole(static_cast<DWORD>(process.processId())))
        qFatal("The program has no console.");
    // All who share the console get the event, and this process must outlive it.
    SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
}

} // namespace interfile::test
