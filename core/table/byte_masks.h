// Text as masks with one bit a byte. Highway compiles this once for each instruction set, which the guard allows.
#if defined(INTERFILE_BYTE_MASKS) == defined(HWY_TARGET_TOGGLE)
#ifdef INTERFILE_BYTE_MASKS
#undef INTERFILE_BYTE_MASKS
#else
#define INTERFILE_BYTE_MASKS
#endif

#include <bit>
#include <cstdint>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace interfile::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Mask = std::uint64_t;
constexpr std::size_t blockSize = 64;

HWY_INLINE Mask bytesEqualTo(const char* block, char wanted) {
    const hn::CappedTag<std::uint8_t, blockSize> tag;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(block);
    Mask mask = 0;
    for (std::size_t at = 0; at < blockSize; at += hn::Lanes(tag)) {
        Mask part = 0;
        hn::StoreMaskBits(tag, hn::Eq(hn::LoadU(tag, bytes + at), hn::Set(tag, static_cast<std::uint8_t>(wanted))),
                          reinterpret_cast<std::uint8_t*>(&part));
        mask |= part << at;
    }
    return mask;
}

HWY_INLINE Mask runningXor(Mask mask) {
    mask ^= mask << 1;
    mask ^= mask << 2;
    mask ^= mask << 4;
    mask ^= mask << 8;
    mask ^= mask << 16;
    return mask ^ mask << 32;
}

/// Writes the position after each bit. It goes in steps of eight, past the last bit, because a loop that stops exactly
/// would be mispredicted in every block.
HWY_INLINE std::uint32_t* writeStarts(Mask cellEnds, std::size_t base, std::uint32_t* out) {
    std::uint32_t* const end = out + std::popcount(cellEnds);
    do {
#pragma GCC unroll 8
        for (int step = 0; step < 8; ++step) {
            // With a bit that is always set, the compiler adds no branch for an empty mask.
            *out++ = static_cast<std::uint32_t>(base + 1) +
                     static_cast<std::uint32_t>(std::countr_zero(cellEnds | Mask{1} << 63));
            cellEnds &= cellEnds - 1;
        }
    } while (out < end);
    return end;
}

} // namespace interfile::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
