#include "core/formats/csv/formula_clues.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/formats/csv/formula_clues.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace interfile::csv::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

FormulaClues gatherClues(std::string_view text) {
    const hn::ScalableTag<std::uint8_t> tag;
    auto found = hn::FirstN(tag, 0);
    std::size_t lineFeeds = 0;
    for (; text.size() >= hn::Lanes(tag); text.remove_prefix(hn::Lanes(tag))) {
        const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(text.data()));
        lineFeeds += hn::CountTrue(tag, hn::Eq(bytes, hn::Set(tag, '\n')));
        const auto inCall = hn::Or(hn::Eq(bytes, hn::Set(tag, '(')), hn::Eq(bytes, hn::Set(tag, '|')));
        found = hn::Or(found, hn::Or(inCall, hn::Eq(bytes, hn::Set(tag, '='))));
    }
    return {static_cast<std::int64_t>(lineFeeds) + std::ranges::count(text, '\n'),
            !hn::AllFalse(tag, found) || text.find_first_of("(|=") != std::string_view::npos};
}

} // namespace
} // namespace interfile::csv::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace interfile::csv {

HWY_EXPORT(gatherClues);

FormulaClues formulaCluesIn(std::string_view text) {
    return HWY_DYNAMIC_DISPATCH(gatherClues)(text);
}

} // namespace interfile::csv
#endif
