#pragma once

#include "core/table/table.h"

#include <QByteArrayList>

/// Each target defines this. It ends the program if `input` shows a fault.
void fuzz(const QByteArray& input);

namespace interfile::test {

/// `input` cut at its lines of `%%`, into just `count` pieces.
QByteArrayList piecesOf(const QByteArray& input, qsizetype count);

/// The options that letters stand for. Other characters stand for nothing.
ReadOptions optionsFrom(const QByteArray& letters);

/// Null if the table is refused. The layout is used unless it is null.
SharedTable openBytesAsTable(const QByteArray& bytes, ReadOptions options, const QByteArray& layout = {});

/// Reads `table` in small and in large batches. Both must give the same rows and counts, or both be refused; and every
/// cell must be UTF-8 in its one stored form.
void checkReading(const Table& table);

/// The same for a file that may be a workbook, unless its repeats make it too large to check quickly.
void checkWorkbook(const QByteArray& bytes, const ReadOptions& options);

} // namespace interfile::test
