#pragma once

#include "core/operations/reconcile/reconciled_rows.h"

namespace interfile {

/// Completes the pipeline's summary with the accounts and the statements of a reconciliation. Throws a Failure unless
/// the difference between the tables' totals is explained in full.
void concludeReconciliation(Pipeline& pipeline, const ReconciledTallies& tallies);

} // namespace interfile
