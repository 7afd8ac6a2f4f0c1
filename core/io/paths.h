#pragma once

// A path is text in Interfile, as it must be in a job, a report and a source field. To the system it may be any bytes.

#include "core/base/failure.h"

#include <QFileInfo>

#include <filesystem>

namespace interfile {

std::filesystem::path nativePath(const QString& path);

/// With forward slashes. Bytes that are not UTF-8 become lone surrogates, so that the text is not `isValidUtf16` and
/// cannot be taken for another file's name.
QString textOfPath(const std::filesystem::path& path);

/// Such text for a message: `M\xE4rz.csv`.
QString shownPath(const QString& text);

/// Returns such text if it is valid, and else throws a Failure that names the file.
QString requireUtf8Path(const QString& text);

/// Qt takes a name that starts with a colon for one of the program's resources. These two do not.
QFileInfo fileInfoOf(const QString& path);
QString pathIn(const QString& folder, const QString& name);

/// The same for all names of a file, also of one that does not exist yet or that a link only promises.
std::filesystem::path realPathOf(const QString& path);

/// Whether `path` stands for what some process has open, as `-`, `/dev/stdout` and `/dev/fd/3` do. An output goes
/// there as it is written, and replaces nothing.
bool namesOpenFile(const QString& path);

} // namespace interfile
