#pragma once

#include "core/io/context.h"
#include "core/job/step.h"
#include "core/table/table.h"

#include <stop_token>

namespace interfile {

/// Each table with the job's conversions for its side, in their order. One that both sides have, and whose fields only
/// one table has, applies to that table alone. A side that is null stays null. Throws Failure or Cancelled.
PerSide<SharedTable> withOwnConversions(const Step& step, PerSide<SharedTable> tables, const std::stop_token& stop);

/// The secondary, with every proposed fix for the pairs of `comparison` that loses nothing. Throws Failure or
/// Cancelled.
SharedTable harmonizedSecondary(const PerSide<SharedTable>& tables, Comparison comparison, const Context& context);

/// `table` with a note about one of its fields.
SharedTable withNote(const SharedTable& table, const QString& field, const QString& text);

} // namespace interfile
