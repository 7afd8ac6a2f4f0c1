#include "core/table/row_text.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/table/row_splitting.cpp"
#include <hwy/foreach_target.h>

#include "core/table/byte_masks.h"

HWY_BEFORE_NAMESPACE();
namespace interfile::HWY_NAMESPACE {
namespace {

bool splitAtCells(std::string_view rows, Buffer<std::uint32_t>& starts) {
    constexpr std::size_t blocksAtOnce = 64;
    Mask inside = 0;
    Mask quotedBreaks = 0;
    for (std::size_t base = 0; base < rows.size();) {
        std::uint32_t* out = starts.extend((blocksAtOnce + 1) * blockSize);
        for (std::size_t block = 0; block < blocksAtOnce && base < rows.size(); ++block, base += blockSize) {
            const char* bytes = rows.data() + base;
            const Mask present = rows.size() - base >= blockSize ? ~Mask{0} : (Mask{1} << (rows.size() - base)) - 1;
            const Mask feeds = bytesEqualTo(bytes, '\n');
            inside = runningXor(bytesEqualTo(bytes, '"')) ^ (Mask{0} - (inside >> 63));
            quotedBreaks |= (feeds | bytesEqualTo(bytes, '\r')) & inside & present;
            out = writeStarts((bytesEqualTo(bytes, ',') | feeds) & ~inside & present, base, out);
        }
        starts.resize(static_cast<std::size_t>(out - starts.data()));
    }
    return quotedBreaks != 0;
}

} // namespace
} // namespace interfile::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace interfile {

HWY_EXPORT(splitAtCells);

bool splitRowText(std::string_view rows, Buffer<std::uint32_t>& starts) {
    return HWY_DYNAMIC_DISPATCH(splitAtCells)(rows, starts);
}

} // namespace interfile
#endif
