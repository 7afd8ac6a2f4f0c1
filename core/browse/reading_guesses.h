#pragma once

#include "core/io/context.h"
#include "core/table/table.h"

namespace interfile {

/// What each reading option would be if it were left to the guess while the others stay as they are. A member is
/// empty where there is no such guess.
struct ReadingGuesses {
    bool isWorkbook = false;
    bool isWebPage = false;
    /// All that a workbook has, and the one that is read unless another is chosen.
    QStringList sheets;
    QString sheet;
    /// Empty for a workbook whose text is always Unicode.
    QString encoding = "UTF-8";
    /// Whether a byte-order mark gives it, which no option overrides.
    bool isEncodingMarked = false;
    std::optional<char> delimiter;
    std::optional<std::int64_t> skip;
};

/// Also of a table that does not open with its present options. Throws Failure for a file that no option makes a table
/// of, or Cancelled.
ReadingGuesses guessReading(const TableSpec& spec, Side side, const Context& context);

/// `options` for another sheet, without the choices that were made for the rows and fields of the present one.
ReadOptions forSheet(ReadOptions options, const QString& sheet);

} // namespace interfile
