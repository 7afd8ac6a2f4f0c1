#pragma once

#include "core/cluster/cell_sql.h"
#include "core/expression/program.h"

namespace interfile::cluster {

/// The result of a checked expression over a row of `cells`: a test that is never NULL, or a cell. A number or a date
/// keeps its type where that holds the text that a local run would write. Throws a refusal.
Value expressionAsSql(const expression::Program& program, std::span<const Value> cells);

} // namespace interfile::cluster
