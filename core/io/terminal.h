#pragma once

#include <QStringList>

#include <functional>
#include <span>
#include <stop_token>
#include <string>

namespace interfile {

/// The arguments that follow the program's name, in UTF-8. `given` is what `main` got.
std::vector<std::string> programArguments(std::span<char*> given);

/// The files that an argument such as `*.csv` stands for, where the shell leaves that to the program. Else just it.
QStringList expandWildcards(const QString& argument);

bool standardInputIsTerminal();
bool standardOutputIsTerminal();
bool standardErrorIsTerminal();

/// Nothing is left to report its failure to.
void writeToStandardError(std::string_view text);

/// Shows `prompt` on standard error, and reads a line from the terminal without showing it. Empty if it is stopped.
std::string readUnseenLine(const std::string& prompt, const std::stop_token& stop);

/// Calls `interrupted` on another thread at Ctrl+C or a request to end, and makes a closed pipe or a file size limit an
/// ordinary write error. Call it once, before any other thread starts.
void watchForInterrupt(std::function<void()> interrupted);

/// Runs no destructor, not even a library's: a thread may have been left waiting in one.
[[noreturn]] void endProcess(int status);

} // namespace interfile
