#include "ui/wizard/structure_wizard.h"

#include "ui/document/job_document.h"
#include "ui/widgets/common/theme.h"
#include "ui/wizard/compare_page.h"
#include "ui/wizard/harmonize_page.h"
#include "ui/wizard/preview_page.h"

#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QShowEvent>

namespace interfile {

StructureWizard::StructureWizard(JobDocument* document, QWidget* parent)
    : QWizard(parent), document_(document), firstStep_(document->undoStack()->index()) {
    const bool compares = document->step().sides().size() > 1;
    setWindowTitle(compares ? tr("Structures") : tr("Convert Fields"));
    setWindowModality(Qt::WindowModal);
    setWizardStyle(ClassicStyle);
    setOptions(NoBackButtonOnStartPage | HaveFinishButtonOnEarlyPages | HaveCustomButton1 | HaveCustomButton2 |
               IndependentPages);
    setButtonLayout({CustomButton1, CustomButton2, Stretch, BackButton, NextButton, FinishButton, CancelButton});
    setButtonText(FinishButton, tr("&Done"));
    button(NextButton)->setObjectName("next");
    button(FinishButton)->setObjectName("done");
    addHistoryButtons();

    auto* harmonize = new HarmonizePage(document);
    if (compares) {
        auto* preview = new PreviewPage(document);
        for (QWizardPage* page : std::initializer_list<QWizardPage*>{new ComparePage(document), harmonize, preview}) {
            page->setFinalPage(true);
            addPage(page);
        }
        connect(harmonize, &HarmonizePage::placeChosen, this, [this, preview](const Place& place) {
            next();
            preview->showLine(place.side.value_or(Side::Primary), place.line);
        });
    } else {
        addPage(harmonize);
        setOption(NoBackButtonOnLastPage);
    }
    connect(this, &QWizard::currentIdChanged, this, &StructureWizard::markMainButton);
    resize(QSize(compares ? 1240 : 760, 680).boundedTo(screen()->availableSize() - QSize(20, 40)));
}

void StructureWizard::addHistoryButtons() {
    const auto setUp = [this](WizardButton which, const char* name, const QString& text,
                              QKeySequence::StandardKey key) {
        setButtonText(which, text);
        button(which)->setObjectName(name);
        button(which)->setIcon(icon(name));
        new QShortcut(key, this, button(which), &QAbstractButton::click);
    };
    setUp(CustomButton1, "undo", tr("&Undo"), QKeySequence::Undo);
    setUp(CustomButton2, "redo", tr("&Redo"), QKeySequence::Redo);
    QUndoStack* history = document_->undoStack();
    connect(button(CustomButton1), &QAbstractButton::clicked, history, &QUndoStack::undo);
    connect(button(CustomButton2), &QAbstractButton::clicked, history, &QUndoStack::redo);
    connect(history, &QUndoStack::indexChanged, this, &StructureWizard::showHistory);
}

void StructureWizard::showHistory() {
    const QUndoStack& history = *document_->undoStack();
    lastStep_ = std::max(lastStep_, history.index());
    button(CustomButton1)->setEnabled(history.index() > firstStep_);
    button(CustomButton2)->setEnabled(history.canRedo() && history.index() < lastStep_);
}

void StructureWizard::markMainButton() {
    setLook(button(NextButton), Look::MainButton);
    setLook(button(FinishButton), nextId() == -1 ? Look::MainButton : Look::Usual);
}

void StructureWizard::done(int result) {
    if (result == Rejected)
        document_->undoStack()->setIndex(firstStep_);
    QWizard::done(result);
}

void StructureWizard::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        firstStep_ = lastStep_ = document_->undoStack()->index();
    QWizard::showEvent(event);
    showHistory();
}

} // namespace interfile
