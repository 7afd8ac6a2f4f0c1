#pragma once

#include "core/base/side.h"
#include "tests/support/dice.h"

#include <QByteArray>

namespace interfile::test {

/// A line of a ledger or of a bank statement, with the truth about it.
struct BankLine {
    /// The lines of one payment or deposit share this, in both tables.
    int event = 0;
    /// 1 is the first of the month.
    int day = 0;
    qint64 cents = 0;
    QByteArray reference;
    /// Only the ledger has batches.
    QByteArray batch;
};

/// A small firm's March, each table in the order of its dates. The primary is the ledger, which starts with the items
/// that were outstanding in February, and the secondary is the bank's statement.
PerSide<std::vector<BankLine>> randomBankMonth(int seed);

/// With the fields `line`, which counts from 0, `date`, `amount`, `reference` and `batch`.
QByteArray tableOfLines(const std::vector<BankLine>& lines);

} // namespace interfile::test
