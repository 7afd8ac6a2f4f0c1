#pragma once

#include "core/run/run.h"
#include "ui/document/file_states.h"

namespace interfile {

/// A finished run. It stays as it is while the user goes on editing the job.
struct RunResult {
    /// With the job as it ran.
    JobSummary summary;
    /// How to read the file that was written.
    TableSpec written;
    /// Its inputs as it found them, and its result as it left it.
    FileStates fileStates;
    /// The job's own file, if that was there already and the result has another name for that reason.
    QString sparedPath;
};

/// Throws Failure or Cancelled.
JobSummary runOrThrow(const Job& job, const Context& context, const RunExtras& extras = {});

/// The tables that the job reads, but for the results of its steps.
std::vector<TableSpec> sourcesOf(const Job& job);

Failure alteredResultFailure(const RunResult& result);

/// The paths of its tables and layouts, which nothing may replace.
QStringList tablesOf(const Job& job);

/// Without a folder.
QString workpaperNameFor(const QString& result);

/// `job`, writing to `path`, which the user has agreed to replace if it exists. That holds for no other file, so the
/// others get names that no file has yet. Lists and a workpaper that have no folder of their own go
/// beside it. What the operation does not write is left out. It asks the file system, and so is for a Task.
Job writingTo(Job job, const QString& path);

/// How to read what is written to `output`, with nothing left to a guess that could be wrong.
TableSpec writtenTable(const OutputSpec& output, const Dialect& primary);

/// `written`, read with the types of `fields`. One whose format is in doubt is text. A workbook or a server has types
/// of its own.
TableSpec withTypesOf(const Fields& fields, TableSpec written);

} // namespace interfile
