#pragma once

// Reading and writing jobs and reports, for a Task. All of it throws Failure. A file appears whole or not at all, and
// replaces one of its name unless that is a table of the job. Writing is brief, and is not stopped by a window that
// closes.

#include "ui/document/findings.h"
#include "ui/document/run_result.h"

namespace interfile {

/// A table or a layout that is not where its job says.
struct MovedFile {
    std::size_t step = 0;
    Side side = Side::Primary;
    bool isLayout = false;
    /// Empty for a table that the job took from standard input.
    QString path;

    /// Names `newPath` in its place.
    void replaceIn(Job& job, const QString& newPath) const;
};

struct LoadedJob {
    Job job;
    std::vector<MovedFile> movedFiles;
};

LoadedJob loadJob(const QString& path, FileSystem& files);

/// `job`, expecting the fields of its files. A table that is not open, or has drifted, expects what it did.
Job expectingFieldsOf(Job job, std::span<const Findings> findings);

void saveJob(Job job, const QString& path, FileSystem& files);

/// As a PDF if `path` ends so, and otherwise as HTML.
void saveReport(const RunResult& result, const QString& path, FileSystem& files);

} // namespace interfile
