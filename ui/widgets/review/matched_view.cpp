#include "ui/widgets/review/matched_view.h"

#include "core/base/wording.h"
#include "core/review/reconciliation_review.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/review/open_items_view.h"
#include "ui/widgets/table/table_view.h"

#include <QGridLayout>
#include <QPushButton>

namespace interfile {

MatchedView::MatchedView(QWidget* parent)
    : QWidget(parent), rows_(new TableView), status_(new StatusLine), unmatch_(new QPushButton(tr("Unmatch"))) {
    rows_->setObjectName("matchedRows");
    unmatch_->setObjectName("unmatch");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(rows_, 0, 0, 1, 2);
    layout->addWidget(status_, 1, 0);
    layout->addWidget(unmatch_, 1, 1);
    layout->setColumnStretch(0, 1);
    connect(rows_, &TableView::selectionChanged, this, &MatchedView::showSelection);
    connect(unmatch_, &QPushButton::clicked, this, &MatchedView::unmatch);
}

void MatchedView::showReview(const Review* review, const Resources& resources) {
    finding_.abandon();
    review_ = review && !review->isOfNames() ? review : nullptr;
    rows_->setResources(resources);
    rows_->setTable(review_ ? review_->summary.lists.at(List::Matched).table : nullptr);
    showSelection();
}

void MatchedView::showSelection() {
    const std::size_t picked = pickedIn(*rows_).rows.size();
    unmatch_->setEnabled(review_ && picked > 0 && picked <= HandMatch::mostRows);
    status_->setStatus(
        StatusLine::Tone::Waiting,
        picked > HandMatch::mostRows
            ? tr("Select at most %1.").arg(countedRows(HandMatch::mostRows))
            : tr("If a match is wrong, select one of its rows. Once unmatched, its rows are free for others."));
}

void MatchedView::unmatch() {
    unmatch_->setEnabled(false);
    finding_.start([picked = pickedIn(*rows_), summary = review_->summary](
                       const Context& context) { return rejectionsOf(picked, summary, context); },
                   [this](const Outcome<std::vector<Decision>>& outcome) {
                       if (const auto* failure = std::get_if<Failure>(&outcome))
                           status_->setStatus(StatusLine::Tone::Error, failure->messages().front().located());
                       else if (const auto* rejections = std::get_if<0>(&outcome))
                           emit rejected(*rejections);
                   });
}

} // namespace interfile
