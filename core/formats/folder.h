#pragma once

#include "core/io/context.h"
#include "core/table/read_options.h"
#include "core/table/table.h"

#include <functional>

namespace interfile {

bool isFolder(const QString& path, FileSystem& files);

/// Whether a folder without a layout takes a file of this name as one of its tables.
bool isNamedAsTable(const QString& fileName);

/// The table's file, or the files of its folder in the order in which they are read.
QStringList tablePathsOf(const TableSpec& spec, FileSystem& files);

/// The files of a folder, with a note in `noted` on its other entries. Throws a Failure if there are none.
QStringList tablesInFolder(const TableSpec& spec, TableInfo& noted, const Context& context);

/// `spec`, to be read verbatim if it is a folder of segments that are still as Interfile wrote them. Throws Failure or
/// Cancelled.
TableSpec verbatimIfSegments(TableSpec spec, const Context& context);

using FileOpener = std::function<std::unique_ptr<const TableFile>(const QString& path)>;

/// The folder's files as one table with the first one's fields. The others may have them in another order or case.
/// Throws Failure or Cancelled.
Table openFolder(const TableSpec& spec, Side side, const FileOpener& openFile, const Context& context);

/// The same table, with its types, where a manifest vouches for every file as it is. No file is opened until it is
/// read, so `openFile` must last as long as the table. Throws Failure or Cancelled.
std::optional<Table> openByManifest(const TableSpec& spec, Side side, const FileOpener& openFile,
                                    const Context& context);

} // namespace interfile
