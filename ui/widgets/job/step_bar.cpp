#include "ui/widgets/job/step_bar.h"

#include "ui/document/step_status.h"
#include "ui/widgets/common/theme.h"

#include <QAction>
#include <QHBoxLayout>
#include <QTabBar>
#include <QToolButton>

namespace interfile {

namespace {

QIcon markOfStep(StepStatus::State state) {
    using enum StepStatus::State;
    switch (state) {
    case Ready:
        return icon("ok", Colour::Ok);
    case Doubtful:
        return icon("note", Colour::Note);
    case Asking:
        return icon("question", Colour::Accent);
    case Stopped:
        return icon("error", Colour::Error);
    case Waiting:
        break;
    }
    return icon("waiting", Colour::Muted);
}

QToolButton* createStepButton(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName() + "Button");
    button->setAccessibleName(action->iconText());
    button->setToolButtonStyle(style);
    return button;
}

} // namespace

StepBar::StepBar(JobDocument* document, QAction* add, QAction* remove, QWidget* parent)
    : QWidget(parent), document_(document), steps_(new QTabBar) {
    steps_->setObjectName("steps");
    steps_->setAccessibleName(tr("Steps"));
    steps_->setExpanding(false);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 0, 2);
    layout->setSpacing(4);
    layout->addWidget(steps_);
    layout->addWidget(createStepButton(add, Qt::ToolButtonIconOnly));
    layout->addStretch();
    layout->addWidget(createStepButton(remove, Qt::ToolButtonTextBesideIcon));
    connect(steps_, &QTabBar::currentChanged, this,
            [this](int index) { document_->showStep(static_cast<std::size_t>(index)); });
    connect(document, &JobDocument::findingsChanged, this, &StepBar::showSteps);
    showSteps();
}

void StepBar::showSteps() {
    const std::vector<Step>& steps = document_->job().steps;
    setVisible(steps.size() > 1);
    const QSignalBlocker quiet(steps_);
    while (steps_->count() > std::ssize(steps))
        steps_->removeTab(steps_->count() - 1);
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const int tab = std::cmp_less(index, steps_->count()) ? static_cast<int>(index) : steps_->addTab({});
        const StepStatus status = statusOfStep(*document_, index);
        const QString title = titleOfStep(steps[index], index);
        steps_->setTabText(tab, tr("%1 · %2").arg(title, status.brief).replace('&', "&&"));
        steps_->setTabIcon(tab, markOfStep(status.state));
        steps_->setTabToolTip(tab, plainToolTip(status.detail));
        steps_->setAccessibleTabName(tab, tr("Step %1. %2").arg(title, status.detail));
    }
    steps_->setCurrentIndex(static_cast<int>(document_->currentStep()));
}

} // namespace interfile
