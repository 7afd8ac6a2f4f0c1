#include "core/io/posix/access.h"

#include "core/io/file_system.h"
#include "core/io/paths.h"

#include <QtEndian>

#include <linux/limits.h>
#include <linux/posix_acl.h>
#include <linux/posix_acl_xattr.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace interfile::platform {
namespace {

constexpr auto accessListName = "system.posix_acl_access";
constexpr auto defaultListName = "system.posix_acl_default";
constexpr mode_t ownerReadsAndWrites = S_IRUSR | S_IWUSR;
constexpr mode_t groupAndOthersRead = S_IRGRP | S_IROTH;
constexpr int groupShift = 3;

QByteArray storedList(const std::filesystem::path& path, const char* name) {
    QByteArray list(XATTR_SIZE_MAX, Qt::Uninitialized);
    return list.first(std::max<ssize_t>(::getxattr(path.c_str(), name, list.data(), XATTR_SIZE_MAX), 0));
}

/// An empty list removes the one that the file has inherited from its folder.
bool storeList(const Descriptor& file, const char* name, const QByteArray& list) {
    if (list.isEmpty())
        return ::fremovexattr(file.number(), name) == 0 || errno == ENODATA || errno == ENOTSUP;
    return ::fsetxattr(file.number(), name, list.data(), static_cast<std::size_t>(list.size()), 0) == 0;
}

std::span<posix_acl_xattr_entry> entriesOf(QByteArray& list) {
    constexpr std::size_t header = sizeof(posix_acl_xattr_header);
    if (list.isEmpty())
        return {};
    return {reinterpret_cast<posix_acl_xattr_entry*>(list.data() + header),
            (static_cast<std::size_t>(list.size()) - header) / sizeof(posix_acl_xattr_entry)};
}

bool isReadableByAll(Access access) {
    return (access.mode & groupAndOthersRead) == groupAndOthersRead &&
           std::ranges::all_of(entriesOf(access.list), [](const posix_acl_xattr_entry& entry) {
               return (qFromLittleEndian(entry.e_perm) & ACL_READ) != 0;
           });
}

/// For a file that ends up in another group. Members of the new group used to be others, and those of the old one now
/// are, so neither gets more than both had.
void withdrawGroupRights(Access& access) {
    mode_t common = access.mode & (access.mode >> groupShift) & S_IRWXO;
    for (posix_acl_xattr_entry& entry : entriesOf(access.list)) {
        if (qFromLittleEndian(entry.e_tag) == ACL_GROUP_OBJ)
            common &= qFromLittleEndian(std::exchange(entry.e_perm, 0));
    }
    const mode_t groupBits = access.list.isEmpty() ? common << groupShift : access.mode & S_IRWXG;
    access.mode = (access.mode & ~mode_t{S_IRWXG | S_IRWXO}) | groupBits | common;
}

mode_t creationMask() {
    // It can be read only by setting it. A file that another thread makes in that instant is private.
    static const mode_t mask = [] {
        const mode_t found = ::umask(S_IRWXG | S_IRWXO);
        ::umask(found);
        return found;
    }();
    return mask;
}

} // namespace

std::optional<Access> accessOf(const std::filesystem::path& path) {
    struct stat found {};
    if (::stat(path.c_str(), &found) != 0 || (!S_ISREG(found.st_mode) && !S_ISDIR(found.st_mode)))
        return std::nullopt;
    if (S_ISREG(found.st_mode))
        return Access{found.st_uid, found.st_gid, found.st_mode & ACCESSPERMS, storedList(path, accessListName)};
    return Access{found.st_uid, found.st_gid, found.st_mode & ALLPERMS, storedList(path, accessListName),
                  storedList(path, defaultListName)};
}

std::optional<Access> accessDerivedFrom(const QStringList& sources) {
    std::optional<Access> shared;
    for (const QString& source : sources) {
        const auto access = accessOf(source == standardStream ? "/dev/stdin" : nativePath(source));
        if (!access || isReadableByAll(*access))
            continue;
        if (!shared)
            shared = Access{.group = access->group, .mode = DEFFILEMODE & ~creationMask(), .list = access->list};
        // Nobody but this user is known to be able to read two files that are shared in different ways.
        shared->mode &= shared->group == access->group && shared->list == access->list ? access->mode : 0;
        if ((shared->mode & groupAndOthersRead) == 0)
            return Access{.mode = ownerReadsAndWrites};
        shared->mode |= ownerReadsAndWrites;
    }
    return shared;
}

void giveAccess(const Descriptor& file, Access access) {
    struct stat own {};
    ::fstat(file.number(), &own);
    if (access.group && access.group != own.st_gid && ::fchown(file.number(), own.st_uid, *access.group) != 0)
        withdrawGroupRights(access);
    if (S_ISDIR(own.st_mode))
        storeList(file, defaultListName, access.defaultList);
    // Without its list, a mask would be rights of the group.
    if (!storeList(file, accessListName, access.list))
        access.mode &= S_IRWXU;
    ::fchmod(file.number(), access.mode);
    // Only a privileged user may give a file away.
    if (access.owner && access.owner != own.st_uid)
        std::ignore = ::fchown(file.number(), *access.owner, static_cast<gid_t>(-1));
}

} // namespace interfile::platform
