#pragma once

#include "core/io/spool.h"
#include "core/table/table.h"

namespace interfile {

/// The key cells of many rows, collected in a temporary file so that they can be matched again in other ways.
class KeyCells {
public:
    /// The kinds of character that any of the cells has.
    struct Characters {
        bool letters = false;
        bool zeros = false;
        bool symbols = false;
        bool beyondAscii = false;
    };

    KeyCells(std::size_t fieldCount, Context context);

    /// One row of row text, in a Buffer.
    void add(std::string_view row);
    /// Ends the adding. The table's fields have neither names nor types, and it must not outlive this.
    SharedTable finish();

    std::int64_t size() const { return size_; }
    Characters characters() const;

private:
    class File;

    void flush();

    Context context_;
    std::optional<Spool> spool_;
    RowBatch rows_;
    std::int64_t size_ = 0;
    std::array<bool, 256> seenBytes_{};
};

} // namespace interfile
