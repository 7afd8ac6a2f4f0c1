#pragma once

#include "core/job/job.h"

namespace interfile {

/// Inserts before the step at `index` one in which `operation` gathers `paths`, and makes its result that step's table
/// on `side`.
void gatherBeforehand(Job& job, std::size_t index, Side side, const AnyOperation& operation, const QStringList& paths);
/// The same for the table that is on `side`, which is read as before, and the rows of `path` after it.
void gatherWithTable(Job& job, std::size_t index, Side side, const AnyOperation& operation, const QString& path);

/// How the gathered file that messages call `file` is read.
ReadOptions readingOfFile(const Step& step, const QString& file);
/// Gives that file alone what `reading` says beyond the step's own options. A layout holds for all files.
void setReadingOfFile(Step& step, const QString& file, ReadOptions reading);

} // namespace interfile
