#include "ui/widgets/operations/operation_chooser.h"

#include "ui/document/job_document.h"
#include "ui/widgets/common/theme.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QToolButton>

namespace interfile {
namespace {

constexpr QSize pictureSize(45, 30);

} // namespace

OperationChooser::OperationChooser(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), buttons_(new QButtonGroup(this)), outcome_(plainLabel({}, Colour::Muted)) {
    setObjectName("operations");
    setAccessibleName(tr("Operation"));
    outcome_->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (const OperationEntry& entry : operationList()) {
        if (!entry.picture.isEmpty())
            row->addWidget(createButton(entry));
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(row);
    layout->addWidget(outcome_);

    connect(document, &JobDocument::jobChanged, this, &OperationChooser::showOperation);
    showOperation();
}

QWidget* OperationChooser::createButton(const OperationEntry& entry) {
    const AnyOperation& operation = entry.operation;
    auto* button = new QToolButton;
    button->setObjectName(operation.name() + "Operation");
    button->setText(operation->wording().title);
    button->setToolTip(entry.outcome);
    button->setAccessibleDescription(entry.outcome);
    button->setIcon(pictureOf(operation));
    button->setIconSize(pictureSize);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setCheckable(true);
    buttons_->addButton(button);
    connect(button, &QToolButton::clicked, this, [this, operation] { document_->chooseOperation(operation); });
    return button;
}

void OperationChooser::showOperation() {
    const AnyOperation& operation = document_->step().operation;
    // An exclusive group never lets its last button go, and a saved job may have an operation that has none.
    buttons_->setExclusive(false);
    for (QAbstractButton* button : buttons_->buttons())
        button->setChecked(button->objectName() == operation.name() + "Operation");
    buttons_->setExclusive(true);
    outcome_->setText(entryOf(operation).outcome);
}

} // namespace interfile
