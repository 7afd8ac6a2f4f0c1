#pragma once

#include "core/base/buffer.h"

namespace interfile {

/// Appends the bytes of `value`, for this process alone to read back.
template <typename T>
void appendPlain(Bytes& out, const T& value) {
    static_assert(std::is_trivially_copyable_v<T>);
    std::memcpy(out.extend(sizeof value), &value, sizeof value);
}

/// Removes such a value from the start of `bytes`.
template <typename T>
T takePlain(std::string_view& bytes) {
    T value{};
    bytes.copy(reinterpret_cast<char*>(&value), sizeof value);
    bytes.remove_prefix(sizeof value);
    return value;
}

} // namespace interfile
