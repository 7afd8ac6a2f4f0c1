#include "core/io/descriptor.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/io/win32/handles.h"

namespace interfile {
namespace {

using platform::handleOf;

/// Shares and pipes refuse calls for many megabytes at once.
DWORD pieceOf(std::size_t size) {
    return static_cast<DWORD>(std::min<std::size_t>(size, 8 * mebibyte));
}

/// A position of -1 is the file's end.
OVERLAPPED atPosition(std::int64_t position) {
    OVERLAPPED place{};
    place.Offset = static_cast<DWORD>(position);
    place.OffsetHigh = static_cast<DWORD>(position >> 32);
    return place;
}

/// A console would take bytes to be in its code page.
bool writeToConsole(HANDLE console, std::string_view bytes) {
    const std::wstring text = QString::fromUtf8(QByteArrayView(bytes)).toStdWString();
    DWORD count = 0;
    for (std::wstring_view rest = text; !rest.empty(); rest.remove_prefix(count)) {
        if (!WriteConsoleW(console, rest.data(), pieceOf(rest.size()), &count, nullptr))
            return false;
    }
    return true;
}

} // namespace

Descriptor::~Descriptor() {
    const DWORD error = GetLastError();
    if (isOpen())
        CloseHandle(handleOf(*this));
    SetLastError(error);
}

std::optional<std::size_t> Descriptor::readAt(std::int64_t offset, std::span<char> buffer) const {
    std::size_t filled = 0;
    while (filled < buffer.size()) {
        OVERLAPPED place = atPosition(offset + static_cast<std::int64_t>(filled));
        DWORD count = 0;
        if (!ReadFile(handleOf(*this), buffer.data() + filled, pieceOf(buffer.size() - filled), &count, &place) &&
            GetLastError() != ERROR_HANDLE_EOF)
            return std::nullopt;
        if (count == 0)
            break;
        filled += count;
    }
    return filled;
}

std::optional<std::size_t> Descriptor::readNext(std::span<char> buffer, const std::stop_token& stop) const {
    const std::stop_callback interruption(stop, [this] { CancelIoEx(handleOf(*this), nullptr); });
    for (;;) {
        throwIfStopped(stop);
        DWORD count = 0;
        if (!ReadFile(handleOf(*this), buffer.data(), pieceOf(buffer.size()), &count, nullptr)) {
            if (GetLastError() == ERROR_BROKEN_PIPE)
                return 0;
            if (GetLastError() != ERROR_OPERATION_ABORTED)
                return std::nullopt;
        } else if (count > 0 || GetFileType(handleOf(*this)) != FILE_TYPE_PIPE) {
            // From a pipe, no bytes are an empty write and not its end.
            return count;
        }
    }
}

bool Descriptor::write(std::string_view bytes) const {
    const DWORD type = GetFileType(handleOf(*this));
    if (DWORD mode = 0; type == FILE_TYPE_CHAR && GetConsoleMode(handleOf(*this), &mode))
        return writeToConsole(handleOf(*this), bytes);
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        // A read by position moves the file's own position too.
        OVERLAPPED end = atPosition(-1);
        if (!WriteFile(handleOf(*this), bytes.data(), pieceOf(bytes.size()), &count,
                       type == FILE_TYPE_DISK ? &end : nullptr))
            return false;
    }
    return true;
}

} // namespace interfile
