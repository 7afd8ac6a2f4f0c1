#pragma once

#include "core/job/job.h"

// The lists of options. To add one, add its member to the settings and describe it in the list that it belongs to.

namespace interfile {

/// Those that say how one table is read and converted, without a side's prefix.
Options tableOptions(ReadOptions& reading, std::vector<Conversion>& conversions);

/// All of a step's, its operation's among them. A table's are there bare, for every table, and with each side's prefix.
Options optionsOf(Step& step);

/// Those that hold for all steps.
Options optionsOf(Job& job);

/// "primary" or "secondary", as options and JSON spell it.
QString sideWord(Side side);

/// `SECONDARY~PRIMARY`.
QString spellPair(const NamedPair& pair);
/// `FILE:OPTION[=VALUE]`.
QString spellFileOption(const FileOption& option);

} // namespace interfile
