#pragma once

#include <filesystem>
#include <optional>

namespace interfile::platform {

/// The name at the end of a chain of links, whether or not a file has it. The chain ends early at the name of a
/// descriptor, since what that link shows is no name to write to.
std::filesystem::path followLinks(std::filesystem::path path);

/// The descriptor of this process that `path` leads to, open or not.
std::optional<int> ownDescriptorAt(const std::filesystem::path& path);

} // namespace interfile::platform
