#pragma once

#include "core/io/descriptor.h"

#include <QStringList>

#include <filesystem>
#include <sys/types.h>

namespace interfile::platform {

/// Who may use a file or a folder.
struct Access {
    std::optional<uid_t> owner;
    std::optional<gid_t> group;
    /// Where there is a list, the bits of the group are the list's mask.
    mode_t mode = 0;
    /// The access list, and the one that a folder gives its new files, as the system stores them. Empty for none.
    QByteArray list;
    QByteArray defaultList;
};

/// Empty if there is nothing at `path`.
std::optional<Access> accessOf(const std::filesystem::path& path);

/// For a new file with data from the files `sources`. Empty if all users may read all of them.
std::optional<Access> accessDerivedFrom(const QStringList& sources);

/// Does what the user and the file system allow, and grants less where that falls short. `file` must be new, and open
/// to its owner alone.
void giveAccess(const Descriptor& file, Access access);

} // namespace interfile::platform
