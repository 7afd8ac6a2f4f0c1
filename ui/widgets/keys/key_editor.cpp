#include "ui/widgets/keys/key_editor.h"

#include "ui/document/readiness.h"
#include "ui/widgets/common/field_box.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/keys/key_offer.h"
#include "ui/widgets/keys/key_part_editor.h"
#include "ui/widgets/keys/order_status.h"

#include <QBoxLayout>
#include <QPushButton>

namespace interfile {
namespace {

/// Widgets that are made late would otherwise come last in the window.
void insertInTabOrder(const QWidget* group, QWidget* next) {
    for (QWidget* control : group->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (control->focusPolicy() == Qt::NoFocus)
            continue;
        QWidget::setTabOrder(next, control);
        QWidget::setTabOrder(control, next);
    }
}

} // namespace

KeyEditor::KeyEditor(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), suggestions_(new KeyOffer(document)), firstField_(new FieldBox),
      partsLayout_(new QVBoxLayout), addPart_(new QPushButton(icon("add"), {})), problems_(new MessageView) {
    addPart_->setObjectName("addKeyPart");
    firstField_->setObjectName("firstKeyField");
    problems_->setObjectName("keyProblems");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(suggestions_);
    layout->addWidget(firstField_);
    layout->addLayout(partsLayout_);
    layout->addWidget(addPart_, 0, Qt::AlignLeft);
    layout->addWidget(problems_);
    layout->addLayout(createOrders());

    connect(addPart_, &QPushButton::clicked, this, &KeyEditor::addPart);
    connect(firstField_, &QComboBox::activated, this,
            [this](int position) { addPartOn(static_cast<std::size_t>(position)); });
    connect(problems_, &MessageView::fixChosen, document_, &JobDocument::applyFix);
    connect(document, &JobDocument::planChanged, this, &KeyEditor::refresh);
    refresh();
}

QLayout* KeyEditor::createOrders() {
    auto* layout = new QVBoxLayout;
    for (const Side side : bothSides) {
        auto* status = new OrderStatus(document_, side, this);
        connect(status, &OrderStatus::lineRequested, this, &KeyEditor::lineRequested);
        layout->addWidget(status);
    }
    return layout;
}

void KeyEditor::refresh() {
    const bool hasKey = !document_->step().key.empty();
    showParts();
    showProblems();
    const QString another = document_->step().matches() ? tr("Also match on…") : tr("Then by…");
    const bool reconciles = document_->step().traits().reconciles;
    addPart_->setText(hasKey ? another : reconciles ? tr("An account or a currency…") : tr("Choose a key yourself"));
    addPart_->setToolTip(hasKey ? tr("Adds a field to the key, to tell apart the rows whose keys are equal so far")
                                : QString());
    addPart_->setEnabled(document_->plan() != nullptr);
    const bool hasOneTable = document_->step().sides().size() == 1;
    suggestions_->setVisible(!hasKey && !hasOneTable && !reconciles);
    addPart_->setVisible(hasKey || !hasOneTable);
    firstField_->showNames(document_->findings().fieldNames(Side::Primary), {});
    firstField_->setPlaceholderText(tr("Choose a field…"));
    firstField_->setAccessibleName(document_->step().traits().groups ? tr("Group by") : tr("Sort by"));
    firstField_->setEnabled(document_->plan() != nullptr);
    if (hasKey && firstField_->hasFocus())
        parts_.front()->findChild<FieldBox*>()->setFocus();
    firstField_->setVisible(!hasKey && hasOneTable);
}

void KeyEditor::showParts() {
    const std::size_t count = document_->step().key.size();
    for (; parts_.size() > count; parts_.pop_back()) {
        parts_.back()->hide();
        parts_.back()->deleteLater();
    }
    while (parts_.size() < count) {
        parts_.push_back(new KeyPartEditor(document_, parts_.size(), this));
        partsLayout_->addWidget(parts_.back());
        insertInTabOrder(parts_.back(), addPart_);
    }
    for (KeyPartEditor* part : parts_)
        part->refresh();
}

void KeyEditor::showProblems() {
    // That there is no key yet is said better by the suggestions.
    if (document_->step().key.empty())
        problems_->clear();
    else
        problems_->showMessages(problemsAbout(*document_, Problem::Topic::Keys), Severity::Error);
}

void KeyEditor::addPart() {
    const QString unused = document_->findings().fieldNamesBesideKey(Side::Primary).value(0);
    const qsizetype position = std::max<qsizetype>(document_->findings().fieldNames(Side::Primary).indexOf(unused), 0);
    addPartOn(static_cast<std::size_t>(position));
}

void KeyEditor::addPartOn(std::size_t position) {
    const KeyPart part = keyPartOn(*document_, position);
    document_->edit(tr("Add Key Field"), [&](Step& step) { step.key.push_back(part); });
}

} // namespace interfile
