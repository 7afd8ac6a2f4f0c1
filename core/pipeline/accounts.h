#pragma once

#include "core/combine/match_tallies.h"
#include "core/pipeline/summary.h"
#include "core/plan/plan.h"

namespace interfile {

// The reconciliation. Each of its figures comes from a tally of its own: of the rows as they were read, as they were
// matched, or as they were written. That they agree is what a run proves.

/// `inScope` tallies the rows that took part, and `parts` divide them. The rows out of scope
/// that `outOfScope` does not count have a value that could not be summed.
Account tableAccount(Side side, const RowCounts& counts, const Tally& inScope, const Tally& outOfScope,
                     std::vector<Account::Line> parts);

// Those parts: where all rows went into the result, and where they were matched.
std::vector<Account::Line> partsOfTable(const Tally& inScope);
std::vector<Account::Line> partsOfTable(Side side, const RowCounts& counts, const FateTallies& fates,
                                        const Tally& byDecision);

// The parts of the result's account.
std::vector<Account::Line> stackedParts(const Step& step, const Plan& plan, const PerSide<const Tally*>& inScope);
std::vector<Account::Line> appendedParts(const Plan& plan, std::vector<Account::Line> files);
std::vector<Account::Line> updatedParts(const Plan& plan, const FateTallies& fates, const Tally& beforeChange,
                                        const Tally& afterChange);
std::vector<Account::Line> joinedParts(const Step& step, const Plan& plan, const FateTallies& fates);
/// For lines that hold those rows of one table.
Account::Line lineFrom(const QString& label, const Tally& tally, Side side, const Plan& plan);
/// For lines that hold those rows of each table side by side.
Account::Line pairedPart(const QString& label, std::int64_t lines, const PerSide<const Tally*>& rows, const Plan& plan);

/// Throws a Failure unless each account's parts add up to its whole.
void checkAccountsTie(const std::vector<Account>& accounts, const QStringList& totals);

} // namespace interfile
