#include "ui/widgets/review/review_page.h"

#include "core/base/wording.h"

#include "ui/document/job_document.h"
#include "ui/document/readiness.h"
#include "ui/widgets/common/figure_table.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/review/decision_list.h"
#include "ui/widgets/review/matched_view.h"
#include "ui/widgets/review/open_items_view.h"
#include "ui/widgets/review/suggestion_view.h"

#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QVBoxLayout>

namespace interfile {
namespace {

/// Whether `later` only has more decisions.
bool goesOnFrom(Step later, const Step& earlier) {
    later.decisions.resize(std::min(later.decisions.size(), earlier.decisions.size()));
    return later == earlier;
}

} // namespace

ReviewPage::ReviewPage(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), status_(new StatusLine),
      seek_(new QPushButton(tr("Look for similar names"))), tabs_(new QTabWidget), suggestions_(new SuggestionView),
      openItems_(new OpenItemsView), decisions_(new DecisionList(document)), matched_(new MatchedView),
      statements_(new QScrollArea) {
    status_->setObjectName("reviewStatus");
    seek_->setObjectName("seekNames");
    tabs_->setObjectName("reviewTabs");
    statements_->setFrameShape(QFrame::NoFrame);
    statements_->setWidgetResizable(true);
    for (QWidget* page : std::initializer_list<QWidget*>{suggestions_, openItems_, decisions_})
        tabs_->addTab(page, {});
    tabs_->addTab(matched_, tr("Matched"));
    tabs_->addTab(statements_, tr("Totals"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 6);
    layout->addWidget(status_, 0, Qt::AlignTop);
    layout->addWidget(seek_, 1, Qt::AlignTop | Qt::AlignLeft);
    layout->addWidget(tabs_, 1);
    setFocusProxy(suggestions_);
    progressTimer_.setInterval(100);

    connect(&progressTimer_, &QTimer::timeout, this, &ReviewPage::showProgress);
    connect(seek_, &QPushButton::clicked, this,
            [this] { document_->edit(tr("Look for Similar Names"), [](Step& step) { step.reviewsNames = true; }); });
    connect(suggestions_, &SuggestionView::decided, this, &ReviewPage::decide);
    connect(openItems_, &OpenItemsView::decided, this, &ReviewPage::decide);
    connect(matched_, &MatchedView::rejected, this, &ReviewPage::unmatch);
    connect(decisions_, &DecisionList::exportRequested, this, [this] {
        if (const Review* review = shown_.value())
            emit exportRequested(review->summary.lists.at(List::Suggestions).table, tr("suggestions") + ".csv");
    });
    connect(document, &JobDocument::findingsChanged, this, &ReviewPage::follow);
    showReview();
    showStatus();
}

TableView* ReviewPage::shownRows() const {
    if (matched_->isVisible())
        return matched_->rows();
    return openItems_->isVisible() ? openItems_->activeRows() : nullptr;
}

void ReviewPage::follow() {
    const Findings& found = document_->findings();
    const bool stays =
        found.review.isPending() && shown_.value() && found.step != shownStep_ && goesOnFrom(found.step, shownStep_);
    if (!stays && found.review != shown_) {
        // The views let go of the earlier one first.
        const Finding<Review> earlier = std::exchange(shown_, found.review);
        shownStep_ = found.step;
        meter_ = ProgressMeter();
        showReview();
    }
    showStatus();
}

void ReviewPage::showReview() {
    const Review* review = shown_.value();
    const bool hadFocus = hasFocus() || suggestions_->isAncestorOf(window()->focusWidget());
    suggestions_->showReview(review);
    openItems_->showReview(review, document_->job().resources);
    matched_->showReview(review, document_->job().resources);
    if (!review)
        return;
    tabs_->show();
    if (hadFocus && tabs_->currentWidget() == suggestions_)
        suggestions_->setFocus();
    const std::int64_t listed = std::ssize(review->suggestions);
    tabs_->setTabText(0, listed < review->allSuggestions
                             ? tr("Suggestions (first %1 of %2)").arg(grouped(listed), grouped(review->allSuggestions))
                             : tr("Suggestions (%1)").arg(grouped(listed)));
    tabs_->setTabText(1, (review->isOfNames() ? tr("Match by hand (%1)") : tr("Open items (%1)"))
                             .arg(grouped(review->openCounts.primary + review->openCounts.secondary)));
    for (QWidget* page : std::initializer_list<QWidget*>{matched_, statements_})
        tabs_->setTabVisible(tabs_->indexOf(page), !review->isOfNames());
    showStatements();
}

void ReviewPage::showStatements() {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setSpacing(12);
    for (const Statement& statement : shown_.value()->summary.statements)
        layout->addWidget(new FigureTable("statement", figuresOf(statement)));
    layout->addStretch();
    statements_->setWidget(page);
}

void ReviewPage::showStatus() {
    using enum StatusLine::Tone;
    const Review* review = shown_.value();
    tabs_->setTabText(2, tr("Decisions (%1)").arg(grouped(std::ssize(document_->step().decisions))));
    const Findings& found = document_->findings();
    // Decisions that cannot be read or contradict each other must stay within reach.
    tabs_->setVisible(review || (shown_.failure() && (!found.step.decisionPaths.isEmpty() || found.step.seeksNames())));
    const bool isUnasked =
        shown_.state() == WorkState::Idle && found.step.hasNameKey() && found.forecast.state() != WorkState::Idle;
    seek_->setVisible(isUnasked);
    progressTimer_.stop();
    if (const Failure* failure = shown_.failure())
        status_->setStatus(Error, failure->messages().front().located());
    else if (review)
        status_->setStatus(review->allSuggestions > 0 ? Note : Ok, review->summary.findings);
    else if (shown_.isPending())
        showProgress();
    else if (isUnasked)
        status_->setStatus(Waiting, tr("Interfile did not look for similar names, since the key looks like codes or "
                                       "the tables are very large."));
    else if (found.step.traits().suggestsNames() && !found.step.key.empty() && !found.step.hasNameKey())
        status_->setStatus(
            Waiting, tr("Interfile can look for similar names only where the key's last field is compared as text."));
    else
        status_->setStatus(Waiting, tr("There is nothing to review yet. %1").arg(whyNotReady(found)));
}

void ReviewPage::showProgress() {
    const QString work = document_->step().traits().reconciles ? tr("Matching…") : tr("Looking for similar names…");
    const int percent = shown_.progress() ? static_cast<int>(100 * meter_.read(*shown_.progress()).share) : 0;
    status_->setStatus(StatusLine::Tone::Waiting, percent > 0 ? tr("%1 %2%").arg(work).arg(percent) : work);
    progressTimer_.start();
}

void ReviewPage::unmatch(const std::vector<Decision>& rejections) {
    document_->edit(tr("Unmatch"), [&](Step& step) {
        // An acceptance would stand, whatever is rejected.
        std::erase_if(step.decisions, [&](const Decision& earlier) {
            return std::ranges::count(rejections, earlier.rows, &Decision::rows) > 0;
        });
        std::ranges::copy(rejections, std::back_inserter(step.decisions));
    });
}

void ReviewPage::decide(const QString& undoText, const std::vector<Decision>& decisions) {
    document_->edit(undoText, [&](Step& step) { std::ranges::copy(decisions, std::back_inserter(step.decisions)); });
}

} // namespace interfile
