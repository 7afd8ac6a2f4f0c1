#pragma once

#include "core/base/resources.h"
#include "core/job/step.h"

namespace interfile {

/// Everything that a run is told. The core asks nothing later.
struct Job {
    /// At least one. The last one's result is the job's.
    std::vector<Step> steps;
    /// Where the summary goes, as JSON.
    QString summaryPath;
    /// Where the reconciliation goes, as HTML.
    QString reportPath;
    /// Where one workbook with the reconciliation, the result and the lists goes.
    QString workpaperPath;
    /// Reads everything and writes no table. The summary and the report are still written.
    bool isDryRun = false;
    /// Whether existing files may be replaced.
    bool force = false;
    Resources resources;

    OutputSpec& output() { return steps.back().output; }
    const OutputSpec& output() const { return steps.back().output; }

    /// The step as it runs: with the control totals of all steps, and on this computer if it is one of several.
    Step stepToRun(std::size_t index) const;
    /// How many times later steps name the result of this one.
    std::size_t readersOf(std::size_t index) const;
    /// Whether no later step reads it, and it is not the last and writes no file of its own.
    bool isUnused(std::size_t index) const;

    bool operator==(const Job&) const = default;
};

} // namespace interfile
