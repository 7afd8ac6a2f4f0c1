#pragma once

#include "ui/widgets/expression/scrolling_column.h"
#include "ui/widgets/expression/trial_runner.h"
#include "ui/wizard/change_card.h"

class QPushButton;

namespace interfile {

/// A card for each change. A long list grows on request, since thousands of cards would stall the window.
class ChangeList : public ScrollingColumn {
    Q_OBJECT

public:
    /// `trials` has the results for the cards, once its owner has asked it for `trialRequests`.
    ChangeList(const JobDocument* document, const TrialRunner* trials, QWidget* parent = nullptr);

    /// `emptyText` stands in their place if there are none.
    void showChanges(std::vector<Change> changes, const QString& emptyText);
    const std::vector<Change>& changes() const { return changes_; }
    /// For the cards that are shown.
    std::vector<TrialRequest> trialRequests() const;

signals:
    void cardAdded(interfile::ChangeCard* card);
    /// The user has asked for more cards.
    void grown();

private:
    static constexpr std::size_t cardsAtOnce = 30;

    std::size_t shownCount() const { return std::min(changes_.size(), mostShown_); }
    std::optional<TrialRequest> requestFor(const Change& change) const;
    void showCards();

    const JobDocument* document_;
    const TrialRunner* trials_;
    std::vector<Change> changes_;
    std::size_t mostShown_ = cardsAtOnce;
    std::vector<ChangeCard*> cards_;
    QVBoxLayout* cardLayout_;
    QLabel* empty_;
    QPushButton* more_;
};

} // namespace interfile
