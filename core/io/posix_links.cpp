#include "core/io/posix_links.h"

#include "core/io/file_system.h"
#include "core/io/paths.h"

#include <QRegularExpression>

namespace interfile {
namespace posix {
namespace {

std::filesystem::path realFolderOf(const std::filesystem::path& path) {
    std::error_code error;
    const std::filesystem::path real = weakly_canonical(absolute(folderOf(path), error), error);
    return error ? folderOf(path) : real;
}

/// "/proc/1234", if `path` is itself the name of one of that process's descriptors.
QString processHolding(const std::filesystem::path& path) {
    static const QRegularExpression descriptor(R"(\A(/proc/\d+)(/task/\d+)?/fd/\d{1,9}\z)");
    return descriptor.match(textOfPath(realFolderOf(path) / path.filename())).captured(1);
}

} // namespace

std::filesystem::path folderOf(const std::filesystem::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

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
    if (processHolding(name) != textOfPath(realFolderOf("/proc/self/fd")))
        return std::nullopt;
    return std::stoi(name.filename());
}

} // namespace posix

std::filesystem::path realPathOf(const QString& path) {
    const std::filesystem::path name = posix::followLinks(nativePath(path));
    const std::filesystem::path real = (posix::realFolderOf(name) / name.filename()).lexically_normal();
    return real.has_filename() ? real : real.parent_path();
}

bool namesOpenFile(const QString& path) {
    return path == standardStream || !posix::processHolding(posix::followLinks(nativePath(path))).isEmpty();
}

} // namespace interfile
