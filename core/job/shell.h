#pragma once

#include <QStringList>

namespace interfile {

/// What a command is written for. Whatever a word holds, the shell hands it to the program and does nothing else.
enum class Shell { Posix, PowerShell };

/// PowerShell on Windows.
Shell usualShell();

/// Quoted if it needs that. Where PowerShell allows a form that Windows' Command Prompt understands too, it has that.
QString shellWord(QString word, Shell shell);

/// A whole command, in pieces, from the program and the pieces of its arguments, whose words are quoted.
QStringList shellCall(const QString& program, const QStringList& arguments, Shell shell);

/// What ends a line that goes on in the next.
QString lineContinuation(Shell shell);

} // namespace interfile
