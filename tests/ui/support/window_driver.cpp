#include "tests/ui/support/window_driver.h"

#include "ui/widgets/job/result_page.h"
#include "ui/widgets/table/table_view.h"

#include <QAbstractButton>
#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPointer>
#include <QSignalSpy>
#include <QTableView>

namespace interfile::test {

WindowDriver::WindowDriver(FileSystem& files)
    : settings_(settingsFolder_.filePath("settings.ini"), QSettings::IniFormat),
      window_(std::make_unique<MainWindow>(settings_, files)) {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // The file dialog keeps settings of its own.
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settingsFolder_.path());
    window_->show();
    QVERIFY(QTest::qWaitForWindowExposed(window_.get()));
}

WindowDriver::~WindowDriver() {
    window_.reset();
    Scheduler::instance().waitForAll();
}

QString WindowDriver::textOf(const QString& name) const {
    if (const auto* label = shown<QLabel>(name))
        return label->text();
    QStringList texts;
    if (const auto* table = shown<QTableView>(name)) {
        const QAbstractItemModel& cells = *table->model();
        for (int row = -1; row < cells.rowCount(); ++row) {
            for (int column = 0; column < cells.columnCount(); ++column)
                texts << (row < 0 ? cells.headerData(column, Qt::Horizontal) : cells.index(row, column).data())
                             .toString();
        }
    }
    if (const auto* widget = shown<QWidget>(name)) {
        for (const QLabel* label : widget->findChildren<QLabel*>()) {
            if (label->isVisible() || !label->text().isEmpty())
                texts.append(label->text());
        }
    }
    return texts.join('\n');
}

qint64 WindowDriver::resultRows() const {
    const auto* page = shown<ResultPage>();
    return page && page->view()->rows().rowIndex() && !page->view()->isCounting() ? page->view()->rowCount() : -1;
}

void WindowDriver::drop(const QStringList& paths, const QWidget* target) {
    QMimeData dragged;
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls.append(QUrl::fromLocalFile(path));
    dragged.setUrls(urls);
    const QPoint position = target ? target->mapTo(window_.get(), target->rect().center()) : QPoint(1, 1);
    QDragEnterEvent enter(position, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window_->windowHandle(), &enter);
    QDropEvent release(position, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window_->windowHandle(), &release);
}

bool WindowDriver::click(const QString& nameOrText) {
    // A button that has just appeared has no size until it is laid out, and a click would miss it.
    return waitUntil([&] {
        QAbstractButton* button = usableButton(nameOrText);
        if (button == nullptr)
            return false;
        const QSignalSpy presses(button, &QAbstractButton::pressed);
        // A check box takes clicks on its box and text only.
        QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(button->height() / 2, button->height() / 2));
        return !presses.isEmpty();
    });
}

bool WindowDriver::choose(const QString& name) {
    auto* action = window_->findChild<QAction*>(name);
    if (!action || !waitUntil([&] { return action->isEnabled(); }))
        return false;
    action->trigger();
    return true;
}

bool WindowDriver::answer(QMessageBox::StandardButton button) const {
    if (!waitUntil([&] { return shown<QMessageBox>() && shown<QMessageBox>()->button(button); }))
        return false;
    shown<QMessageBox>()->button(button)->click();
    return true;
}

QFileDialog* WindowDriver::fileDialog() const {
    return waitUntil([&] { return shown<QFileDialog>() != nullptr; }) ? shown<QFileDialog>() : nullptr;
}

QString WindowDriver::copiedCommand() {
    QClipboard* clipboard = QGuiApplication::clipboard();
    clipboard->clear();
    return choose("copyCommand") && waitUntil([&] { return !clipboard->text().isEmpty(); }) ? clipboard->text()
                                                                                            : QString();
}

bool WindowDriver::nameFile(const QString& path) const {
    const QPointer dialog = fileDialog();
    if (!dialog)
        return false;
    auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    return waitUntil([&] { return !dialog || !dialog->isVisible(); });
}

bool WindowDriver::waitForSurveys() {
    return waitUntil([&] { return document().survey(Side::Primary) && document().survey(Side::Secondary); });
}

QAbstractButton* WindowDriver::usableButton(const QString& nameOrText) const {
    for (QAbstractButton* button : window_->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() &&
            (button->objectName() == nameOrText || button->text() == nameOrText))
            return button;
    }
    return nullptr;
}

QStringList entriesWithATakenLetter(const QMenu& menu) {
    QSet<QKeySequence> taken;
    QStringList entries;
    for (const QAction* action : menu.actions()) {
        const QKeySequence letter = QKeySequence::mnemonic(action->text());
        if (!letter.isEmpty() && taken.contains(letter))
            entries << action->text();
        taken.insert(letter);
    }
    return entries;
}

} // namespace interfile::test
