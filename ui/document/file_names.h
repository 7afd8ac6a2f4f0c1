#pragma once

#include <QStringList>

namespace interfile {

/// The ending that chooses a format: ".xlsx", ".csv.gz". Empty if there is none.
QString formatEndingOf(const QString& path);
/// `name` without its ending.
QString stemOf(const QString& name);

/// Throws Failure if the ending of `path` stands for a format, and is none of `endings`.
void refuseOtherFormats(const QString& path, const QStringList& endings);

// These two ask the file system, and so are for a Task.

/// `name` in `folder`, with the first number that makes it new if it is taken: "merged-2.csv".
QString freePath(const QString& folder, const QString& name);
/// The first of `folders` that is there and can be written to, or else the home folder.
QString firstWritableOf(const QStringList& folders);

/// What files that belong with the table at `path` are named after and put beside: its own file or, for a table on a
/// server, a CSV file of its name beside SQLite's file or in the home folder.
QString standInFile(const QString& path);

/// For a dialog that opens a table.
QStringList tableNameFilters();
/// For a dialog that saves one: a filter for each format, with CSV first.
QStringList outputNameFilters();
/// `path` with the ending that a filter of one pattern stands for, in place of any other format's.
QString withEndingOf(const QString& path, const QString& filter);

} // namespace interfile
