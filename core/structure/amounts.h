#pragma once

// What a field's name, in the major languages, and its first values say of whether it holds money.

#include "core/table/field.h"

namespace interfile {

/// Whether it has numbers that are worth adding up: not identifiers, years, rates or balances.
bool looksLikeAmount(const Field& field);

/// Whether the name has a word for an amount, such as "Betrag" or "Net".
bool isNamedAsAmount(const QString& name);

/// Whether the name allows for amounts, as "Debit" and "Jan" do, and "Debit account" and "Balance" do not.
bool mayNameAmounts(const QString& name);

/// The usual sign of the amounts under this name: 1 for debits and for money that comes in, -1 for credits and for
/// money that goes out, and 0 if it names neither.
int signInName(const QString& name);

} // namespace interfile
