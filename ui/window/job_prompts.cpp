#include "ui/window/job_prompts.h"

#include "core/base/wording.h"
#include "ui/document/file_names.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>

namespace interfile {
namespace {

QMessageBox* createQuestion(QWidget* window, const QString& title, const QString& text) {
    auto* box = new QMessageBox(QMessageBox::Question, title, withVisibleControls(text), QMessageBox::Cancel, window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

/// `act` is called once the box has gone, so that it may open another dialog or close the window.
QPushButton* addAnswer(QMessageBox* box, QMessageBox::StandardButton kind, const QString& text,
                       const std::function<void()>& act) {
    QPushButton* button = box->addButton(kind);
    button->setText(text);
    QObject::connect(button, &QPushButton::clicked, box->parent(), act, Qt::QueuedConnection);
    return button;
}

QString whatIsMissing(const MovedFile& file) {
    const PerSide<QString> tables{QObject::tr("primary table"), QObject::tr("secondary table")};
    if (file.path.isEmpty())
        return QObject::tr("The job took its %1 from standard input, and here it needs a file.").arg(tables[file.side]);
    const QString what = file.isLayout ? QObject::tr("layout of the %1").arg(tables[file.side]) : tables[file.side];
    return QObject::tr("The %1, %2, is no longer in %3. It may have been moved or renamed.")
        .arg(what, QFileInfo(file.path).fileName(), QFileInfo(file.path).path());
}

} // namespace

void askToSave(QWidget* window, const QString& name, const std::function<void()>& save,
               const std::function<void()>& discard) {
    QMessageBox* box =
        createQuestion(window, QObject::tr("Save the Job"),
                       name.isEmpty() ? QObject::tr("Save this job, to run it again on other files?")
                                      : QObject::tr("Save the changes to the job %1?").arg(quoted(name)));
    addAnswer(box, QMessageBox::Discard, QObject::tr("&Don't Save"), discard);
    box->setDefaultButton(addAnswer(box, QMessageBox::Save, QObject::tr("&Save"), save));
    box->open();
}

void askWhereItIs(QWidget* window, const MovedFile& file, const QString& folder, const PathUse& use) {
    const QString title = QObject::tr("Find the Job's File");
    const QStringList filters = file.isLayout ? QStringList() : tableNameFilters();
    QMessageBox* box = createQuestion(window, title, whatIsMissing(file));
    box->setDefaultButton(addAnswer(box, QMessageBox::Open, QObject::tr("Choose the &File…"),
                                    [=] { askForFileToOpen(window, title, folder, filters, use); }));
    if (!file.isLayout)
        addAnswer(box, QMessageBox::Retry, QObject::tr("Choose a F&older…"),
                  [=] { askForFolder(window, title, folder, use); });
    box->open();
}

} // namespace interfile
