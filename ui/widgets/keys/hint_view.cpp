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

/// "Ignoring leading zeros in Vendor matches 311,640 more rows."
QString hintWithGain(const KeyCensus::Hint& hint) {
    const QString change = withVisibleControls(hintInWords(hint));
    const QString gain = counted(hint.gain, HintView::tr("%1 more row"), HintView::tr("%1 more rows"));
    return HintView::tr("%1 matches %2.").arg(change.left(1).toUpper() + change.mid(1), gain);
}

} // namespace

HintView::HintView(JobDocument* document, std::size_t mostHints, QWidget* parent)
    : QFrame(parent), document_(document) {
    setLook(this, Look::HintBox);
    setAccessibleName(tr("Hints"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 5, 6, 5);
    layout->setSpacing(4);
    for (std::size_t rank = 0; rank < mostHints; ++rank)
        layout->addWidget(lines_.emplace_back(createLine(rank)));
    connect(document, &JobDocument::forecastChanged, this, &HintView::showHints);
    showHints();
}

QWidget* HintView::createLine(std::size_t rank) {
    QLabel* text = plainLabel();
    text->setWordWrap(true);
    text->setMinimumWidth(1);
    auto* button = new QPushButton(tr("Apply"));
    button->setObjectName("applyHint");
    connect(button, &QPushButton::clicked, this, [this, rank] { apply(rank); });

    auto* line = new QWidget;
    auto* layout = new QHBoxLayout(line);
    layout->setContentsMargins({});
    layout->addWidget(new IconLabel(icon("hint", Colour::Accent), 16));
    layout->addWidget(text, 1);
    layout->addWidget(button);
    return line;
}

void HintView::showHints() {
    const KeyCensus* census = document_->findings().census();
    const std::size_t count = census ? census->hints.size() : 0;
    for (std::size_t rank = 0; rank < lines_.size(); ++rank) {
        const QString text = rank < count ? hintWithGain(census->hints[rank]) : QString();
        lines_[rank]->findChild<QLabel*>()->setText(text);
        lines_[rank]->findChild<QPushButton*>()->setAccessibleDescription(text);
        lines_[rank]->setVisible(rank < count);
    }
    setVisible(count > 0);
}

void HintView::apply(std::size_t rank) {
    document_->edit(tr("Apply Hint"), [hint = document_->findings().census()->hints.at(rank)](Step& step) {
        for (const Fix& fix : hint.fixes)
            applyFix(step, fix, {});
    });
}

} // namespace interfile
