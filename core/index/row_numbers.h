#pragma once

// Numbers and rows on their way through a sort, which knows only strings.

#include "core/table/row_batch.h"

#include <QtEndian>

namespace interfile {

/// Adds a string of numbers that are not negative. Such strings sort as their numbers do.
inline void addNumbers(StringColumn& column, std::initializer_list<std::int64_t> numbers) {
    for (const std::int64_t number : numbers)
        qToBigEndian<qint64>(number, column.bytes.extend(sizeof(qint64)));
    column.endString();
}

inline std::int64_t numberIn(std::string_view numbers, std::size_t position) {
    return qFromBigEndian<qint64>(numbers.data() + position * sizeof(qint64));
}

/// `text` is one row with the batch's fields, and lies in another Buffer.
inline void addRowText(RowBatch& batch, std::string_view text, std::int64_t line) {
    while (!text.empty())
        batch.addStoredCell(takeStoredCell(text));
    batch.endRow(line);
}

} // namespace interfile
