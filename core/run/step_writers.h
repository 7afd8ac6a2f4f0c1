#pragma once

#include "core/commit/outputs.h"
#include "core/lists/kept_rows.h"
#include "core/run/step_run.h"

namespace interfile {

/// The writers of one step's tables. Each table goes to its file if it has one, and a list is also kept if the step
/// `keepsLists`. In a dry run the files' writers write to nowhere, and so refuse what they would refuse.
class StepWriters {
public:
    struct Keeping {
        /// With its marks, and only as long as a sheet could hold it.
        bool keepsResult = false;
        /// Whether the lists must be whole, and a table that is too long for a sheet stops the run.
        bool isForWorkpaper = false;
    };

    /// Without `outputs` it writes no file.
    StepWriters(const BoundStep& bound, std::size_t index, Outputs* outputs, Keeping keeping, const Context& context);

    /// Once the step is over: adds the writers' notes, and the tables that they have kept.
    void addTo(Summary& summary) const;

    /// Whether it matters even to a dry run how many rows the result's writers get.
    bool mindsEveryRow() const;

    Destinations destinations;

private:
    bool writesWorkbook_;
    std::vector<std::unique_ptr<TableWriter>> files_;
    std::unique_ptr<KeepingWriter> keptResult_;
    std::map<List, std::unique_ptr<KeepingWriter>> keptLists_;
};

} // namespace interfile
