#pragma once

#include "core/table/row_text.h"

#include <numeric>
#include <optional>
#include <vector>

namespace interfile {

/// For each field of a row that is being put together, the field of another that it comes from, or none for a blank.
using Sources = std::vector<std::optional<std::size_t>>;

inline Sources firstFields(std::size_t count) {
    Sources positions(count);
    std::iota(positions.begin(), positions.end(), std::size_t{0});
    return positions;
}

/// One row of row text, taken apart. The cells lie where the row does.
class RowCells {
public:
    /// `row` must lie in a Buffer.
    void split(std::string_view row) {
        ends_.clear();
        splitRowText(row, ends_);
        cells_.resize(ends_.size());
        for (std::size_t field = 0, start = 0; field < ends_.size(); start = ends_[field++])
            cells_[field] = {row.data() + start, ends_[field] - start - 1};
    }

    /// Removes the first row, which has `count` cells, from whole rows.
    void take(std::string_view& rows, std::size_t count) {
        cells_.resize(count);
        for (std::string_view& cell : cells_.span())
            cell = takeStoredCell(rows);
    }

    std::size_t size() const { return cells_.size(); }
    std::string_view& operator[](std::size_t field) { return cells_[field]; }

    /// Appends stored cells, each with a comma behind it.
    void appendTo(Bytes& out, const Sources& sources) const {
        for (const std::optional<std::size_t>& source : sources)
            appendCell(out, source ? cells_[*source] : std::string_view());
    }
    void appendTo(Bytes& out) const {
        for (const std::string_view cell : cells_.span())
            appendCell(out, cell);
    }

    /// `stored` must lie in another Buffer.
    static void appendCell(Bytes& out, std::string_view stored) {
        appendFromBuffer(out, stored);
        out.push(',');
    }

private:
    Buffer<std::string_view> cells_;
    Buffer<std::uint32_t> ends_;
};

/// Whether a stored cell is blank.
inline bool isStoredBlank(std::string_view stored) {
    return isBlank(stored.starts_with('"') ? stored.substr(1, stored.size() - 2) : stored);
}

/// Compares rows in some of their fields, where any blank equals any other.
class RowComparison {
public:
    /// `fields` must outlive this.
    explicit RowComparison(const Sources& fields) : fields_(fields) {}

    /// Both must lie in Buffers.
    bool differ(std::string_view one, std::string_view other) {
        if (fields_.empty() || one == other)
            return false;
        one_.split(one);
        other_.split(other);
        return std::ranges::any_of(fields_, [this](const std::optional<std::size_t>& field) {
            return one_[*field] != other_[*field] && !(isStoredBlank(one_[*field]) && isStoredBlank(other_[*field]));
        });
    }

private:
    const Sources& fields_;
    RowCells one_;
    RowCells other_;
};

} // namespace interfile
