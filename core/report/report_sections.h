#pragma once

#include "core/pipeline/summary.h"
#include "core/report/report_content.h"

/// The parts of a report. A section that has nothing to say has no blocks.
namespace interfile::report {

/// "Primary: ledger.csv", or just the name of one of many.
QString titleOfTable(const Summary& summary, Side side, const QString& name);
Cell countCell(std::int64_t count);
/// A dash for none.
Cell amountCell(const std::optional<Decimal>& amount);

Section chartSection(const Summary& summary, bool isDryRun);
Section accountsSection(const Summary& summary, bool isDryRun);
/// The operation's own statements, and its changes by field.
Section findingsSection(const Summary& summary);

/// What the files say their totals are, beside the sums of their rows.
Section statedTotalsSection(const Summary& summary);

/// What the user has settled, where Interfile asks or would guess.
Section answersSection(const Summary& summary);

Section censusSection(const Summary& summary);

/// The rows and control totals from each file through every step. It has nothing to say of a single step on two files.
Section trailSection(std::span<const Summary> steps);
Section settingsSection(const Summary& summary);

} // namespace interfile::report
