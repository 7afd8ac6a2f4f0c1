#include "ui/widgets/job/operation_chooser.h"

#include "ui/document/job_document.h"
#include "ui/document/operation_wording.h"
#include "ui/widgets/common/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QToolButton>

namespace interfile {
namespace {

constexpr QSize pictureSize(48, 32);

} // namespace

QIcon pictureOf(Operation operation) {
    return icon("operation-" + spell(operation), Colour::Muted);
}

OperationChooser::OperationChooser(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), buttons_(new QButtonGroup(this)), outcome_(plainLabel({}, Colour::Muted)) {
    setObjectName("operations");
    setAccessibleName(tr("Operation"));
    outcome_->setWordWrap(true);
    auto* row = new QHBoxLayout;
    for (const Operation operation : offeredOperations)
        row->addWidget(createButton(operation));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(outcome_);

    connect(buttons_, &QButtonGroup::idClicked, this, [this](int id) { choose(static_cast<Operation>(id)); });
    connect(document, &JobDocument::jobChanged, this, &OperationChooser::showOperation);
    showOperation();
}

QWidget* OperationChooser::createButton(Operation operation) {
    const OperationWording wording = wordingOf(operation);
    auto* button = new QToolButton;
    button->setObjectName(spell(operation) + "Operation");
    button->setText(wording.name);
    button->setToolTip(wording.outcome);
    button->setAccessibleDescription(wording.outcome);
    button->setIcon(pictureOf(operation));
    button->setIconSize(pictureSize);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setCheckable(true);
    buttons_->addButton(button, static_cast<int>(operation));
    return button;
}

void OperationChooser::choose(Operation operation) {
    document_->chooseOperation(operation);
}

void OperationChooser::showOperation() {
    const Operation operation = document_->job().operation;
    // An exclusive group never lets its last button go, and a saved job may have an operation that has none.
    buttons_->setExclusive(false);
    for (QAbstractButton* button : buttons_->buttons())
        button->setChecked(buttons_->id(button) == static_cast<int>(operation));
    buttons_->setExclusive(true);
    outcome_->setText(wordingOf(operation).outcome);
}

} // namespace interfile
