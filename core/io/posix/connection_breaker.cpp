#include "core/io/connection_breaker.h"
#include "core/io/descriptor.h"

#include <fcntl.h>
#include <memory>
#include <sys/socket.h>

namespace interfile {

std::function<void()> connectionBreaker(int socket) {
    const auto copy = std::make_shared<Descriptor>(::fcntl(socket, F_DUPFD_CLOEXEC, 0));
    return [copy] { ::shutdown(copy->number(), SHUT_RDWR); };
}

} // namespace interfile
