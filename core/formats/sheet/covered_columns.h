#pragma once

#include <cstdint>
#include <vector>

namespace interfile {

/// The columns that merged cells of earlier rows reach down into, for formats in which a cell's place follows from
/// those before it.
class CoveredColumns {
public:
    void cover(std::size_t first, std::size_t count, std::int64_t lastLine);
    /// From `column` on.
    std::size_t firstFree(std::size_t column, std::int64_t line) const;
    void clear() { lastLines_.clear(); }

private:
    std::vector<std::int64_t> lastLines_;
};

} // namespace interfile
