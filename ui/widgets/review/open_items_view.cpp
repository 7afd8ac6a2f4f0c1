#include "ui/widgets/review/open_items_view.h"

#include "core/base/wording.h"
#include "ui/widgets/common/amounts.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/table/table_view.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <set>

namespace interfile {
namespace {

QString titleOfOpenRows(const Review& review, Side side) {
    const QString table = review.summary.step.inWords(side);
    if (!review.isOfNames())
        return OpenItemsView::tr("Open in %1: %2").arg(table, countedRows(review.openCounts[side]));
    return (side == Side::Primary ? OpenItemsView::tr("Unmatched names in %1") : OpenItemsView::tr("All rows of %1"))
        .arg(table);
}

} // namespace

PickedRows pickedIn(const TableView& view) {
    std::set<std::int64_t> rows;
    for (const CellRun& run : view.selectedCells()) {
        const std::int64_t last = std::min<std::int64_t>(run.lastRow, view.rows().viewedRows() - 1);
        for (std::int64_t row = run.firstRow; row <= last && rows.size() <= HandMatch::mostRows; ++row)
            rows.insert(row);
    }
    return {view.rows().rowIndex(), {rows.begin(), rows.end()}};
}

OpenItemsView::OpenItemsView(QWidget* parent)
    : QWidget(parent), status_(new StatusLine), match_(new QPushButton(tr("Match these rows"))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(4);
    for (const Side side : bothSides) {
        layout->addWidget(titles_[side] = plainLabel({}, colourOf(side), Look::Heading));
        layout->addWidget(rows_[side] = new TableView, 1);
        rows_[side]->setObjectName(side == Side::Primary ? "openPrimaryRows" : "openSecondaryRows");
        connect(rows_[side], &TableView::selectionChanged, this, &OpenItemsView::weighSelection);
    }
    status_->setObjectName("handMatch");
    match_->setObjectName("matchByHand");
    match_->setShortcut(tr("Ctrl+M"));
    match_->setToolTip(match_->shortcut().toString(QKeySequence::NativeText));
    setLook(match_, Look::MainButton);
    auto* foot = new QHBoxLayout;
    foot->addWidget(status_, 1);
    foot->addWidget(match_);
    layout->addLayout(foot);
    connect(match_, &QPushButton::clicked, this, [this] {
        match_->setEnabled(false);
        emit decided(tr("Match by Hand"), acceptances_);
    });
    showMatch({});
}

void OpenItemsView::showReview(const Review* review, const Resources& resources) {
    review_ = nullptr;
    for (const Side side : bothSides) {
        rows_[side]->setResources(resources);
        rows_[side]->setTable(review ? review->openRows[side] : nullptr);
        titles_[side]->setText(review ? titleOfOpenRows(*review, side) : QString());
    }
    review_ = review;
    weighSelection();
}

TableView* OpenItemsView::activeRows() const {
    return rows_.secondary->isAncestorOf(focusWidget()) ? rows_.secondary : rows_.primary;
}

void OpenItemsView::weighSelection() {
    weighing_.abandon();
    const PerSide<PickedRows> picked{pickedIn(*rows_.primary), pickedIn(*rows_.secondary)};
    const std::size_t rows = picked.primary.rows.size() + picked.secondary.rows.size();
    match_->setEnabled(false);
    if (!review_ || rows == 0) {
        showMatch({});
    } else if (rows > HandMatch::mostRows) {
        status_->setStatus(StatusLine::Tone::Note,
                           tr("Select at most %1 to match them by hand.").arg(countedRows(HandMatch::mostRows)));
    } else {
        weighing_.start([picked, open = review_->openRows, summary = review_->summary](
                            const Context& context) { return handMatchOf(picked, open, summary, context.stop); },
                        [this](const Outcome<HandMatch>& outcome) {
                            if (const auto* failure = std::get_if<Failure>(&outcome))
                                status_->setStatus(StatusLine::Tone::Error, failure->messages().front().located());
                            else if (const auto* match = std::get_if<HandMatch>(&outcome))
                                showMatch(*match);
                        });
    }
}

void OpenItemsView::showMatch(const std::optional<HandMatch>& match) {
    acceptances_ = match ? match->acceptances : std::vector<Decision>();
    match_->setEnabled(!acceptances_.empty());
    if (review_ && review_->isOfNames())
        showNames(match.value_or(HandMatch()));
    else if (match)
        showSums(*match);
    else
        status_->setStatus(StatusLine::Tone::Waiting,
                           tr("Select rows in both tables to match them by hand. Ctrl adds to a selection."));
}

void OpenItemsView::showNames(const HandMatch& match) {
    using enum StatusLine::Tone;
    if (!match.hasOneKey) {
        status_->setStatus(Error, tr("These rows differ in another field of the key, so they cannot be matched."));
    } else if (match.acceptances.empty()) {
        status_->setStatus(Waiting, tr("To match by hand, select names above and one row with a name below."));
    } else {
        const auto& [name, partner] = match.acceptances.front().rows;
        status_->setStatus(Ok, tr("%1 will be matched with %2.")
                                   .arg(match.rows.primary == 1 ? quoted(name) : tr("%1 names").arg(match.rows.primary),
                                        quoted(partner)));
    }
}

void OpenItemsView::showSums(const HandMatch& match) {
    using enum StatusLine::Tone;
    QStringList parts;
    for (const Side side : bothSides)
        parts << tr("%1: %2, %3")
                     .arg(review_->summary.step.titleOf(side), countedRows(match.rows[side]),
                          amountInWords(match.sums[side], match.difference));
    parts << tr("Difference %1").arg(amountInWords(match.difference));
    if (!match.hasOneKey)
        status_->setStatus(Error, tr("These rows have different keys, so they cannot be matched."));
    else
        status_->setStatus(match.acceptances.empty()     ? Waiting
                           : match.difference.units == 0 ? Ok
                                                         : Note,
                           parts.join("   ·   "));
}

} // namespace interfile
