#include "core/io/win32/replacing.h"

#include "core/io/paths.h"
#include "core/io/system_error.h"
#include "core/io/win32/handles.h"

#include <QRegularExpression>

namespace interfile::platform {

void checkReplaceable(const QString& path, const QString& shown) {
    const DWORD attributes = GetFileAttributesW(nativePath(path).c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return;
    if ((attributes & FILE_ATTRIBUTE_READONLY) != 0)
        throw writeFailure(shown, 0, {ERROR_FILE_READ_ONLY});
    if (!openExisting(path, DELETE).isOpen() && GetLastError() != ERROR_FILE_NOT_FOUND)
        throw writeFailure(shown, 0, SystemError::last());
}

void checkName(const QString& path, const QString& shown) {
    static const QRegularExpression forbidden(R"([<>:"|?*\x00-\x1f])");
    if (path.section('/', -1).contains(forbidden))
        throw writeFailure(shown, 0, {ERROR_INVALID_NAME});
}

bool moveEntry(const QString& from, const QString& to) {
    constexpr int attempts = 40;
    constexpr DWORD millisecondsBetween = 50;
    for (int attempt = 1; !MoveFileExW(nativePath(from).c_str(), nativePath(to).c_str(), MOVEFILE_WRITE_THROUGH);
         ++attempt) {
        if (attempt == attempts || (GetLastError() != ERROR_ACCESS_DENIED && GetLastError() != ERROR_SHARING_VIOLATION))
            return false;
        Sleep(millisecondsBetween);
    }
    return true;
}

} // namespace interfile::platform
