#pragma once

#include "tests/support/jobs.h"
#include "tests/support/model_table.h"

namespace interfile::test {

/// A job of one step, from its command and options as they are typed: "diff --key id". It reads p.csv and s.csv in
/// `folder` and writes out.csv, and any other file that it names is there too.
Job typedJob(const ScratchFolder& folder, const QString& command);

/// What `--summary` would write. If the job does not succeed, this is empty and the test has failed.
QJsonObject summaryOfRun(const Job& job);

/// Of a number as a summary writes it.
qint64 centsOf(const QString& plain);

/// The figures on the first line of a summary's statements whose label starts so, in hundredths. None without one.
QList<qint64> statedFigures(const QJsonObject& summary, const QString& label);

/// Ample memory and so little that a few rows spill, each on one thread and on several.
std::vector<Resources> everyBudget(const ScratchFolder& folder);

/// For a test's data function. The variable INTERFILE_SEEDS asks for more.
void addSeedRows(int count);

/// Of a file that Interfile has written in its default dialect.
ModelTable parsedTable(const QByteArray& bytes);

/// For comparisons that show the first line that differs.
QByteArrayList writtenLines(const ModelTable& table);

/// The rows of a sheet as comma-separated lines, without the header.
QByteArray rowsOfSheet(const QString& workbook, const QString& sheet);

} // namespace interfile::test
