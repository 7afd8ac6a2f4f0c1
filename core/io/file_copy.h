#pragma once

#include "core/io/context.h"

#include <QStringList>

#include <functional>

namespace interfile {

/// Throws a Failure if `target` is one of `originals`, under any name.
void refuseOriginals(const QString& target, const QStringList& originals, FileSystem& files);

/// Writes the bytes of `source` to `target`, whole or not at all. Refuses a target that is the source or one of
/// `inputs`, under any name. `lastCheck` runs once all is read, and stops the copy by throwing. Throws Failure or
/// Cancelled.
void copyFile(const QString& source, const QString& target, IfExists ifExists, const QStringList& inputs,
              const Context& context, const std::function<void()>& lastCheck = {});

} // namespace interfile
