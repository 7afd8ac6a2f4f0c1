#include "ui/widgets/common/file_dialogs.h"

#include "ui/document/file_names.h"
#include "ui/tasks/task.h"

#include <QFileDialog>
#include <QGuiApplication>

namespace interfile {
namespace {

using DialogSetUp = std::function<void(QFileDialog*, const QString& start)>;

Task* dialogTaskOf(QWidget* parent) {
    const QString name = "fileDialogTask";
    auto* task = parent->findChild<Task*>(name, Qt::FindDirectChildrenOnly);
    if (!task) {
        task = new Task;
        task->setParent(parent);
        task->setObjectName(name);
    }
    return task;
}

void openFileDialog(QWidget* parent, const QString& title, const PathProposal& propose, const QStringList& filters,
                    const DialogSetUp& setUp, const PathUse& use) {
    parent->setCursor(Qt::BusyCursor);
    dialogTaskOf(parent)->start([propose](const Context&) { return propose(); },
                                [=](const Outcome<QString>& outcome) {
                                    parent->unsetCursor();
                                    const auto* proposal = std::get_if<QString>(&outcome);
                                    const QString start = proposal ? *proposal : QString();
                                    auto* dialog = new QFileDialog(parent, title, start, filters.join(";;"));
                                    dialog->setAttribute(Qt::WA_DeleteOnClose);
                                    setUp(dialog, start);
                                    QObject::connect(dialog, &QFileDialog::fileSelected, parent, use);
                                    dialog->open();
                                });
}

PathProposal ifItIsThere(const QString& path) {
    return [path] { return QFileInfo::exists(path) ? path : QString(); };
}

/// Windows' own dialog does, and does not tell the name that is being typed.
bool changesEndingsItself() {
    return QGuiApplication::platformName() == "windows" &&
           !QCoreApplication::testAttribute(Qt::AA_DontUseNativeDialogs);
}

void setUpForSaving(QFileDialog* dialog, const QString& proposal) {
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    const QStringList filters = dialog->nameFilters();
    const auto own = std::ranges::find_if(
        filters, [&](const QString& filter) { return withEndingOf(proposal, filter) == proposal; });
    const QString first = own == filters.end() ? filters.front() : *own;
    dialog->selectNameFilter(first);
    dialog->setDefaultSuffix(withEndingOf({}, first));
    dialog->selectFile(proposal);
    // The name changes before the dialog asks whether to replace a file, and never after.
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString& filter) {
        dialog->setDefaultSuffix(withEndingOf({}, filter));
        if (changesEndingsItself())
            return;
        // Without a name, the folder is what is selected.
        if (const QString path = dialog->selectedFiles().value(0); path != dialog->directory().path())
            dialog->selectFile(withEndingOf(path, filter));
    });
}

} // namespace

void askForFileToOpen(QWidget* parent, const QString& title, const QString& start, const QStringList& filters,
                      const PathUse& use) {
    const auto setUp = [](QFileDialog* dialog, const QString&) { dialog->setFileMode(QFileDialog::ExistingFile); };
    openFileDialog(parent, title, ifItIsThere(start), filters, setUp, use);
}

void askForFilesToOpen(QWidget* parent, const QString& title, const QString& start, const QStringList& filters,
                       const std::function<void(const QStringList&)>& use) {
    const auto setUp = [parent, use](QFileDialog* dialog, const QString&) {
        dialog->setFileMode(QFileDialog::ExistingFiles);
        QObject::connect(dialog, &QFileDialog::filesSelected, parent, use);
    };
    openFileDialog(parent, title, ifItIsThere(start), filters, setUp, [](const QString&) {});
}

void askForFileToAddTo(QWidget* parent, const QString& title, const QString& start, const QStringList& filters,
                       const PathUse& use) {
    const auto setUp = [](QFileDialog* dialog, const QString&) { dialog->setFileMode(QFileDialog::AnyFile); };
    openFileDialog(parent, title, ifItIsThere(start), filters, setUp, use);
}

void askForFolder(QWidget* parent, const QString& title, const QString& start, const PathUse& use) {
    const auto setUp = [](QFileDialog* dialog, const QString&) { dialog->setFileMode(QFileDialog::Directory); };
    openFileDialog(parent, title, ifItIsThere(start), {}, setUp, use);
}

void askForFileToSave(QWidget* parent, const QString& title, const PathProposal& propose, const QStringList& filters,
                      const PathUse& use) {
    openFileDialog(parent, title, propose, filters, setUpForSaving, use);
}

} // namespace interfile
