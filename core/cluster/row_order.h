#pragma once

// A cluster's table has no row order. Wherever the step runs, a result that would depend on one is refused until the
// user has chosen fields to order by.

#include "core/pipeline/summary.h"

namespace interfile::cluster {

/// Throws if the scope or a footer counts the rows of such a table, or an expression fills them down.
void requireOrderOfScope(const Step& step);

/// Throws if the first or the last of a repeated key was taken from such a table.
void requireOrderOfRepeats(const Step& step, const Summary& summary);

} // namespace interfile::cluster
