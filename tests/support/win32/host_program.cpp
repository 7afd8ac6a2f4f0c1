// Wine starts a program of its host, but shares no pipe with it and cannot wait for it. A script therefore runs the
// program, and the two sides talk through files.

#include "tests/support/host_program.h"

#include "core/io/paths.h"
#include "core/io/win32/handles.h"
#include "core/job/shell.h"

#include <QTest>

namespace interfile::test {

struct HostProgram::Running {
    bool hasEnded() const { return files.read("status").endsWith('\n'); }

    ScratchFolder files;
    /// The program's input stays open while this file is there, and it vanishes even if the test crashes.
    Descriptor open;
};

HostProgram::HostProgram(const QStringList& command, const QString& folder, const QByteArray& input)
    : running_(std::make_unique<Running>()) {
    const ScratchFolder& files = running_->files;
    files.write("in", input);
    running_->open =
        platform::openExisting(files.write("open", {}), DELETE, platform::shareAll, FILE_FLAG_DELETE_ON_CLOSE);
    QStringList words;
    for (const QString& word : QStringList{"env", "--chdir", hostPathOf(folder)} + command)
        words << shellWord(word, Shell::Posix);
    const QString script = files.write("run", "cd \"${0%/*}\"\n{ cat in; while [ -e open ]; do sleep 0.01; done; } | " +
                                                  words.join(' ').toUtf8() + " >out 2>err\necho $? >status\n");
    std::wstring line = ("sh \"" + hostPathOf(script) + '"').toStdWString();
    STARTUPINFOW startup{.cb = sizeof startup};
    PROCESS_INFORMATION process{};
    if (!CreateProcessW(LR"(\\?\unix\bin\sh)", line.data(), nullptr, nullptr, FALSE, DETACHED_PROCESS, nullptr, nullptr,
                        &startup, &process))
        qFatal("The host's programs can be started only under Wine.");
}

HostProgram::~HostProgram() {
    finish();
}

QByteArray HostProgram::firstLine() {
    std::ignore =
        QTest::qWaitFor([this] { return running_->files.read("out").contains('\n') || running_->hasEnded(); }, 120'000);
    return running_->files.read("out").split('\n').front();
}

CommandResult HostProgram::finish() {
    running_->open = Descriptor();
    const ScratchFolder& files = running_->files;
    const bool hasEnded = QTest::qWaitFor([this] { return running_->hasEnded(); }, 240'000);
    return {hasEnded ? files.read("status").trimmed().toInt() : -1, files.read("out"), files.read("err")};
}

QString hostPathOf(const QString& path) {
    using Translation = char* (*)(const wchar_t*);
    auto* found = reinterpret_cast<void*>(GetProcAddress(GetModuleHandleW(L"kernel32"), "wine_get_unix_file_name"));
    char* name = found ? reinterpret_cast<Translation>(found)(nativePath(path).c_str()) : nullptr;
    const QString text = QString::fromUtf8(name);
    HeapFree(GetProcessHeap(), 0, name);
    return text;
}

} // namespace interfile::test
