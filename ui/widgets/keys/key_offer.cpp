#include "ui/widgets/keys/key_offer.h"

#include "ui/document/job_document.h"
#include "ui/document/open_questions.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/keys/key_wording.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace interfile {

KeyOffer::KeyOffer(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), explanation_(plainLabel({}, Colour::Muted)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (std::size_t rank = 0; rank < buttons_.size(); ++rank) {
        auto* button = buttons_.at(rank) = new QPushButton;
        button->setObjectName(rank == 0 ? "acceptKey" : "acceptOtherKey");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, rank] { accept(rank); });
        layout->addWidget(button);
    }
    setLook(buttons_.front(), Look::MainButton);
    buttons_.front()->setIcon(icon("key", Colour::OnAccent));
    explanation_->setWordWrap(true);
    layout->insertWidget(1, explanation_);

    connect(document, &JobDocument::findingsChanged, this, &KeyOffer::refresh);
    refresh();
}

void KeyOffer::refresh() {
    const auto* found = document_->findings().suggestions.value();
    const std::span<const KeySuggestion> suggestions = found ? *found : std::span<const KeySuggestion>();
    const int roomForNames = fontMetrics().averageCharWidth() * 34;
    for (std::size_t rank = 0; rank < buttons_.size(); ++rank) {
        QPushButton* button = buttons_.at(rank);
        button->setVisible(rank < suggestions.size());
        if (rank >= suggestions.size())
            continue;
        const QString names = keyFieldsInWords(suggestions[rank].part);
        const QString shown = plainButtonText(*this, names, roomForNames);
        button->setText(rank == 0 ? tr("Use “%1”").arg(shown) : tr("Or use “%1”").arg(shown));
        button->setToolTip(plainToolTip(names + '\n' + suggestions[rank].reason));
    }
    explanation_->setText(explanation() + (document_->step().traits().compares()
                                               ? ' ' + tr("Without a key, whole rows are compared.")
                                               : QString()));
}

QString KeyOffer::explanation() const {
    const auto& suggestions = document_->findings().suggestions;
    if (suggestions.value() && !suggestions.value()->empty())
        return suggestions.value()->front().reason;
    if (asksQuestion(document_->preparingFailure()))
        return tr("A key is suggested once the question is answered.");
    if (!document_->plan())
        return tr(
            "The key is the field by which rows are ordered or matched. One is suggested when both tables are open.");
    return suggestions.isPending() ? tr("Looking for a key…") : tr("No field stands out as the key.");
}

void KeyOffer::accept(std::size_t rank) {
    const KeyPart part = document_->findings().suggestions.value()->at(rank).part;
    document_->edit(tr("Use Suggested Key"), [&](Step& step) { step.key = {part}; });
}

} // namespace interfile
