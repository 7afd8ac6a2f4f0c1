#pragma once

#include "core/run/run.h"

#include <map>

namespace interfile {

/// By path.
using FileStates = std::map<QString, FileStatus>;

/// A finished run. It stays as it is while the user goes on editing the job.
struct RunResult {
    Job job;
    Summary summary;
    /// How to read the file that was written.
    TableSpec written;
    PerSide<QString> tableNames;
    /// The result's, with the types that its cells have.
    Fields fields;
    /// Its inputs as it found them, and its result as it left it.
    FileStates fileStates;
};

/// Throws Failure or Cancelled.
Summary runOrThrow(const Job& job, const Context& context, const RunExtras& extras = {});

/// Of those files that exist: the ones that reading the job's tables would open, and its result.
FileStates fileStatesOf(const Job& job, FileSystem& files);

Failure alteredResultFailure(const RunResult& result);

/// The paths of its tables and layouts, which nothing may replace.
QStringList tablesOf(const Job& job);

/// `job`, writing to `path`, which the user has agreed to replace if it exists. That holds for no other file, so the
/// others get names that no file has yet. Bad rows, changes and unmatched rows that have no folder of their own go
/// beside it. What the operation does not write is left out. It asks the file system, and so is for a Task.
Job writingTo(Job job, const QString& path);

/// How to read what `job` writes, with nothing left to a guess that could be wrong.
TableSpec writtenTable(const Job& job, const Dialect& primary);
/// `written`, the result of `job`, in options that a later job can save. Total rows are data only if the user has said
/// so of their tables, since the later job may be given other files.
TableSpec asInputOfJob(TableSpec written, const Job& job);
/// `written`, read with the types of `fields`. One whose format is in doubt is text. A workbook or a server has types
/// of its own.
TableSpec withTypesOf(const Fields& fields, TableSpec written);

} // namespace interfile
