// What reading and writing a date agree on.

#pragma once

#include <array>
#include <string_view>

namespace interfile {

inline constexpr std::array<std::string_view, 12> monthNames{"January",   "February", "March",    "April",
                                                             "May",       "June",     "July",     "August",
                                                             "September", "October",  "November", "December"};

inline constexpr std::size_t plainDateSize = 10;

} // namespace interfile
