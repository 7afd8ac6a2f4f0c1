#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace interfile {

/// The date patterns that have the shape of `value`, whether or not its numbers make a real date. Where the
/// parts could change places there are several: day first, month first, year first. Most text has none.
std::vector<std::string> datePatternsFor(std::string_view value);

/// Whether `value` is a date in any format that can be guessed.
bool looksLikeDate(std::string_view value);

} // namespace interfile
