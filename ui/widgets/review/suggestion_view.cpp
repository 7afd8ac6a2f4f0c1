#include "ui/widgets/review/suggestion_view.h"

#include "core/base/wording.h"
#include "ui/widgets/common/plain_list.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/review/marked_letters.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>
#include <QTreeWidget>

namespace interfile {
namespace {

/// Of an item: which suggestion or candidate it stands for.
constexpr int indexRole = Qt::UserRole;

QString headingOfCandidates(const Suggestion& suggestion) {
    if (suggestion.isOfNames() && suggestion.candidates.empty())
        return SuggestionView::tr("No other name is similar");
    if (suggestion.hasMoreCandidates)
        return SuggestionView::tr("The %1 nearest of the other candidates").arg(suggestion.candidates.size());
    return suggestion.candidates.empty() ? SuggestionView::tr("No other row has this amount")
                                         : SuggestionView::tr("Other candidates");
}

/// From the item's second column on.
void showCells(QTreeWidgetItem* item, std::span<const ReviewedRow::Cell> cells) {
    QFont marked = item->treeWidget()->font();
    marked.setBold(true);
    for (int column = 0; const auto& [text, difference, marks] : cells) {
        item->setText(++column, withVisibleControls(
                                    difference.isEmpty() ? text : SuggestionView::tr("%1 (%2)").arg(text, difference)));
        item->setToolTip(column, plainToolTip(item->text(column)));
        item->setData(column, marksRole, marks);
        if (!difference.isEmpty())
            item->setFont(column, marked);
    }
}

std::vector<Decision> rejectionsOfAll(const std::vector<const Suggestion*>& suggestions) {
    std::vector<Decision> decisions;
    for (const Suggestion* suggestion : suggestions)
        std::ranges::move(suggestion->rejections(), std::back_inserter(decisions));
    return decisions;
}

void fitColumns(QTreeWidget* list) {
    for (int column = 0; column + 1 < list->columnCount(); ++column)
        list->resizeColumnToContents(column);
}

} // namespace

SuggestionView::SuggestionView(QWidget* parent)
    : QWidget(parent),
      none_(
          plainLabel(tr("No suggestion is waiting for a decision. You can match what is left by hand on the next tab."),
                     Colour::Muted)),
      body_(new QWidget), list_(plainList("suggestions", tr("Suggested matches"), {"-"})), reason_(plainLabel()),
      rows_(plainList("suggestedRows", tr("The rows of the suggestion, and other candidates"), {"-"})) {
    none_->setObjectName("noSuggestions");
    none_->setAlignment(Qt::AlignCenter);
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    showMarkedLetters(list_);
    showMarkedLetters(rows_);
    reason_->setObjectName("reason");
    reason_->setWordWrap(true);
    auto* lower = new QWidget;
    auto* details = new QVBoxLayout(lower);
    details->setContentsMargins({});
    details->addWidget(reason_);
    details->addWidget(rows_, 1);
    splitter_ = new QSplitter(Qt::Vertical);
    splitter_->addWidget(list_);
    splitter_->addWidget(lower);
    splitter_->setChildrenCollapsible(false);
    auto* body = new QVBoxLayout(body_);
    body->setContentsMargins({});
    body->addWidget(splitter_, 1);
    body->addLayout(createButtons());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(none_);
    layout->addWidget(body_);
    setFocusProxy(list_);
    connect(list_, &QTreeWidget::currentItemChanged, this, &SuggestionView::showCurrent);
    connect(rows_, &QTreeWidget::currentItemChanged, this, &SuggestionView::showButtons);
    showReview(nullptr);
}

QLayout* SuggestionView::createButtons() {
    accept_ = createButton("acceptMatch", tr("Accept"), tr("A"), &SuggestionView::accept);
    reject_ = createButton("rejectMatch", tr("Reject"), tr("R"), &SuggestionView::reject);
    acceptCandidate_ =
        createButton("acceptCandidate", tr("Use this candidate"), tr("C"), &SuggestionView::acceptCandidate);
    acceptLikely_ = createButton("acceptAllLikely", {}, {}, &SuggestionView::acceptLikely);
    rejectRest_ = createButton("rejectRest", {}, {}, &SuggestionView::rejectRest);
    rejectRest_->setToolTip(tr("Rejects every suggestion in the list"));
    setLook(accept_, Look::MainButton);
    reject_->setToolTip(
        tr("These are not suggested together again. For a name, its other candidates are rejected too"));
    acceptCandidate_->setToolTip(tr("Makes the match with the candidate that you have selected"));
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {accept_, reject_, acceptCandidate_, rejectRest_})
        row->addWidget(button);
    row->addStretch();
    row->addWidget(acceptLikely_);
    return row;
}

