#include "ui/widgets/keys/hint_view.h"

#include "core/base/wording.h"
#include "core/job/fixes.h"
#include "core/pipeline/match_notes.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/icon_label.h"
#include "ui/widgets/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace interfile {
namespace {

struct OfferedHint {
    QString change;
    std::int64_t gain = 0;
    std::function<void(Step&)> apply;

    /// "Ignoring leading zeros in Vendor matches 311,640 more rows."
    QString inWords() const {
        return HintView::tr("%1 matches %2.")
            .arg(capitalized(withVisibleControls(change)),
                 counted(gain, HintView::tr("%1 more row"), HintView::tr("%1 more rows")));
    }
};

std::vector<OfferedHint> hintsOf(const Findings& found) {
    std::vector<OfferedHint> hints;
    for (const KeyCensus::Hint& hint : found.census() ? found.census()->hints : std::vector<KeyCensus::Hint>()) {
        hints.push_back({hintInWords(hint), hint.gain, [hint](Step& step) {
                             for (const Fix& fix : hint.fixes)
                                 applyFix(step, fix, {});
                         }});
    }
    for (const Gain& gain : found.summary() ? found.summary()->gains : std::vector<Gain>())
        hints.push_back({gain.alternative.inWords, gain.rows,
                         [gain](Step& step) { step.operation.options().take(gain.alternative.option); }});
    return hints;
}

/// Hides it for an empty text.
void showLine(QWidget* line, const QString& text) {
    line->findChild<QLabel*>()->setText(text);
    line->findChild<QPushButton*>()->setAccessibleDescription(text);
    line->setVisible(!text.isEmpty());
}

} // namespace

HintView::HintView(JobDocument* document, std::size_t mostHints, QWidget* parent)
    : QFrame(parent), document_(document),
      similarNames_(createLine("reviewNames", tr("Review"), [this] { emit reviewRequested(); })) {
    setLook(this, Look::HintBox);
    setAccessibleName(tr("Hints"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 5, 6, 5);
    layout->setSpacing(4);
    for (std::size_t rank = 0; rank < mostHints; ++rank)
        layout->addWidget(lines_.emplace_back(createLine("applyHint", tr("Apply"), [this, rank] { apply(rank); })));
    layout->addWidget(similarNames_);
    connect(document, &JobDocument::findingsChanged, this, &HintView::showHints);
    showHints();
}

QWidget* HintView::createLine(const char* name, const QString& action, const std::function<void()>& act) {
    QLabel* text = plainLabel();
    text->setWordWrap(true);
    text->setMinimumWidth(1);
    auto* button = new QPushButton(action);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, act);

    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->addWidget(new IconLabel(icon("hint", Colour::Accent), 16));
    layout->addWidget(text, 1);
    layout->addWidget(button);
    return line;
}

void HintView::showHints() {
    const std::vector<OfferedHint> hints = hintsOf(document_->findings());
    for (std::size_t rank = 0; rank < lines_.size(); ++rank)
        showLine(lines_[rank], rank < hints.size() ? hints[rank].inWords() : QString());
    const Review* review = document_->findings().review.value();
    const bool hasSimilar = review && review->isOfNames() && review->allSuggestions > 0;
    showLine(similarNames_, hasSimilar ? review->summary.similarNames->inWords() : QString());
    setVisible(!hints.empty() || hasSimilar);
}

void HintView::apply(std::size_t rank) {
    document_->edit(tr("Apply Hint"), hintsOf(document_->findings()).at(rank).apply);
}

} // namespace interfile
