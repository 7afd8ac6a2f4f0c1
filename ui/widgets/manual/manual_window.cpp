#include "ui/widgets/manual/manual_window.h"

#include "ui/widgets/manual/manual_pages.h"
#include "ui/widgets/manual/manual_view.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QShortcut>
#include <QToolBar>

namespace interfile {

void ManualWindow::showPage(QWidget* window, const QString& page) {
    auto* manual = window->findChild<ManualWindow*>(QString(), Qt::FindDirectChildrenOnly);
    if (!manual)
        manual = new ManualWindow(window);
    // Its pictures are fitted to the width that it has when it is shown.
    manual->showNormal();
    manual->view_->setSource(manualAddress(page));
    manual->raise();
    manual->activateWindow();
}

ManualWindow::ManualWindow(QWidget* parent)
    : QMainWindow(parent), words_(new QLineEdit), hits_(new QListWidget), view_(new ManualView) {
    setWindowTitle(tr("Interfile Manual"));
    const int searchWidth = 44 * fontMetrics().averageCharWidth();
    words_->setObjectName("manualSearch");
    words_->setPlaceholderText(tr("Search the manual"));
    words_->setAccessibleName(words_->placeholderText());
    words_->setClearButtonEnabled(true);
    words_->setFixedWidth(searchWidth);
    hits_->setObjectName("manualHits");
    hits_->setAccessibleName(tr("Sections found"));
    hits_->setFixedWidth(searchWidth);
    hits_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hits_->setWordWrap(true);
    hits_->setSpacing(3);

    setCentralWidget(new QWidget);
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(view_, 1);
    layout->addWidget(hits_);
    hits_->hide();
    addNavigation();
    setTabOrder(words_, hits_);

    connect(words_, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(words_, &QLineEdit::returnPressed, this, [this] {
        hits_->setCurrentRow(0);
        hits_->setFocus();
    });
    connect(hits_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* hit) {
        if (hit && hit->data(Qt::UserRole).isValid())
            view_->setSource(hit->data(Qt::UserRole).toUrl());
    });
    new QShortcut(QKeySequence::Find, this, this, [this] {
        words_->setFocus();
        words_->selectAll();
    });
    new QShortcut(QKeySequence::Cancel, this, this, &QWidget::close);
    resize(QSize(1100, 800).boundedTo(parent->screen()->availableSize() - QSize(20, 40)));
    view_->setFocus();
}

void ManualWindow::addNavigation() {
    QToolBar* bar = addToolBar(tr("Navigation"));
    bar->setMovable(false);
    bar->toggleViewAction()->setVisible(false);
    QAction* back = bar->addAction(tr("Back"), QKeySequence::Back, view_, &ManualView::backward);
    QAction* forward = bar->addAction(tr("Forward"), QKeySequence::Forward, view_, &ManualView::forward);
    bar->addAction(tr("Contents"), QKeySequence(Qt::Key_F1), this,
                   [this] { view_->setSource(manualAddress("README.md")); });
    back->setEnabled(false);
    forward->setEnabled(false);
    connect(view_, &ManualView::backwardAvailable, back, &QAction::setEnabled);
    connect(view_, &ManualView::forwardAvailable, forward, &QAction::setEnabled);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addWidget(words_);
}

void ManualWindow::search() {
    const QStringList words = words_->text().split(' ', Qt::SkipEmptyParts);
    const QSignalBlocker quiet(hits_);
    hits_->clear();
    for (const auto& [address, title] : searchManual(words))
        (new QListWidgetItem(title, hits_))->setData(Qt::UserRole, address);
    if (hits_->count() == 0)
        hits_->addItem(tr("No section has all of these words."));
    hits_->setVisible(!words.isEmpty());
    view_->markWords(words);
}

} // namespace interfile
