#include "core/io/paths.h"

#include "core/io/file_system.h"
#include "core/io/win32/handles.h"

#include <QDir>
#include <QRegularExpression>

namespace interfile {
namespace {

/// For a call that says how much room it needs if it has too little. Empty if it fails.
template <typename Call>
QString pathFrom(const Call& call) {
    std::wstring path(MAX_PATH, L'\0');
    for (;;) {
        const DWORD size = call(path.data(), static_cast<DWORD>(path.size()));
        if (size < path.size())
            return QString::fromWCharArray(path.data(), size);
        path.resize(size + 1);
    }
}

/// `\\?\C:\a` is C:/a, and `\\?\UNC\server\a` is //server/a.
QString usualSpelling(QString path) {
    static const QRegularExpression share("^//\\?/UNC/");
    static const QRegularExpression drive("^//\\?/(?=\\w:)");
    return path.replace('\\', '/').replace(share, "//").remove(drive);
}

} // namespace

QString absolutePathOf(const QString& path) {
    const std::wstring given = (path == "/dev/null" ? "NUL" : path).toStdWString();
    return usualSpelling(
        pathFrom([&](wchar_t* full, DWORD room) { return GetFullPathNameW(given.c_str(), room, full, nullptr); }));
}

std::filesystem::path nativePath(const QString& path) {
    QString full = absolutePathOf(path);
    // The prefix lifts the limit of 260 characters.
    if (!full.isEmpty() && !full.startsWith("//./") && !full.startsWith("//?/"))
        full = full.startsWith("//") ? "//?/UNC" + full.sliced(1) : "//?/" + full;
    return QDir::toNativeSeparators(full).toStdWString();
}

QString realPathOf(const QString& path) {
    if (namesOpenFile(path) || platform::namesDevice(path))
        return path;
    const QString full = QDir::cleanPath(absolutePathOf(path));
    if (const Descriptor file = platform::openExisting(full, 0); file.isOpen()) {
        const QString real = pathFrom([&](wchar_t* name, DWORD room) {
            return GetFinalPathNameByHandleW(platform::handleOf(file), name, room, FILE_NAME_NORMALIZED);
        });
        // Some virtual drives cannot tell.
        return real.isEmpty() ? full : QDir::cleanPath(usualSpelling(real));
    }
    const QString folder = folderOf(full);
    const bool isRoot = folder == full || !folder.contains(QRegularExpression("^(\\w:|//[^/]+/.)"));
    return isRoot ? full : pathIn(realPathOf(folder), full.section('/', -1));
}

Qt::CaseSensitivity caseOfNames() {
    return Qt::CaseInsensitive;
}

bool namesOpenFile(const QString& path) {
    return path == standardStream || platform::standardHandleAt(path);
}

namespace platform {

Descriptor openExisting(const QString& path, DWORD access, DWORD sharing, DWORD flags) {
    return owning(CreateFileW(nativePath(path).c_str(), access, sharing, nullptr, OPEN_EXISTING,
                              FILE_FLAG_BACKUP_SEMANTICS | flags, nullptr));
}

std::optional<DWORD> standardHandleAt(const QString& path) {
    static const QMap<QString, DWORD> handles{
        {"/dev/stdin", STD_INPUT_HANDLE}, {"/dev/stdout", STD_OUTPUT_HANDLE}, {"/dev/stderr", STD_ERROR_HANDLE}};
    return handles.contains(path) ? std::optional(handles[path]) : std::nullopt;
}

bool namesDevice(const QString& path) {
    static const QRegularExpression device("^//\\./(?!\\w:/)");
    return absolutePathOf(path).contains(device);
}

} // namespace platform
} // namespace interfile
