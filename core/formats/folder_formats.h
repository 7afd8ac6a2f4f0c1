#pragma once

#include "core/table/table.h"

// Each file of a folder has its own types and formats, and they are judged against each other as the tables of a merge
// are.

namespace interfile {

/// The file whose format the others are held against: the first whose values show one.
std::size_t modelOf(std::span<const Fields> files, std::size_t position);

/// Makes `field` one that also has cells in the format of `other`: text, whose numbers and dates stay in doubt.
void mixFormats(Field& field, const Field& other);

/// The table's fields, from those of its files. A doubt in one file is a doubt in the table.
Fields fieldsOfFolder(std::span<const Fields> files);

enum class MixedFormats { Ask, Harmonize, PassAsIs };

/// `table`, once no field has one format in one file and another in the next. Harmonizing rewrites the later files. A
/// field that passes as it is becomes text, whose numbers and dates stay in doubt. Reads nothing. Throws a Failure with
/// a question for each field that is left in conflict.
SharedTable withOneFormatEach(const SharedTable& table, MixedFormats rule);

} // namespace interfile
