#pragma once

#include "tests/ui/support/patience.h"
#include "ui/window/main_window.h"

#include <QMessageBox>
#include <QSettings>
#include <QTemporaryDir>

class QAbstractButton;
class QFileDialog;

namespace interfile::test {

/// The real window with settings of its own, worked as a user works it. A step waits until its control is visible and
/// enabled, and returns false if that never happens.
class WindowDriver {
public:
    explicit WindowDriver(FileSystem& files = realFileSystem());
    ~WindowDriver();

    MainWindow& window() { return *window_; }
    JobDocument& document() { return *window_->document(); }
    QSettings& settings() { return settings_; }

    /// The visible widget with this object name, if there is one.
    template <typename Widget>
    Widget* shown(const QString& name = {}) const {
        for (Widget* widget : window_->findChildren<Widget*>(name)) {
            if (widget->isVisible())
                return widget;
        }
        return nullptr;
    }

    /// Of all the labels in the visible widget of this name, or of the label itself, or of a table's cells.
    QString textOf(const QString& name) const;
    /// On the Result page, once they are counted. Until then, -1.
    qint64 resultRows() const;

    /// On the widget, or else on the window.
    void drop(const QStringList& paths, const QWidget* target = nullptr);
    /// The button with this object name or text.
    [[nodiscard]] bool click(const QString& nameOrText);
    /// The menu entry with this object name.
    [[nodiscard]] bool choose(const QString& name);
    /// The question that a message box asks.
    [[nodiscard]] bool answer(QMessageBox::StandardButton button) const;
    /// Waits for it. Null if none comes.
    QFileDialog* fileDialog() const;
    /// What Copy as Command puts on the clipboard. Empty if nothing comes.
    QString copiedCommand();
    /// Types into the file dialog, and confirms.
    [[nodiscard]] bool nameFile(const QString& path) const;
    /// Until both tables' order is known.
    [[nodiscard]] bool waitForSurveys();

private:
    QAbstractButton* usableButton(const QString& nameOrText) const;

    QTemporaryDir settingsFolder_;
    QSettings settings_;
    std::unique_ptr<MainWindow> window_;
};

/// The entries whose underlined letter an earlier one has.
QStringList entriesWithATakenLetter(const QMenu& menu);

} // namespace interfile::test
