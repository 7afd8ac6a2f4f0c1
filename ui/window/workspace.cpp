#include "ui/window/workspace.h"

#include "core/base/wording.h"
#include "core/formats/server/address.h"
#include "ui/document/job_document.h"
#include "ui/document/job_runner.h"
#include "ui/document/open_questions.h"
#include "ui/widgets/common/advice_bar.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/job/job_panel.h"
#include "ui/widgets/job/question_bar.h"
#include "ui/widgets/job/result_page.h"
#include "ui/widgets/job/table_pane.h"
#include "ui/widgets/keys/keys_page.h"
#include "ui/window/window_actions.h"

#include <QApplication>
#include <QHBoxLayout>
#include <QSplitter>
#include <QTabWidget>

namespace interfile {
namespace {

/// Saving a job, naming its result and ticking Presort for the user change the job, and no row of its result.
bool givesSameResult(const Job& job, Job other) {
    for (std::size_t index = 0; index < std::min(job.steps.size(), other.steps.size()); ++index) {
        other.steps[index].expected = job.steps[index].expected;
        other.steps[index].presort = job.steps[index].presort;
    }
    other.output().path = job.output().path;
    other.resources = job.resources;
    return job == other;
}

QString whyOutdated(const Job& job, const Job& ofResult, const QString& changedFile) {
    if (!changedFile.isEmpty()) {
        return Workspace::tr("The file %1 has changed since this run. Run the job again for a new result.")
            .arg(withVisibleControls(tableNameOf(changedFile)));
    }
    return givesSameResult(job, ofResult)
               ? QString()
               : Workspace::tr("The job has changed since this run. Run it again for a new result.");
}

} // namespace

Workspace::Workspace(JobDocument* document, JobRunner* runner, OpenQuestions* questions,
                     const QList<QAction*>& resultActions, QWidget* parent)
    : QWidget(parent), document_(document), advice_(new AdviceBar(AdviceBar::Kind::Advice, this)),
      notice_(new AdviceBar(AdviceBar::Kind::Notice, this)), tabs_(new QTabWidget), keys_(new KeysPage(document)),
      result_(new ResultPage(resultActions)), jobPanel_(new JobPanel(document, runner, questions)) {
    tabs_->setObjectName("pages");
    tabs_->addTab(createTablesPage(questions), tr("Tables"));
    tabs_->addTab(keys_, tr("Keys and matches"));
    tabs_->addTab(result_, tr("Result"));
    tabs_->setTabEnabled(Result, false);

    auto* question = new QuestionBar(document, questions, this);
    auto* pages = new QVBoxLayout;
    pages->addWidget(advice_);
    pages->addWidget(notice_);
    pages->addWidget(question);
    pages->addWidget(tabs_, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 6, 10, 0);
    layout->setSpacing(4);
    layout->addLayout(pages, 1);
    layout->addWidget(jobPanel_);

    connectResult(runner);
    connect(document, &JobDocument::settingsDropped, this, &Workspace::showNotice);
    connect(document->undoStack(), &QUndoStack::indexChanged, notice_, &QWidget::hide);
    connect(question, &QuestionBar::lineRequested, this, &Workspace::showLine);
    connect(keys_, &KeysPage::lineRequested, this, &Workspace::showLine);
    connect(keys_, &KeysPage::exportRequested, this, &Workspace::exportRequested);
    connect(jobPanel_, &JobPanel::matchesRequested, this, [this] { showPage(Keys); });
    connect(jobPanel_, &JobPanel::lineRequested, this, &Workspace::showLine);
    connect(runner, &JobRunner::busyChanged, keys_, [this](bool isBusy) { keys_->allowExport(!isBusy); });
    connect(document, &JobDocument::jobChanged, this, [this, runner] {
        if (std::exchange(tables_, document_->step().tables) != document_->step().tables && !runner->isBusy())
            showPage(Tables);
    });
}

void Workspace::showPage(int page) {
    if (tabs_->isTabEnabled(page))
        tabs_->setCurrentIndex(page);
}

void Workspace::showAdvice(const QString& text) {
    advice_->showText(text);
}

void Workspace::showNotice(const QString& text) {
    notice_->addText(text);
}

void Workspace::answer(const WindowActions& actions) {
    connect(actions.copy, &QAction::triggered, this, [this] { activeRows()->copy(); });
    connect(actions.find, &QAction::triggered, this, [this] { activeRows()->find(); });
    connect(actions.findNext, &QAction::triggered, this, [this] { activeRows()->findAgain(false); });
    connect(actions.findPrevious, &QAction::triggered, this, [this] { activeRows()->findAgain(true); });
    connect(actions.goToRow, &QAction::triggered, this, [this] { activeRows()->goToRow(); });
    for (int page = 0; page < actions.pages.size(); ++page)
        connect(actions.pages[page], &QAction::triggered, this, [this, page] { showPage(page); });
}

TableView* Workspace::activeRows() {
    if (tabs_->currentIndex() == Result)
        return result_->view();
    if (TableView* rows = keys_->shownRows())
        return rows;
    showPage(Tables);
    return panes_[activeSide_]->view();
}

std::optional<Side> Workspace::sideAt(QPoint position) const {
    for (const Side side : bothSides) {
        if (panes_[side]->isVisible() && panes_[side]->rect().contains(panes_[side]->mapFromGlobal(position)))
            return side;
    }
    return {};
}

QWidget* Workspace::createTablesPage(OpenQuestions* questions) {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    for (const Side side : bothSides) {
        panes_[side] = new TablePane(document_, side);
        splitter->addWidget(panes_[side]);
        connect(panes_[side], &TablePane::openRequested, this, [this, side] { emit openRequested(side); });
        const TableView* view = panes_[side]->view();
        connect(view, &TableView::countChanged, questions,
                [questions, view, side] { questions->setMetInRows(side, view->rows().tally().question); });
        connect(qApp, &QApplication::focusChanged, panes_[side], [this, side](QWidget*, QWidget* focus) {
            if (panes_[side]->isAncestorOf(focus))
                activeSide_ = side;
        });
    }
    // Sizes count as weights.
    splitter->setSizes({QWIDGETSIZE_MAX, QWIDGETSIZE_MAX});
    return splitter;
}

void Workspace::connectResult(JobRunner* runner) {
    const auto showAge = [this, runner] {
        if (!ofResult_.steps.empty())
            result_->setOutdated(whyOutdated(document_->job(), ofResult_, runner->changedFile()));
    };
    connect(document_, &JobDocument::jobChanged, this, showAge);
    connect(runner, &JobRunner::filesChanged, this, showAge);
    connect(runner, &JobRunner::busyChanged, this, [this](bool isBusy) {
        if (isBusy)
            started_ = document_->job();
    });
    connect(runner, &JobRunner::resultForgotten, this, [this] {
        showPage(Tables);
        tabs_->setTabEnabled(Result, false);
        result_->clear();
    });
    connect(runner, &JobRunner::succeeded, this, [this, showAge](const RunResult& result) {
        ofResult_ = started_;
        showAge();
        tabs_->setTabEnabled(Result, true);
        showPage(Result);
        result_->showResult(result);
    });
    connect(result_->notes(), &MessageView::fixChosen, this, [this](const Fix& fix, const Place& place) {
        if (stillHas(place))
            document_->applyFix(fix, place);
    });
    connect(result_->notes(), &MessageView::placeChosen, this, [this](const Place& place) {
        if (place.side && stillHas(place))
            showLine(*place.side, place.line);
    });
}

void Workspace::showLine(Side side, qint64 line) {
    showPage(Tables);
    panes_[side]->showLine(line);
}

bool Workspace::stillHas(const Place& place) const {
    if (!place.side)
        return true;
    const SharedTable table = document_->table(*place.side);
    return table && table->info.place.table == place.table;
}

} // namespace interfile
