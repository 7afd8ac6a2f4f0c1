#include "core/io/paths.h"
#include "core/io/platform.h"
#include "core/io/win32/access.h"
#include "core/io/win32/handles.h"
#include "core/io/win32/replacing.h"

namespace interfile::platform {
namespace {

/// Empty for a link to a folder, and for a folder that cannot be listed.
QStringList ownEntriesOf(const QString& folder) {
    const DWORD attributes = GetFileAttributesW(nativePath(folder).c_str());
    const Descriptor opened = openExisting(folder, FILE_READ_ATTRIBUTES, shareAll, FILE_FLAG_OPEN_REPARSE_POINT);
    // Folders of OneDrive are reparse points too, but stand for no other name.
    FILE_ATTRIBUTE_TAG_INFO tag{};
    GetFileInformationByHandleEx(handleOf(opened), FileAttributeTagInfo, &tag, sizeof tag);
    const bool isLink = (attributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
                        (tag.ReparseTag == 0 || IsReparseTagNameSurrogate(tag.ReparseTag));
    if (isLink || (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0)
        return {};
    const Outcome<QStringList> names = attempt([&] { return namesIn(folder); });
    return std::holds_alternative<QStringList>(names) ? std::get<QStringList>(names) : QStringList();
}

} // namespace

QStringList namesIn(const QString& folder) {
    QStringList names;
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW((nativePath(folder) / "*").c_str(), &entry);
    for (bool hasEntry = search != INVALID_HANDLE_VALUE; hasEntry; hasEntry = FindNextFileW(search, &entry))
        names << QString::fromWCharArray(entry.cFileName);
    const SystemError end = SystemError::last();
    if (search != INVALID_HANDLE_VALUE)
        FindClose(search);
    // The root of an empty disk has not even the entries for itself and its parent.
    if (end.code != ERROR_NO_MORE_FILES && end.code != ERROR_FILE_NOT_FOUND)
        throw readFailure(folder, end);
    names.removeIf([](const QString& name) { return name == "." || name == ".."; });
    return names;
}

Descriptor createLockedFolder(const QString& staging, const QString& older) {
    checkName(older, older);
    for (const QString& name : ownEntriesOf(older))
        checkReplaceable(pathIn(older, name), pathIn(older, name));
    const Access access = Access::of(older);
    SECURITY_ATTRIBUTES attributes = access.attributes();
    if (!CreateDirectoryW(nativePath(staging).c_str(), &attributes))
        return Descriptor();
    access.giveTo(staging);
    return openExisting(staging, FILE_LIST_DIRECTORY);
}

bool renameFolder(const QString& from, const QString& to) {
    if (GetFileAttributesW(nativePath(from).c_str()) == INVALID_FILE_ATTRIBUTES)
        return false;
    if (!RemoveDirectoryW(nativePath(to).c_str()) && GetLastError() != ERROR_FILE_NOT_FOUND)
        return false;
    return moveEntry(from, to);
}

bool exchangeFolders(const QString& /*one*/, const QString& /*other*/) {
    SetLastError(ERROR_NOT_SUPPORTED);
    return false;
}

bool syncFolder(const QString& /*folder*/) {
    return true;
}

void removeAll(const QString& path) {
    for (const QString& name : ownEntriesOf(path))
        removeAll(pathIn(path, name));
    if (!DeleteFileW(nativePath(path).c_str()))
        RemoveDirectoryW(nativePath(path).c_str());
}

/// Whoever has a file or a folder open for its content holds its lock.
void removeUnlessLocked(const QString& path) {
    const bool isLocked = !openExisting(path, FILE_READ_DATA, 0).isOpen();
    if (!isLocked)
        removeAll(path);
}

} // namespace interfile::platform
