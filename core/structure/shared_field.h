#pragma once

#include "core/table/field.h"

namespace interfile {

/// Whether both hold numbers or dates, and no one format reads them all.
bool differInFormat(const Field& left, const Field& right);

/// Describes a field that holds the cells of both, under the primary's name. It is text where no one format reads them
/// all, and in doubt where either is.
Field sharedField(const Field& primary, const Field& secondary);

} // namespace interfile
