#include "core/io/c_library.h"
#include "core/io/descriptor.h"

#include <clocale>
#include <fcntl.h>
#include <sys/socket.h>

namespace interfile {

PlainLocale::PlainLocale() {
    static auto* const plain = ::newlocale(LC_ALL_MASK, "C", nullptr);
    before_ = ::uselocale(plain);
}

PlainLocale::~PlainLocale() {
    ::uselocale(static_cast<locale_t>(before_));
}

std::string pathOfOpenFile(std::FILE* file) {
    return "/proc/self/fd/" + std::to_string(::fileno(file));
}

std::int64_t positionIn(std::FILE* file) {
    return ::ftello(file);
}

std::shared_ptr<void> holdOpen(std::FILE* file) {
    return std::make_shared<Descriptor>(::fcntl(::fileno(file), F_DUPFD_CLOEXEC, 0));
}

std::function<void()> connectionBreaker(int socket) {
    const auto copy = std::make_shared<Descriptor>(::fcntl(socket, F_DUPFD_CLOEXEC, 0));
    return [copy] { ::shutdown(copy->number(), SHUT_RDWR); };
}

} // namespace interfile
