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
constexpr QSize smallPictureSize(22, 18);

/// The rows of buttons. Only those of the first have a large picture.
enum class Family { Combining, Checking, Shaping };

Family familyOf(const AnyOperation& operation) {
    const Traits traits = operation->traits();
    if (traits.tables == Traits::Tables::One)
        return Family::Shaping;
    return traits.compares() || traits.reconciles ? Family::Checking : Family::Combining;
}

} // namespace

OperationChooser::OperationChooser(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), buttons_(new QButtonGroup(this)), outcome_(plainLabel({}, Colour::Muted)) {
    setObjectName("operations");
    setAccessibleName(tr("Operation"));
    outcome_->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (const Family family : {Family::Combining, Family::Checking, Family::Shaping}) {
        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        for (const OperationEntry& entry : operationList()) {
            if (familyOf(entry.operation) == family)
                row->addWidget(createButton(entry));
        }
        layout->addLayout(row);
    }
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
    const bool isCompact = familyOf(operation) != Family::Combining;
    button->setProperty("compact", isCompact);
    button->setIconSize(isCompact ? smallPictureSize : pictureSize);
    button->setToolButtonStyle(isCompact ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonTextUnderIcon);
    button->setSizePolicy(isCompact ? QSizePolicy::Expanding : QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setCheckable(true);
    buttons_->addButton(button);
    connect(button, &QToolButton::clicked, this, [this, operation] { choose(operation); });
    return button;
}

bool OperationChooser::isUndecided() const {
    return hasLoneTable(document_->job()) && !wantsSecondTable_;
}

void OperationChooser::choose(const AnyOperation& operation) {
    document_->chooseOperation(operation);
    wantsSecondTable_ = true;
    showOperation();
    emit decided();
}

void OperationChooser::showOperation() {
    wantsSecondTable_ = wantsSecondTable_ && hasLoneTable(document_->job());
    const AnyOperation& operation = document_->step().operation;
    // An exclusive group never lets its last button go.
    buttons_->setExclusive(false);
    for (QAbstractButton* button : buttons_->buttons())
        button->setChecked(!isUndecided() && button->objectName() == operation.name() + "Operation");
    buttons_->setExclusive(true);
    outcome_->setText(
        isUndecided() ? tr("Summarize, sort or export this table. To combine it with another, drop that on the window.")
                      : entryOf(operation).outcome);
}

} // namespace interfile
