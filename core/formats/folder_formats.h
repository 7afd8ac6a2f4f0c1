#pragma once

#include "core/table/table.h"

// Each file of a folder has its own types and formats. These make one description of them.

namespace interfile {

/// The file whose format the others are held against: the first whose values show one.
std::size_t modelOf(std::span<const Fields> files, std::size_t position);

/// The table's fields, from those of its files. A doubt in one file is a doubt in the table.
Fields fieldsOfFolder(std::span<const Fields> files);

} // namespace interfile
