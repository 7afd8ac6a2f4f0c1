#pragma once

// A path is text in Interfile, as it must be in a job, a report and a source field. To the system it may be any bytes.
// std::filesystem only carries a path to the system: on Windows, GCC's would take a share for a folder of the drive.

#include "core/base/failure.h"

#include <QFileInfo>

#include <filesystem>

namespace interfile {

/// What the system's calls take. On Windows it is absolute, and may have any length.
std::filesystem::path nativePath(const QString& path);

/// In a name that is not UTF-8, the bytes beyond ASCII become lone surrogates, so that the text is not `isValidUtf16`
/// and cannot be taken for another file's name.
QString textOfPath(std::string_view bytes);

/// Such text for a message: `M\xE4rz.csv`.
QString shownPath(const QString& text);

/// Returns such text if it is valid, and else throws a Failure that names the file.
QString requireUtf8Path(const QString& text);

/// Qt takes a name that starts with a colon for one of the program's resources. These two do not.
QFileInfo fileInfoOf(const QString& path);
QString pathIn(const QString& folder, const QString& name);

/// For a path with forward slashes. A bare name lies in ".".
QString folderOf(const QString& path);

/// With forward slashes, and with the links that `path` has.
QString absolutePathOf(const QString& path);

/// Absolute, with forward slashes and without links, also for a file that does not exist yet or that a link only
/// promises.
QString realPathOf(const QString& path);

/// Whether names that differ only in case are two files.
Qt::CaseSensitivity caseOfNames();

/// Whether both are names of one entry in a folder, which need not exist yet.
bool leadToOnePlace(const QString& one, const QString& other);

/// Whether `path` stands for what some process has open, as `-` and `/dev/stdout` do everywhere, and `/dev/fd/3` on
/// Linux. An output goes there as it is written, and replaces nothing.
bool namesOpenFile(const QString& path);

} // namespace interfile
