#pragma once

#include <array>

namespace interfile {

/// The zero-width spaces and the direction marks, which a text key ignores, in ascending order. The zero-width joiner
/// and non-joiner are not among them, since they are part of the spelling in some scripts.
inline constexpr std::array<char16_t, 15> invisibleMarks{0x061c, 0x200b, 0x200e, 0x200f, 0x202a, 0x202b, 0x202c, 0x202d,
                                                         0x202e, 0x2060, 0x2066, 0x2067, 0x2068, 0x2069, 0xfeff};

} // namespace interfile
