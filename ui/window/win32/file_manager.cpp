#include "ui/window/file_manager.h"

#include "core/io/paths.h"

#include <QDir>

#include <shlobj.h>

namespace interfile {

bool selectInFileManager(const QString& path) {
    if (FAILED(CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE)))
        return false;
    const std::wstring name = QDir::toNativeSeparators(absolutePathOf(path)).toStdWString();
    PIDLIST_ABSOLUTE item = nullptr;
    const bool isShown = SUCCEEDED(SHParseDisplayName(name.c_str(), nullptr, &item, 0, nullptr)) &&
                         SUCCEEDED(SHOpenFolderAndSelectItems(item, 0, nullptr, 0));
    CoTaskMemFree(item);
    CoUninitialize();
    return isShown;
}

} // namespace interfile
