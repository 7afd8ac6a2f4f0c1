#pragma once

#include "tests/support/jobs.h"
#include "tests/support/model_table.h"

namespace interfile::test {

/// A job of one step, from its command and options as they are typed: "diff --key id". It reads p.csv and s.csv in
/// `folder` and writes out.csv, and any other file that it names is there too.
Job typedJob(const ScratchFolder& folder, const QString& command);

/// What `--summary` would write. If the job does not succeed, this is empty and the test has failed.
QJsonObject summaryOfRun(const Job& job);

/// Ample memory and so little that a few rows spill, each on one thread and on several.
std::vector<Resources> everyBudget(const ScratchFolder& folder);

/// For a test's data function.
void addSeedRows(int count);

/// Of a file that Interfile has written in its default dialect.
ModelTable parsedTable(const QByteArray& bytes);

/// For comparisons that show the first line that differs.
QByteArrayList writtenLines(const ModelTable& table);

/// The rows of a sheet as comma-separated lines, without the header.
QByteArray rowsOfSheet(const QString& workbook, const QString& sheet);

} // namespace interfile::test
