// Wine has no shell that the tests could use, so these are models of the two that commands are written for.

#include "tests/support/command_line.h"

#include <QRegularExpression>

#include <windows.h>

namespace interfile::test {
namespace {

/// What a POSIX shell makes of quotes, backslashes and $PWD.
QStringList posixWords(const QString& line, const QString& folder) {
    static const QRegularExpression word(R"((?:'[^']*'|"(?:\\.|[^"\\])*"|\\.|[^\s'"\\])+)");
    static const QRegularExpression piece(R"x('([^']*)'|"((?:\\.|[^"\\])*)"|\\(.)|([^'"\\]+))x");
    static const QRegularExpression escape(R"(\\([$`"\\]))");
    QStringList words;
    for (const auto& found : word.globalMatch(line)) {
        QString& text = words.emplace_back();
        for (const auto& part : piece.globalMatch(found.captured())) {
            text += part.captured(1) + part.captured(2).replace("$PWD", folder).replace(escape, R"(\1)") +
                    part.captured(3) + part.captured(4);
        }
    }
    return words;
}

/// Windows PowerShell puts quotes around a word with a space that is not between quotes, and escapes nothing.
QString asHandedOn(const QString& word) {
    bool isQuoted = false;
    for (const QChar letter : word) {
        isQuoted ^= letter == '"';
        if (letter.isSpace() && !isQuoted)
            return '"' + word + '"';
    }
    return word;
}

/// What follows the program's name on the command line that Windows PowerShell makes. Anything that it would act on is
/// a fault.
QString argumentsFromPowerShell(QString command) {
    static const QRegularExpression frame(R"(\A& \{ \$PSNativeCommandArgumentPassing = 'Legacy'; (.*) \}\z)",
                                          QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression word(R"x(\G(?: |`\n)*(?:([\w+=:./\\-]+)|"([^"$`\x{201c}-\x{201e}]*)"|)x"
                                         R"x('((?:[^'\x{2018}-\x{201b}]|['\x{2018}-\x{201b}]{2})*)')(?= |\z))x");
    static const QRegularExpression doubled(R"x((['\x{2018}-\x{201b}]){2})x");
    command.replace(frame, R"(\1)");
    QStringList words;
    qsizetype end = 0;
    for (const auto& found : word.globalMatch(command)) {
        words << asHandedOn(found.captured(1) + found.captured(2) + found.captured(3).replace(doubled, R"(\1)"));
        end = found.capturedEnd();
    }
    if (!command.sliced(end).trimmed().isEmpty())
        qFatal("PowerShell would act on: %s", qUtf8Printable(command.sliced(end)));
    return words.sliced(1).join(' ');
}

/// Unless a test brings a console, there is none: the host of a hidden one would outlive the program in its folder.
void prepare(QProcess& process, const ScratchFolder& folder) {
    process.setWorkingDirectory(folder.path());
    if (!process.createProcessArgumentsModifier()) {
        process.setCreateProcessArgumentsModifier([](QProcess::CreateProcessArguments* arguments) {
            arguments->flags = (arguments->flags & ~DWORD{CREATE_NO_WINDOW}) | DETACHED_PROCESS;
        });
    }
}

} // namespace

void startCommand(QProcess& process, const ScratchFolder& folder, const QString& arguments) {
    prepare(process, folder);
    process.start(commandLineProgram(), posixWords(arguments, folder.path()));
}

CommandResult runPasted(const ScratchFolder& folder, const QString& command) {
    QProcess process;
    prepare(process, folder);
    process.setNativeArguments(argumentsFromPowerShell(command));
    process.start(commandLineProgram(), {});
    process.closeWriteChannel();
    return finishCommand(process);
}

} // namespace interfile::test
