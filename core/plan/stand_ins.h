#pragma once

#include "core/plan/planning.h"

namespace interfile {

/// A rule such as `--fields union` lets two fields that may be one stay apart. Where one of them is summed, the total
/// would then lack the other's amounts, so that becomes a question. So do two such fields of a diff, whose changes
/// would go unseen.
void askAboutStandIns(Planning& planning);

} // namespace interfile
