#include "core/io/posix/links.h"

#include "core/io/file_system.h"
#include "core/io/paths.h"

#include <QRegularExpression>

namespace interfile {
namespace platform {
namespace {

std::filesystem::path realFolderOf(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
    const std::filesystem::path real = weakly_canonical(absolute(folder, error), error);
    return error ? folder : real;
}

/// "/proc/1234", if `path` is itself the name of one of that process's descriptors.
QString processHolding(const std::filesystem::path& path) {
    static const QRegularExpression descriptor(R"(\A(/proc/\d+)(/task/\d+)?/fd/\d{1,9}\z)");
    return descriptor.match(textOfPath((realFolderOf(path) / path.filename()).native())).captured(1);
}

} // namespace

std::filesystem::path followLinks(std::filesystem::path path) {
    constexpr int longestChain = 40;
    for (int link = 0; link < longestChain; ++link) {
        std::error_code error;
        const std::filesystem::path next = read_symlink(path, error);
        if (error || !processHolding(path).isEmpty())
            break;
        path = path.parent_path() / next;
    }
    return path;
}

std::optional<int> ownDescriptorAt(const std::filesystem::path& path) {
    const std::filesystem::path name = followLinks(path);
    if (processHolding(name) != textOfPath(realFolderOf("/proc/self/fd").native()))
        return std::nullopt;
    return std::stoi(name.filename());
}

} // namespace platform

std::filesystem::path nativePath(const QString& path) {
    std::string bytes;
    for (const QString& name : path.split('/')) {
        // The low byte of a lone surrogate is the one that it stands for.
        if (name.isValidUtf16())
            bytes += name.toStdString();
        else
            std::ranges::transform(name, std::back_inserter(bytes), &QChar::cell);
        bytes += '/';
    }
    bytes.pop_back();
    return bytes;
}

QString absolutePathOf(const QString& path) {
    return textOfPath(absolute(nativePath(path)).native());
}

Qt::CaseSensitivity caseOfNames() {
    return Qt::CaseSensitive;
}

QString realPathOf(const QString& path) {
    const std::filesystem::path name = platform::followLinks(nativePath(path));
    const std::filesystem::path real = (platform::realFolderOf(name) / name.filename()).lexically_normal();
    return textOfPath((real.has_filename() ? real : real.parent_path()).native());
}

bool namesOpenFile(const QString& path) {
    return path == standardStream || !platform::processHolding(platform::followLinks(nativePath(path))).isEmpty();
}

} // namespace interfile
