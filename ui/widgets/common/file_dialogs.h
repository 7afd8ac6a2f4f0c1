#pragma once

// The dialogs that ask for a file or a folder. Each opens once its first folder has answered in the background, so that
// a slow share delays the dialog and not the window. None waits for its answer, a cancelled one calls nothing, and of
// two that have yet to open for one parent only the later does.

#include <QStringList>

#include <functional>

class QWidget;

namespace interfile {

using PathUse = std::function<void(const QString&)>;
/// Is called on another thread, and may ask the file system.
using PathProposal = std::function<QString()>;

void askForFileToOpen(QWidget* parent, const QString& title, const QString& start, const QStringList& filters,
                      const PathUse& use);

void askForFilesToOpen(QWidget* parent, const QString& title, const QString& start, const QStringList& filters,
                       const std::function<void(const QStringList&)>& use);

/// The same for a file that need not exist, and is not replaced if it does.
void askForFileToAddTo(QWidget* parent, const QString& title, const QString& start, const QStringList& filters,
                       const PathUse& use);

void askForFolder(QWidget* parent, const QString& title, const QString& start, const PathUse& use);

/// Each filter ends in one pattern, "(*.pdf)". The name alone chooses the format, so it takes the ending of each filter
/// that the user picks.
void askForFileToSave(QWidget* parent, const QString& title, const PathProposal& propose, const QStringList& filters,
                      const PathUse& use);

} // namespace interfile
