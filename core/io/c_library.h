#pragma once

// What it takes to work with a library that uses C's sockets.

#include <functional>

namespace interfile {

/// A function that ends the socket's connection, from any thread. It stays safe to call after the library has closed
/// the socket, whose number may then be another file's.
std::function<void()> connectionBreaker(int socket);

} // namespace interfile
