#pragma once

#include "core/combine/row_cells.h"
#include "core/io/spool.h"

#include <map>
#include <vector>

namespace interfile {

/// Which cells changed, by their place in a table. They are kept in a temporary file.
class ChangeMarks {
public:
    struct Mark {
        /// Both from 0.
        std::int64_t row = 0;
        std::size_t field = 0;
        QString oldValue;
    };

    /// `selection` has the fields that the result is given, unless it keeps all.
    explicit ChangeMarks(const Context& context, const Sources& selection = {});

    /// Rows come in rising order. `field` is counted before the selection.
    void add(std::int64_t row, std::size_t field, std::string_view oldValue);
    /// Ends the adding. From then on any thread may read.
    void finish() { endBlock(); }

    /// Those of `count` rows from `firstRow`, row by row. Reads the file, and throws Failure.
    std::vector<Mark> inRows(std::int64_t firstRow, std::int64_t count) const;

private:
    struct Cell {
        std::int64_t row;
        std::uint32_t field;
        /// Where its old value ends among those of its block.
        std::uint32_t end;
    };
    struct Block {
        std::int64_t lastRow;
        std::int64_t offset;
    };

    void mark(std::int64_t row, std::size_t field, std::string_view oldValue);
    void endBlock();

    /// By each field that is selected, its places in the result.
    std::multimap<std::size_t, std::size_t> places_;
    Spool spool_;
    std::vector<Block> blocks_;
    Buffer<Cell> cells_;
    Bytes oldValues_;
};

} // namespace interfile
