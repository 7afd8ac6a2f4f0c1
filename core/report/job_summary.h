#pragma once

#include "core/job/job.h"
#include "core/pipeline/summary.h"

#include <QDateTime>
#include <QJsonObject>

namespace interfile {

/// A file that a run read or wrote.
struct FileRecord {
    /// "Primary", "Layout", "Result", "Bad rows".
    QString role;
    QString path;
    bool isInput = false;
    /// Empty where they are not counted by file.
    std::optional<std::int64_t> rows;
    std::int64_t size = 0;
    /// In lower case. This and the size are known only if the run hashed its files.
    QString sha256;
};

/// What a finished run did, or what a dry run found that it would do.
struct JobSummary {
    Job job;
    /// One for each step. In a job of several, their notes name their step.
    std::vector<Summary> steps;
    /// Step by step.
    std::vector<FileRecord> files;
    /// A sentence for each file that was written beside the result.
    QStringList otherFiles;
    QDateTime finished;

    const Summary& last() const { return steps.back(); }
};

QJsonObject countsToJson(const RowCounts& counts);

/// What `--summary` writes. Notes are worded for the command line, with their options.
QJsonObject summaryToJson(const JobSummary& summary);

} // namespace interfile
