#pragma once

#include "core/pipeline/summary.h"

class QWidget;

namespace interfile {

/// The totals that a run's files state, each beside the sum of its rows: those that differ first, and only a few. Null
/// if the files state none.
QWidget* createStatedTotalsGrid(const Summary& summary);

} // namespace interfile
