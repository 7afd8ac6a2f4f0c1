#pragma once

#include "core/io/file_system.h"

namespace interfile::posix {

/// An output that is written beside `path`, or beside the name that `path` links to, and renamed on commit.
std::unique_ptr<OutputFile> createAtomicOutput(const QString& path, IfExists ifExists, const QStringList& sources);

/// A pipe, a device, or what a process has open.
std::unique_ptr<OutputFile> openStreamOutput(const QString& path);

} // namespace interfile::posix
