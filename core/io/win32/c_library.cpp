#include "core/io/c_library.h"

#include "core/io/platform.h"
#include "core/io/win32/handles.h"

#include <clocale>
#include <fcntl.h>
#include <io.h>
#include <winsock2.h>

namespace interfile {
namespace {

/// The stream takes the handle over.
std::FILE* streamOn(HANDLE handle) {
    const int number = handle == INVALID_HANDLE_VALUE ? -1 : _open_osfhandle(HandleToLong(handle), _O_BINARY);
    return number < 0 ? nullptr : _fdopen(number, "w+b");
}

HANDLE openedAgain(HANDLE file) {
    return ReOpenFile(file, GENERIC_READ | GENERIC_WRITE, platform::shareAll, 0);
}

HANDLE handleOfStream(std::FILE* file) {
    return LongToHandle(static_cast<long>(_get_osfhandle(_fileno(file))));
}

} // namespace

// The C library has no locale for one thread. Nothing here leaves the plain one, but a driver that is loaded may.
PlainLocale::PlainLocale() {
    if (std::localeconv()->decimal_point[0] != '.')
        std::setlocale(LC_NUMERIC, "C");
}

PlainLocale::~PlainLocale() = default;

std::string pathOfOpenFile(std::FILE* file) {
    return std::to_string(HandleToLong(handleOfStream(file)));
}

std::int64_t positionIn(std::FILE* file) {
    return _ftelli64(file);
}

std::shared_ptr<void> holdOpen(std::FILE* file) {
    return std::make_shared<Descriptor>(platform::owning(openedAgain(handleOfStream(file))));
}

std::function<void()> connectionBreaker(int socket) {
    WSAPROTOCOL_INFOW description{};
    WSADuplicateSocketW(static_cast<SOCKET>(socket), GetCurrentProcessId(), &description);
    const std::shared_ptr<SOCKET> copy(
        new SOCKET(WSASocketW(FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, &description, 0,
                              WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT)),
        [](const SOCKET* closed) {
            closesocket(*closed);
            delete closed;
        });
    return [copy] { shutdown(*copy, SD_BOTH); };
}

} // namespace interfile

// libxlsxwriter is built to open its files through these two: see installer/windows/libraries/libxlsxwriter.sh.

/// Stands in for the library's own, which knows no Unicode names and no long paths. `folder` is UTF-8.
extern "C" std::FILE* tmpfileplus(const char* folder, const char* /*prefix*/, char** /*name*/, int /*keep*/) {
    using namespace interfile;
    const Descriptor file = platform::createVanishing(QString::fromUtf8(folder));
    HANDLE copy = INVALID_HANDLE_VALUE;
    const bool isCopied = file.isOpen() && DuplicateHandle(GetCurrentProcess(), platform::handleOf(file),
                                                           GetCurrentProcess(), &copy, 0, FALSE, DUPLICATE_SAME_ACCESS);
    return isCopied ? streamOn(copy) : nullptr;
}

/// Takes the place of fopen, for what pathOfOpenFile gives.
extern "C" std::FILE* interfileOpenAgain(const char* path, const char* /*mode*/) {
    return interfile::streamOn(interfile::openedAgain(LongToHandle(std::stol(path))));
}
