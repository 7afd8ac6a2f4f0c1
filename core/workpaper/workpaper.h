#pragma once

#include "core/io/context.h"
#include "core/report/job_summary.h"

namespace interfile {

/// One of the tables of a run.
struct TableOfRun {
    std::size_t step = 0;
    /// Empty for the result.
    std::optional<List> list;
    std::int64_t rows = 0;
};

/// Why a job that runs on its cluster has no workpaper.
Failure rowsStayOnCluster();
/// Why a workpaper is refused one of whose lists is too long or, for null, whose result is.
Message tooLongForSheet(const ListKind* list);

/// The first table that needs a sheet and is too long for one. A list that the run wrote to a file needs none.
std::optional<TableOfRun> firstTooLongForSheet(const JobSummary& summary);

/// Writes one workbook of a run that has kept its tables: the summary, the result, and each step's lists. `sink` gets
/// nothing unless all of them fit. Returns notes on cells that are text though their field is not, which the workbook
/// has too. Throws Failure or Cancelled.
std::vector<Message> writeWorkpaper(const JobSummary& summary, ByteSink& sink, const Context& context);

} // namespace interfile
