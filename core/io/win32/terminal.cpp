#include "core/io/terminal.h"

#include "core/io/paths.h"
#include "core/io/platform.h"
#include "core/io/win32/handles.h"

#include <QDir>
#include <QRegularExpression>

namespace interfile {
namespace {

bool isConsole(DWORD which) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(which), &mode);
}

/// By Microsoft's rules for C programs. CommandLineToArgvW has older ones, under which two quotes in a row end the
/// quoting, and those are the only way to pass a quote through Windows PowerShell.
QStringList wordsOfCommandLine(QStringView line) {
    QStringList words;
    std::optional<QString> word;
    bool isQuoted = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        if (!isQuoted && (line[at] == ' ' || line[at] == '\t')) {
            if (word)
                words << *std::exchange(word, std::nullopt);
            continue;
        }
        QString& text = word ? *word : word.emplace();
        qsizetype backslashes = 0;
        while (line.sliced(at + backslashes).startsWith('\\'))
            ++backslashes;
        if (!line.sliced(at + backslashes).startsWith('"')) {
            text += line.sliced(at, std::max<qsizetype>(backslashes, 1));
            at += std::max<qsizetype>(backslashes - 1, 0);
            continue;
        }
        text += QString(backslashes / 2, '\\');
        at += backslashes;
        const bool isDoubled = backslashes % 2 == 0 && isQuoted && line.sliced(at + 1).startsWith('"');
        if (backslashes % 2 == 1 || isDoubled)
            text += '"';
        else
            isQuoted = !isQuoted;
        at += isDoubled ? 1 : 0;
    }
    return word ? words << *word : words;
}

std::function<void()>& interruptHandler() {
    static std::function<void()> handler;
    return handler;
}

} // namespace

/// What `main` gets has lost the letters that the system's code page lacks.
std::vector<std::string> programArguments(std::span<char*> /*given*/) {
    std::vector<std::string> arguments;
    for (const QString& word : wordsOfCommandLine(QString::fromWCharArray(GetCommandLineW())).mid(1))
        arguments.push_back(word.toStdString());
    return arguments;
}

QStringList expandWildcards(const QString& argument) {
    const QString path = QDir::fromNativeSeparators(argument);
    const QString pattern = path.section('/', -1);
    if (!pattern.contains('*') && !pattern.contains('?'))
        return {argument};
    // Brackets are ordinary letters of a name here.
    const QString anyName = QRegularExpression::escape(pattern).replace("\\*", ".*").replace("\\?", ".");
    const QRegularExpression form(R"(\A(?!\.|~\$))" + anyName + "\\z", QRegularExpression::CaseInsensitiveOption);
    QStringList paths;
    if (const auto folder = platform::statusOf(folderOf(path)); folder && folder->kind == FileStatus::Kind::Folder) {
        for (const QString& name : platform::namesIn(folderOf(path)).filter(form))
            paths << path.chopped(pattern.size()) + name;
    }
    paths.sort();
    return paths.isEmpty() ? QStringList{argument} : paths;
}

bool standardInputIsTerminal() {
    return isConsole(STD_INPUT_HANDLE);
}

bool standardOutputIsTerminal() {
    return isConsole(STD_OUTPUT_HANDLE);
}

bool standardErrorIsTerminal() {
    return isConsole(STD_ERROR_HANDLE);
}

void writeToStandardError(std::string_view text) {
    platform::openStreamToWrite("/dev/stderr").write(text);
}

std::string readUnseenLine(const std::string& prompt, const std::stop_token& stop) {
    HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
    DWORD usual = 0;
    GetConsoleMode(console, &usual);
    SetConsoleMode(console, (usual | ENABLE_LINE_INPUT | ENABLE_PROCESSED_INPUT) & ~DWORD{ENABLE_ECHO_INPUT});
    writeToStandardError(prompt);

    const std::stop_callback interruption(stop, [console] { CancelIoEx(console, nullptr); });
    QString line;
    std::array<wchar_t, 256> piece{};
    DWORD count = 0;
    while (!line.endsWith('\n') && !stop.stop_requested() &&
           ReadConsoleW(console, piece.data(), piece.size(), &count, nullptr) && count > 0)
        line += QString::fromWCharArray(piece.data(), count);
    SetConsoleMode(console, usual);
    writeToStandardError("\n");
    return line.endsWith("\r\n") ? line.chopped(2).toStdString() : std::string();
}

void watchForInterrupt(std::function<void()> interrupted) {
    interruptHandler() = std::move(interrupted);
    // Windows starts a thread for the call.
    SetConsoleCtrlHandler(
        [](DWORD /*event*/) -> BOOL {
            interruptHandler()();
            return TRUE;
        },
        TRUE);
}

void endProcess(int status) {
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    std::abort();
}

} // namespace interfile
