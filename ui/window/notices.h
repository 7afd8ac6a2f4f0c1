#pragma once

#include "core/base/failure.h"

#include <functional>

class QWidget;

namespace interfile {

// The window's message boxes. None waits for its answer.

void showAbout(QWidget* window);

/// For a failure that has no control to stand beside.
void showFailureBox(QWidget* window, const Failure& failure);

/// What an exported copy has otherwise than the user may expect.
void showExportNotes(QWidget* window, const std::vector<Message>& notes);

/// Says why a workbook cannot be written, and calls `accept` if the user takes the `offer`.
void offerCsv(QWidget* window, const QString& reason, const QString& offer, const std::function<void()>& accept);
/// Asks whether closing the window may stop the run, and calls `stop` if so.
void askBeforeStopping(QWidget* window, const std::function<void()>& stop);

} // namespace interfile
