#pragma once

#include "tests/support/dice.h"

#include <QString>

namespace interfile::test {

/// "Brimolka".
QString madeUpWord(Dice& dice);
/// Two such words, a trade and a legal form.
QString madeUpCompany(Dice& dice);
/// In capitals, and with a letter dropped, two swapped, or the first word moved.
QString misspelled(Dice& dice, const QString& company);

} // namespace interfile::test
