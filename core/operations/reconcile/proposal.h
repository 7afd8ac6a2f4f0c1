#pragma once

#include "core/io/context.h"
#include "core/job/step.h"
#include "core/operations/reconcile/reconcile.h"
#include "core/structure/signed_amount.h"

namespace interfile {

/// How two tables are likely to be reconciled.
struct ReconcileProposal {
    /// Without an amount if a table has no field that could be one.
    Reconcile settings;
    /// Where a table has its amounts in a debit and a credit field: those two. Its amount is then computed.
    PerSide<std::optional<SignedAmount>> signedAmounts;
    /// Where the references are numbers within longer texts: the fields that hold those. Both are then computed.
    NamedPair textsWithReferences;
    /// What computes them.
    PerSide<QString> referenceExpressions;

    void adoptIn(Step& step) const;
};

/// From the names and the first rows of the tables: the amounts and the sign under which most rows agree, and then the
/// dates, the references and the batches that those rows bear out. Throws Failure or Cancelled.
ReconcileProposal proposeReconciliation(const PerSide<SharedTable>& tables, const Context& context);

} // namespace interfile
