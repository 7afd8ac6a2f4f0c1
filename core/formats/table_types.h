#pragma once

#include "core/table/table.h"

namespace interfile {

/// Gives an opened table the types that its files declare, that the user declares, or that the first rows of each file
/// show. Throws Failure or Cancelled.
void guessTypes(Table& table, const std::stop_token& stop);

/// For a table whose types are known already. Throws a Failure for a field that it lacks.
void applyDeclarations(Table& table);

using FieldTest = std::function<bool(const Field&)>;

/// `table`, as it was opened, with the fields that its first rows left open settled by the later ones. It reads until
/// those that `matter` are, and gives `table` itself if none is open. Throws Failure or Cancelled.
SharedTable withSettledTypes(const SharedTable& table, const std::stop_token& stop, const FieldTest& matter = {});

} // namespace interfile
