#pragma once

#include "core/operations/reconcile/reconcile.h"
#include "core/pipeline/keyed_input.h"

namespace interfile {

/// The fields that a reconciliation reads in one table, each as it is compared.
struct ItemFields {
    /// Throws a Failure for a field that the table lacks, or whose format is in doubt.
    ItemFields(const Reconcile& settings, const TableInfo& table, Side side);

    Side side;
    bool reversesSign;
    /// Each has one part, or none if it is not used.
    Key amount;
    Key date;
    Key reference;
    Key group;
};

/// Puts an Item in the place of each key. Its number and its mark are yet to be given. `blankKey`, unless it is empty,
/// matches nothing.
Rekeying itemsOfRows(const ItemFields& fields, std::string blankKey);

} // namespace interfile
