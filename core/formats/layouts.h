#pragma once

#include "core/formats/fixed/layout.h"

namespace interfile::fixed {

/// As `parseLayout`, for a file of any kind. Its failures offer to choose another layout.
Layout readLayout(const InputFile& file, const std::stop_token& stop);

/// Writes the layout's file whole or not at all, and never over one of the files of `table`. Throws Failure.
void saveLayout(const Layout& layout, const QString& path, IfExists ifExists, const TableSpec& table,
                FileSystem& files);

/// The top of a file of fixed width.
struct FirstLines {
    /// A few hundred with text, below the skipped ones.
    QStringList lines;
    /// Of the first of them, in the file.
    std::int64_t firstNumber = 0;
};

/// Of a folder, those of its first file. Throws Failure or Cancelled.
FirstLines readFirstLines(const TableSpec& spec, Side side, const Context& context);

/// Breaks `lines` after a position where all of them have a space, and where all of them change from a digit to a
/// letter. The fields cover the longest line. They are named after the first line if that reads as a header, and
/// otherwise by their positions.
Layout suggestLayout(const QStringList& lines);

/// Whether `line` holds the names of the layout's fields.
bool isHeaderOf(const Layout& layout, const QString& line);

} // namespace interfile::fixed
