#pragma once

#include "core/table/field.h"

namespace interfile {

/// As what the values of two fields can be compared with each other. Digits such as 20250314 are dates beside dates,
/// and a blank field is whatever the other is. Text if they are not both numbers or both dates.
FieldType sharedValueType(const Field& left, const Field& right);

} // namespace interfile
