#include "core/io/paths.h"
#include "core/io/platform.h"
#include "core/io/win32/access.h"
#include "core/io/win32/handles.h"

#include <QHash>
#include <QUuid>

namespace interfile::platform {
namespace {

std::int64_t joined(DWORD high, DWORD low) {
    return static_cast<std::int64_t>(std::uint64_t{high} << 32 | low);
}

std::int64_t nanosecondsSince1970(std::int64_t ticks) {
    constexpr std::uint64_t ticksBefore1970 = 116'444'736'000'000'000;
    return static_cast<std::int64_t>((static_cast<std::uint64_t>(ticks) - ticksBefore1970) * 100);
}

std::uint64_t numberOf(const Descriptor& file, const BY_HANDLE_FILE_INFORMATION& found, const QString& path) {
    const std::int64_t index = joined(found.nFileIndexHigh, found.nFileIndexLow);
    if (index != 0 && index != -1)
        return static_cast<std::uint64_t>(index);
    // ReFS has numbers that need 128 bits. Drives that show a web service may have none at all.
    FILE_ID_INFO identity{};
    GetFileInformationByHandleEx(handleOf(file), FileIdInfo, &identity, sizeof identity);
    const QByteArrayView bytes(identity.FileId.Identifier, sizeof identity.FileId.Identifier);
    const bool hasNumber = bytes.count('\0') < bytes.size() && bytes.count('\xff') < bytes.size();
    return hasNumber ? qHash(bytes) : qHash(realPathOf(path).toCaseFolded());
}

bool isMissing(DWORD error) {
    constexpr std::array<DWORD, 7> causes{ERROR_FILE_NOT_FOUND, ERROR_PATH_NOT_FOUND,       ERROR_INVALID_NAME,
                                          ERROR_BAD_PATHNAME,   ERROR_FILENAME_EXCED_RANGE, ERROR_DIRECTORY,
                                          ERROR_DELETE_PENDING};
    return std::ranges::count(causes, error) > 0;
}

Descriptor copyOfStandardHandle(DWORD which) {
    HANDLE copy = nullptr;
    const bool isCopied = DuplicateHandle(GetCurrentProcess(), GetStdHandle(which), GetCurrentProcess(), &copy, 0,
                                          FALSE, DUPLICATE_SAME_ACCESS);
    return isCopied ? owning(copy) : Descriptor();
}

/// For which `-` is the standard handle `usual`.
Descriptor openFileOrStream(const QString& path, DWORD access, DWORD usual) {
    const std::optional<DWORD> standard = path == standardStream ? usual : standardHandleAt(path);
    return standard ? copyOfStandardHandle(*standard) : openExisting(path, access);
}

} // namespace

std::optional<FileStatus> statusOf(const QString& path) {
    const FileStatus stream{.kind = FileStatus::Kind::Stream};
    if (namesDevice(path))
        return stream;
    const Descriptor file = openFileOrStream(path, FILE_READ_ATTRIBUTES, STD_INPUT_HANDLE);
    if (!file.isOpen() && (namesOpenFile(path) || isMissing(GetLastError())))
        return std::nullopt;
    if (file.isOpen() && GetFileType(handleOf(file)) != FILE_TYPE_DISK)
        return stream;
    BY_HANDLE_FILE_INFORMATION found{};
    if (!file.isOpen() || !GetFileInformationByHandle(handleOf(file), &found))
        throw readFailure(path, SystemError::last());
    const bool isFolder = (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    return FileStatus{
        isFolder ? FileStatus::Kind::Folder : FileStatus::Kind::File, found.dwVolumeSerialNumber,
        numberOf(file, found, path), joined(found.nFileSizeHigh, found.nFileSizeLow),
        nanosecondsSince1970(joined(found.ftLastWriteTime.dwHighDateTime, found.ftLastWriteTime.dwLowDateTime))};
}

/// Qt would give the time of the last write.
std::int64_t changeTimeOf(const QString& path) {
    FILE_BASIC_INFO found{};
    GetFileInformationByHandleEx(handleOf(openExisting(path, FILE_READ_ATTRIBUTES)), FileBasicInfo, &found,
                                 sizeof found);
    return nanosecondsSince1970(found.ChangeTime.QuadPart) / 1'000'000;
}

Descriptor openToRead(const QString& path) {
    return openFileOrStream(path, GENERIC_READ, STD_INPUT_HANDLE);
}

Descriptor openStreamToWrite(const QString& path) {
    return openFileOrStream(path, GENERIC_WRITE, STD_OUTPUT_HANDLE);
}

Descriptor createVanishing(const QString& folder) {
    // Its name shows while it is open. The dot keeps a folder of tables from taking it for one of them.
    const QString path = pathIn(folder, ".interfile-" + QUuid::createUuid().toString(QUuid::Id128) + ".tmp");
    const Access access = Access::forThisUserOnly();
    SECURITY_ATTRIBUTES attributes = access.attributes();
    return owning(CreateFileW(nativePath(path).c_str(), GENERIC_READ | GENERIC_WRITE, shareAll, &attributes, CREATE_NEW,
                              FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, nullptr));
}

} // namespace interfile::platform
