#include "ui/widgets/review/suggestion_view.h"

#include "core/base/wording.h"
#include "ui/widgets/common/plain_list.h"
#include "ui/widgets/common/theme.h"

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
    if (suggestion.hasMoreCandidates)
        return SuggestionView::tr("The %1 nearest of the other candidates").arg(suggestion.candidates.size());
    return suggestion.candidates.empty() ? SuggestionView::tr("No other row has this amount")
                                         : SuggestionView::tr("Other candidates");
}

void fitColumns(QTreeWidget* list) {
    for (int column = 0; column + 1 < list->columnCount(); ++column)
        list->resizeColumnToContents(column);
}

} // namespace

SuggestionView::SuggestionView(QWidget* parent)
    : QWidget(parent),
      none_(plainLabel(tr("No suggestion waits for a decision. Rows that found no partner are under Open items."),
                       Colour::Muted)),
      body_(new QWidget), list_(plainList("suggestions", tr("Suggested matches"), {"-"})), reason_(plainLabel()),
      rows_(plainList("suggestedRows", tr("The rows of the suggestion, and other candidates"), {"-"})) {
    none_->setObjectName("noSuggestions");
    none_->setAlignment(Qt::AlignCenter);
    reason_->setObjectName("reason");
    reason_->setWordWrap(true);
    auto* lower = new QWidget;
    auto* details = new QVBoxLayout(lower);
    details->setContentsMargins({});
    details->addWidget(reason_);
    details->addWidget(rows_, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(list_);
    splitter->addWidget(lower);
    splitter->setChildrenCollapsible(false);
    // Sizes count as weights.
    splitter->setSizes({10'000, 14'000});
    auto* body = new QVBoxLayout(body_);
    body->setContentsMargins({});
    body->addWidget(splitter, 1);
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
    setLook(accept_, Look::MainButton);
    reject_->setToolTip(tr("These rows are not suggested together again"));
    acceptCandidate_->setToolTip(tr("Matches with the selected candidate in place of its table's row"));
    auto* row = new QHBoxLayout;
    for (QPushButton* button : {accept_, reject_, acceptCandidate_})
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
        list_->setHeaderLabels(QStringList{tr("Likely")} + review->columns);
        rows_->setHeaderLabels(QStringList{tr("Table")} + review->columns);
        for (QTreeWidget* list : {list_, rows_})
            list->setColumnCount(static_cast<int>(review->columns.size()) + 1);
        for (const Suggestion& suggestion : review->suggestions) {
            QStringList cells{suggestion.isLikely ? tr("Yes") : tr("No")};
            // Of several rows against one, the one says most.
            const bool startsWithSeveral = suggestion.rows[1].side == Side::Primary;
            for (const ReviewedRow::Cell& cell :
                 (startsWithSeveral ? suggestion.rows.back() : suggestion.rows.front()).cells)
                cells << withVisibleControls(cell.text);
            (new QTreeWidgetItem(list_, cells))->setData(0, indexRole, list_->topLevelItemCount() - 1);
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
        heading->setForeground(0, colour(Colour::Muted));
        heading->setFirstColumnSpanned(true);
        for (int index = 0; const ReviewedRow& row : suggestion->candidates) {
            const Decision rejection{Decision::Word::Reject, suggestion->acceptanceWith(row).rows};
            const QString role = std::ranges::count(step.decisions, rejection) > 0 ? tr("%1, rejected")
                                 : row.isFree                                      ? tr("%1, open")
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
    QFont marked = font();
    marked.setBold(true);
    for (int column = 0; const auto& [text, difference] : row.cells) {
        item->setText(++column, withVisibleControls(difference.isEmpty() ? text : tr("%1 (%2)").arg(text, difference)));
        item->setToolTip(column, plainToolTip(item->text(column)));
        if (!difference.isEmpty())
            item->setFont(column, marked);
    }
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
}

void SuggestionView::accept() {
    settleCurrent(tr("Accept Match"), current()->acceptance);
}

void SuggestionView::reject() {
    settleCurrent(tr("Reject Match"), current()->rejection());
}

void SuggestionView::acceptCandidate() {
    settleCurrent(tr("Match with Candidate"), current()->acceptanceWith(*chosenCandidate()));
}

void SuggestionView::acceptLikely() {
    std::vector<Decision> decisions;
    {
        const QSignalBlocker quiet(list_);
        for (int row = 0; row < list_->topLevelItemCount();) {
            const Suggestion& suggestion =
                review_->suggestions.at(list_->topLevelItem(row)->data(0, indexRole).toUInt());
            if (!suggestion.isLikely) {
                ++row;
                continue;
            }
            decisions.emplace_back(suggestion.acceptance).word = Decision::Word::AcceptLikely;
            delete list_->takeTopLevelItem(row);
        }
    }
    showCurrent();
    emit decided(tr("Accept Likely Matches"), decisions);
}

/// It leaves the list at once, so that the next can be decided while the step is worked out again.
void SuggestionView::settleCurrent(const QString& undoText, const Decision& decision) {
    {
        const QSignalBlocker quiet(list_);
        delete list_->currentItem();
        list_->setCurrentItem(list_->topLevelItem(std::min(place_, list_->topLevelItemCount() - 1)));
    }
    showCurrent();
    list_->setFocus();
    emit decided(undoText, {decision});
}

} // namespace interfile
