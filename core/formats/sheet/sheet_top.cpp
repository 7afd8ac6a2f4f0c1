#include "core/formats/sheet/sheet_top.h"

#include "core/base/limits.h"
#include "core/table/row_text.h"

namespace interfile {

SheetTop::SheetTop(SheetReader& reader, std::int64_t skip) {
    constexpr std::size_t mostCells = 100'000;
    std::size_t bytes = 0;
    while (bytes < mebibyte) {
        const SheetRow* row = reader.next();
        if (row == nullptr)
            break;
        Row kept{row->line};
        for (std::size_t cell = 0; row->line > skip && cell < row->columns.size(); ++cell) {
            if (!isBlank(row->texts[cell]))
                kept.cells.emplace(row->columns[cell], row->texts[cell]);
        }
        if (kept.cells.empty())
            continue;
        const std::size_t width = std::max(width_, kept.cells.rbegin()->first + 1);
        if (rows_.size() * width > mostCells)
            break;
        width_ = width;
        bytes += row->texts.bytes.size();
        rows_.push_back(std::move(kept));
    }
}

std::vector<TopRow> SheetTop::compacted() const {
    std::size_t mostFilled = 0;
    for (const Row& row : rows_)
        mostFilled = std::max(mostFilled, row.cells.size());
    std::map<std::size_t, std::string> blanks;
    for (const Row& row : rows_) {
        for (const auto& cell : row.cells) {
            if (row.cells.size() * 2 > mostFilled)
                blanks.try_emplace(cell.first);
        }
    }
    std::vector<TopRow> rows;
    for (Row row : rows_) {
        row.cells.insert(blanks.begin(), blanks.end());
        rows.push_back({row.line});
        for (auto& cell : row.cells)
            rows.back().cells.push_back(std::move(cell.second));
    }
    return rows;
}

std::size_t SheetTop::firstColumn(std::size_t first) const {
    std::size_t column = width_;
    for (const Row& row : std::span(rows_).subspan(first))
        column = std::min(column, row.cells.begin()->first);
    return column;
}

std::vector<TopRow> SheetTop::tableFrom(std::size_t first) const {
    const std::size_t left = firstColumn(first);
    std::vector<TopRow> rows;
    for (const Row& row : std::span(rows_).subspan(first)) {
        rows.push_back({row.line, std::vector<std::string>(width_ - left)});
        for (const auto& [column, text] : row.cells)
            rows.back().cells[column - left] = text;
    }
    return rows;
}

} // namespace interfile
