#pragma once

#include "core/base/side.h"

#include <QBitArray>
#include <QString>

namespace interfile {

/// For each character of two names, whether it is a letter or a digit that the other lacks. Case, punctuation and the
/// order of words are no differences.
PerSide<QBitArray> differingLetters(const PerSide<QString>& names);

} // namespace interfile
