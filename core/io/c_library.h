#pragma once

// What it takes to work with a library that uses C's files, sockets and locale.

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <string>

namespace interfile {

/// While it lives, this thread prints and scans numbers with a point, whatever the user's locale.
class PlainLocale {
public:
    PlainLocale();
    ~PlainLocale(); // NOLINT(performance-trivially-destructible): it is trivial on Windows alone.
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;

private:
    void* before_ = nullptr;
};

/// A path by which libxlsxwriter opens `file` again, even if it has no name.
std::string pathOfOpenFile(std::FILE* file);

/// As std::ftell, but beyond 2 GiB on every system.
std::int64_t positionIn(std::FILE* file);

/// Keeps a temporary file's space on the disk after `file` is closed, for as long as the result lives.
std::shared_ptr<void> holdOpen(std::FILE* file);

/// A function that ends the socket's connection, from any thread. It stays safe to call after the library has closed
/// the socket, whose number may then be another file's.
std::function<void()> connectionBreaker(int socket);

} // namespace interfile
