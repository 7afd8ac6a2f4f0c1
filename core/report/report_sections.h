#pragma once

#include "core/pipeline/summary.h"
#include "core/report/report_content.h"

/// The parts of a report. A section that has nothing to say has no blocks.
namespace interfile::report {

/// "Primary", "Secondary", or "Result" for no side.
QString roleOf(std::optional<Side> side);
Cell countCell(std::int64_t count);
/// A dash for none.
Cell amountCell(const std::optional<Decimal>& amount);

Section chartSection(const Job& job, const Summary& summary);
Section accountsSection(const Job& job, const Summary& summary);

/// What the files say their totals are, beside the sums of their rows.
Section statedTotalsSection(const Summary& summary);

/// What the user has settled, where Interfile asks or would guess.
Section answersSection(const Job& job, const Summary& summary);

Section censusSection(const Summary& summary);

/// `words` are spelled as for `--key`.
QString keyOptionsInWords(const QStringList& words);
Section settingsSection(const Job& job, const Summary& summary);

} // namespace interfile::report
