#pragma once

#include <functional>

namespace interfile {

/// A function that ends the connection of a C library's socket, from any thread. It stays safe to call after the
/// library has closed the socket, whose number may then be another file's.
std::function<void()> connectionBreaker(int socket);

} // namespace interfile
