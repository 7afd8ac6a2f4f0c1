#pragma once

#include "core/io/context.h"
#include "core/names/key_aliases.h"
#include "core/plan/plan.h"

namespace interfile {

/// Writes as CSV, to a new file at `path`, the rows of `side` that the census counts as matched, or as unmatched.
void writeCensusRows(const Step& step, const PerSide<SharedTable>& tables, const PerSide<Key>& keys, Side side,
                     Fate fate, const QString& path, const Context& context, const SharedAliases& aliases = {});

} // namespace interfile
