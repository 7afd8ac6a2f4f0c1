#include "ui/widgets/table/encoding_chooser.h"

#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/plain_list.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/common/visible_space.h"

#include <QGridLayout>
#include <QPushButton>
#include <QShortcut>

namespace interfile {

EncodingChooser::EncodingChooser(QWidget* parent)
    : QWidget(parent), question_(new ElidedLabel), use_(new QPushButton),
      trials_(plainList("encodingTrials", tr("The line in each encoding"), {"", ""})) {
    setLook(question_, Look::Heading);
    setLook(use_, Look::MainButton);
    use_->setObjectName("useEncoding");
    use_->setAutoDefault(false);
    setFocusProxy(trials_);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->setColumnStretch(0, 1);
    layout->addWidget(question_, 0, 0);
    layout->addWidget(use_, 0, 1);
    layout->addWidget(trials_, 1, 0, 1, 2);

    // A view's own Return would go on to close a dialog around it.
    auto* enter = new QShortcut(trials_);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, use_, &QPushButton::click);
    connect(trials_, &QTreeWidget::itemDoubleClicked, use_, &QPushButton::click);
    connect(trials_, &QTreeWidget::itemSelectionChanged, this, &EncodingChooser::showChoice);
    connect(use_, &QPushButton::clicked, this, [this] { emit encodingChosen(selectedEncoding()); });
}

void EncodingChooser::showLine(const Message& message) {
    if (std::exchange(message_, message) == message)
        return;
    const std::vector<EncodingTrial> trials = tryEncodings(message);
    question_->setText(trials.empty() ? tr("No common encoding makes text of this line. Export the file again.")
                                      : tr("In which encoding does line %1 read right?").arg(message.place.line));
    trials_->clear();
    for (const auto& [encoding, text] : trials) {
        auto* item = new QTreeWidgetItem(trials_, {encoding.inWords(), withVisibleSpace(text)});
        item->setData(0, Qt::UserRole, encoding.name);
    }
    trials_->resizeColumnToContents(0);
    showChoice();
}

void EncodingChooser::showChoice() {
    const QString name = selectedEncoding();
    use_->setEnabled(!name.isEmpty());
    use_->setText(name.isEmpty() ? tr("Use the Selected Encoding") : tr("Read as %1").arg(name));
}

QString EncodingChooser::selectedEncoding() const {
    const QList<QTreeWidgetItem*> selected = trials_->selectedItems();
    return selected.isEmpty() ? QString() : selected.front()->data(0, Qt::UserRole).toString();
}

} // namespace interfile
