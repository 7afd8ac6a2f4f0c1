#pragma once

#include "core/plan/planning.h"

namespace interfile {

/// The options with which an as-of link compares the last `part` of its key: ascending, and numbers and dates by value.
KeyOptions asOfOptions(Planning& planning, const KeyPart& part);

} // namespace interfile