QPushButton* SuggestionView::createButton(const char* name, const QString& text, const QString& key,
                                          void (SuggestionView::*act)()) {
    auto* button = new QPushButton(key.isEmpty() ? text : tr("%1 (%2)").arg(text, key));
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, act);
    if (!key.isEmpty()) {
        auto* shortcut =
            new QShortcut(QKeySequence(key), this, button, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
        shortcut->setAutoRepeat(false);
    }
    return button;
}

void SuggestionView::showReview(const Review* review) {
    const int place = place_;
    review_ = nullptr;
    list_->clear();
    review_ = review;
    if (review) {
        // Sizes count as weights. A name has few candidates.
        if (std::exchange(isSizedForNames_, review->isOfNames()) != review->isOfNames())
            splitter_->setSizes({review->isOfNames() ? 22'000 : 10'000, 14'000});
        list_->setHeaderLabels(QStringList{tr("Likely")} + review->lineColumns);
        rows_->setHeaderLabels(QStringList{tr("Table")} + review->columns);
        list_->setColumnCount(static_cast<int>(review->lineColumns.size()) + 1);
        rows_->setColumnCount(static_cast<int>(review->columns.size()) + 1);
        for (const Suggestion& suggestion : review->suggestions) {
            auto* item = new QTreeWidgetItem(list_, {suggestion.isLikely ? tr("Yes") : tr("No")});
            item->setData(0, indexRole, list_->topLevelItemCount() - 1);
            showCells(item, suggestion.line);
        }
        fitColumns(list_);
    }
    list_->setCurrentItem(list_->topLevelItem(std::min(place, list_->topLevelItemCount() - 1)));
    showCurrent();
}

const Suggestion* SuggestionView::current() const {
    const QTreeWidgetItem* item = list_->currentItem();
    return review_ && item ? &review_->suggestions.at(item->data(0, indexRole).toUInt()) : nullptr;
}

const ReviewedRow* SuggestionView::chosenCandidate() const {
    const QVariant index = current() && rows_->currentItem() ? rows_->currentItem()->data(0, indexRole) : QVariant();
    return index.isValid() ? &current()->candidates.at(index.toUInt()) : nullptr;
}

void SuggestionView::showCurrent() {
    const Suggestion* suggestion = current();
    const QSignalBlocker quiet(rows_);
    rows_->clear();
    none_->setVisible(list_->topLevelItemCount() == 0);
    body_->setVisible(list_->topLevelItemCount() > 0);
    if (suggestion) {
        place_ = list_->indexOfTopLevelItem(list_->currentItem());
        reason_->setText(suggestion->reason);
        const Step& step = review_->summary.step;
        for (const ReviewedRow& row : suggestion->rows)
            addRow(step.titleOf(row.side), row);
        auto* heading = new QTreeWidgetItem(rows_, {headingOfCandidates(*suggestion)});
        heading->setFlags(Qt::ItemIsEnabled);
        QFont slanted = rows_->font();
        slanted.setItalic(true);
        heading->setFont(0, slanted);
        heading->setFirstColumnSpanned(true);
        for (int index = 0; const ReviewedRow& row : suggestion->candidates) {
            const Decision rejection{Decision::Word::Reject, suggestion->acceptanceWith(row).rows};
            const QString role = suggestion->isOfNames()                             ? QStringLiteral("%1")
                                 : std::ranges::count(step.decisions, rejection) > 0 ? tr("%1, rejected")
                                 : row.isFree                                        ? tr("%1, open")
                                                                                     : tr("%1, suggested");
            addRow(role.arg(step.titleOf(row.side)), row);
            rows_->topLevelItem(rows_->topLevelItemCount() - 1)->setData(0, indexRole, index++);
        }
        fitColumns(rows_);
    }
    showButtons();
}

void SuggestionView::addRow(const QString& role, const ReviewedRow& row) {
    auto* item = new QTreeWidgetItem(rows_, {role});
    item->setIcon(0, icon("table", colourOf(row.side)));
    showCells(item, row.cells);
}

void SuggestionView::showButtons() {
    int likely = 0;
    for (int row = 0; review_ && row < list_->topLevelItemCount(); ++row)
        likely += review_->suggestions.at(list_->topLevelItem(row)->data(0, indexRole).toUInt()).isLikely ? 1 : 0;
    accept_->setEnabled(current() != nullptr);
    reject_->setEnabled(current() != nullptr);
    acceptCandidate_->setEnabled(chosenCandidate() != nullptr);
    acceptLikely_->setEnabled(likely > 0);
    acceptLikely_->setText(tr("Accept all likely (%1)").arg(grouped(likely)));
    // Most names without a partner are like some other, and must not each need a key.
    rejectRest_->setVisible(review_ && review_->isOfNames() && likely == 0);
    rejectRest_->setText(tr("Reject the rest (%1)").arg(grouped(list_->topLevelItemCount())));
}

void SuggestionView::accept() {
    std::vector<Decision> decisions;
    for (const Suggestion* suggestion : takeSelected())
        decisions.push_back(suggestion->acceptance);
    emit decided(tr("Accept Match"), decisions);
}

void SuggestionView::reject() {
    emit decided(tr("Reject Match"), rejectionsOfAll(takeSelected()));
}

void SuggestionView::acceptCandidate() {
    const Decision decision = current()->acceptanceWith(*chosenCandidate());
    take([wanted = current()](const QTreeWidgetItem&, const Suggestion& one) { return &one == wanted; });
    emit decided(tr("Match with Candidate"), {decision});
}

void SuggestionView::acceptLikely() {
    std::vector<Decision> decisions;
    for (const Suggestion* suggestion :
         take([](const QTreeWidgetItem&, const Suggestion& one) { return one.isLikely; }))
        decisions.emplace_back(suggestion->acceptance).word = Decision::Word::AcceptLikely;
    emit decided(tr("Accept Likely Matches"), decisions);
}

void SuggestionView::rejectRest() {
    emit decided(tr("Reject the Rest"),
                 rejectionsOfAll(take([](const QTreeWidgetItem&, const Suggestion& one) { return !one.isLikely; })));
}

std::vector<const Suggestion*> SuggestionView::takeSelected() {
    const Suggestion* shown = list_->selectedItems().size() > 1 ? nullptr : current();
    return take([shown](const QTreeWidgetItem& item, const Suggestion& one) {
        return shown ? &one == shown : item.isSelected();
    });
}

std::vector<const Suggestion*> SuggestionView::take(const Choice& isTaken) {
    std::vector<const Suggestion*> taken;
    QList<QTreeWidgetItem*> items;
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = list_->topLevelItem(row);
        const Suggestion& suggestion = review_->suggestions.at(item->data(0, indexRole).toUInt());
        if (!isTaken(*item, suggestion))
            continue;
        place_ = taken.empty() ? row : place_;
        taken.push_back(&suggestion);
        items << item;
    }
    {
        const QSignalBlocker quiet(list_);
        qDeleteAll(items);
        list_->setCurrentItem(list_->topLevelItem(std::min(place_, list_->topLevelItemCount() - 1)));
    }
    showCurrent();
    list_->setFocus();
    return taken;
}

} // namespace interfile
