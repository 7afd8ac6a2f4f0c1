#include "core/io/connection_breaker.h"

#include <memory>
#include <winsock2.h>

namespace interfile {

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
