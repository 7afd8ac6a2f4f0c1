#pragma once

#include "ui/document/saved_files.h"
#include "ui/widgets/common/file_dialogs.h"

class QWidget;

namespace interfile {

// The questions about jobs. None waits for its answer, and a cancelled one calls nothing.

/// `name` is empty for a job that has never been saved.
void askToSave(QWidget* window, const QString& name, const std::function<void()>& save,
               const std::function<void()>& discard);

/// Says that the file is not there, and offers to look for it, starting in `folder`.
void askWhereItIs(QWidget* window, const MovedFile& file, const QString& folder, const PathUse& use);

} // namespace interfile
