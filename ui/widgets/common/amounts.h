#pragma once

#include "core/table/decimal.h"

#include <QString>

namespace interfile {

/// "-1,250.50", with at least as many places as `model`, so that figures line up.
QString amountInWords(Decimal amount, Decimal model = {});

} // namespace interfile
