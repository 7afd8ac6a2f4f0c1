#include "ui/window/notices.h"

#include "ui/widgets/common/theme.h"

#include <QMessageBox>
#include <QPushButton>

namespace interfile {
namespace {

constexpr int aboutIconSize = 64;

QMessageBox* createBox(QWidget* window, QMessageBox::Icon kind, const QString& title, const QString& text) {
    auto* box = new QMessageBox(kind, title, text, QMessageBox::NoButton, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    return box;
}

} // namespace

void showAbout(QWidget* window) {
    QMessageBox* box = createBox(window, QMessageBox::NoIcon, QObject::tr("About Interfile"),
                                 QObject::tr("Interfile %1\n\n"
                                             "Combines tables, changes no cell unasked, and accounts for every row.\n\n"
                                             "Free software under the GNU General Public License, version 3 or later. "
                                             "Built with Qt, QCustomPlot, ICU and Highway.")
                                     .arg(INTERFILE_VERSION));
    box->setIconPixmap(applicationIcon().pixmap(aboutIconSize));
    box->open();
}

void showFailureBox(QWidget* window, const Failure& failure) {
    createBox(window, QMessageBox::Warning, QObject::tr("Interfile"), failure.messages().front().located())->open();
}

void showExportNotes(QWidget* window, const std::vector<Message>& notes) {
    constexpr qsizetype mostInView = 4;
    QStringList texts;
    std::ranges::transform(notes, std::back_inserter(texts), &Message::located);
    QMessageBox* box =
        createBox(window, QMessageBox::Information, QObject::tr("Exported"), texts.mid(0, mostInView).join("\n\n"));
    box->setDetailedText(texts.mid(mostInView).join("\n\n"));
    box->open();
}

void offerCsv(QWidget* window, const QString& reason, const QString& offer, const std::function<void()>& accept) {
    QMessageBox* box = createBox(window, QMessageBox::Information, QObject::tr("Too Long for a Sheet"), reason);
    QPushButton* taking = box->addButton(offer, QMessageBox::AcceptRole);
    box->setDefaultButton(taking);
    box->addButton(QMessageBox::Cancel);
    QObject::connect(taking, &QPushButton::clicked, window, accept, Qt::QueuedConnection);
    box->open();
}

void askBeforeStopping(QWidget* window, const std::function<void()>& stop) {
    QMessageBox* box = createBox(window, QMessageBox::Question, QObject::tr("Close Interfile"),
                                 QObject::tr("A run is under way. If you close now, it is cancelled."));
    const QPushButton* close = box->addButton(QObject::tr("Stop and close"), QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(QObject::tr("Keep running"), QMessageBox::RejectRole));
    QObject::connect(close, &QPushButton::clicked, window, stop, Qt::QueuedConnection);
    box->open();
}

} // namespace interfile
