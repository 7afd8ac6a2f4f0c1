#pragma once

#include "ui/widgets/common/figure_table.h"

namespace interfile {

/// One account: its parts, the whole that was counted apart from them, and the difference.
Figures figuresOf(const Account& account, const Step& step);

/// The totals that a run's files state, each beside the sum of its rows: those that differ first, and only a few. It
/// has no lines if the files state none.
Figures statedTotalsOf(const Summary& summary);

} // namespace interfile
