#include "core/combine/change_marks.h"

#include "core/base/wording.h"

namespace interfile {

ChangeMarks::ChangeMarks(const Context& context, const Sources& selection) : spool_(context) {
    for (const std::optional<std::size_t>& field : selection)
        places_.emplace(*field, places_.size());
}

void ChangeMarks::add(std::int64_t row, std::size_t field, std::string_view oldValue) {
    if (places_.empty())
        mark(row, field, oldValue);
    for (auto [place, end] = places_.equal_range(field); place != end; ++place)
        mark(row, place->second, oldValue);
}

void ChangeMarks::mark(std::int64_t row, std::size_t field, std::string_view oldValue) {
    oldValues_.append(oldValue);
    cells_.push({row, static_cast<std::uint32_t>(field), static_cast<std::uint32_t>(oldValues_.size())});
    if (oldValues_.size() + cells_.span().size_bytes() >= 64 * kibibyte)
        endBlock();
}

void ChangeMarks::endBlock() {
    if (cells_.empty())
        return;
    blocks_.push_back({cells_.back().row, spool_.append(cells_, oldValues_)});
    cells_.clear();
    oldValues_.clear();
}

std::vector<ChangeMarks::Mark> ChangeMarks::inRows(std::int64_t firstRow, std::int64_t count) const {
    std::vector<Mark> marks;
    Buffer<Cell> cells;
    Bytes values;
    for (auto block = std::ranges::lower_bound(blocks_, firstRow, {}, &Block::lastRow); block != blocks_.end();
         ++block) {
        spool_.read(block->offset, cells, values);
        std::uint32_t start = 0;
        for (const auto [row, field, end] : cells.span()) {
            if (row >= firstRow + count)
                return marks;
            if (row >= firstRow)
                marks.push_back({row, field, toQString(viewOf(values).substr(start, end - start))});
            start = end;
        }
    }
    return marks;
}

} // namespace interfile
