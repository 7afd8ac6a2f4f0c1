#pragma once

#include "core/io/input_file.h"
#include "core/table/read_options.h"

namespace interfile::fixed {

struct LayoutField {
    QString name;
    Field::Extent extent;
    /// As a declaration spells it, or empty to have it guessed.
    QString type;

    bool operator==(const LayoutField&) const = default;
};

/// The fields of a table of fixed width: at least one. They may leave gaps, and overlap.
using Layout = std::vector<LayoutField>;

/// Of the files that `layoutText` writes. A layout that names no version is of version 1.
inline constexpr int layoutVersion = 1;

/// Reads a delimited file with the fields `name` (or `column`), `start`, `length` and perhaps `type`. Throws Failure,
/// naming the line, or Cancelled.
Layout parseLayout(const InputFile& file, const std::stop_token& stop);

/// The layout as a file that `parseLayout` reads.
std::string layoutText(const Layout& layout);

/// The characters of a line that the layout covers, from the first.
std::size_t widthOf(const Layout& layout);

} // namespace interfile::fixed
