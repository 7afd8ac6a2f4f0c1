#include "core/formats/sheet/covered_columns.h"

#include "core/base/limits.h"

#include <algorithm>

namespace interfile {

void CoveredColumns::cover(std::size_t first, std::size_t count, std::int64_t lastLine) {
    const std::size_t end = std::min(first + count, maxFields);
    lastLines_.resize(std::max(lastLines_.size(), end));
    for (std::size_t column = first; column < end; ++column)
        lastLines_[column] = std::max(lastLines_[column], lastLine);
}

std::size_t CoveredColumns::firstFree(std::size_t column, std::int64_t line) const {
    while (column < lastLines_.size() && lastLines_[column] >= line)
        ++column;
    return column;
}

} // namespace interfile
