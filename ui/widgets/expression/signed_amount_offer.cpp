#include "ui/widgets/expression/signed_amount_offer.h"

#include "ui/widgets/common/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace interfile {

SignedAmountOffer::SignedAmountOffer(QWidget* parent) : QFrame(parent) {
    setObjectName("signedAmount");
    setLook(this, Look::HintBox);
    auto* label = new QLabel(tr("One &signed amount from two fields:"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 6, 10, 6);
    row->addWidget(label);
    for (Choice& choice : choices_) {
        choice.button = new QPushButton;
        choice.button->setCheckable(true);
        choice.button->setAutoDefault(false);
        choice.button->setToolTip(tr("A blank beside a number counts as zero, and a row with two blanks stays blank"));
        connect(choice.button, &QPushButton::clicked, this, [this, &choice] {
            markChoice(choice.expression);
            emit chosen(choice.expression);
        });
        row->addWidget(choice.button);
    }
    row->addStretch();
    label->setBuddy(choices_.front().button);
    hide();
}

void SignedAmountOffer::offer(const std::optional<SignedAmount>& amount) {
    constexpr int widestText = 340;
    setVisible(amount.has_value());
    if (!amount)
        return;
    for (SignedAmount way = *amount; Choice & choice : choices_) {
        const QString text = tr("%1 positive, %2 negative").arg(way.positive.field, way.negative.field);
        choice.button->setText(plainButtonText(*this, text, widestText));
        choice.button->setAccessibleName(text);
        choice.expression = way.expression();
        way = way.swapped();
    }
}

void SignedAmountOffer::markChoice(const QString& expression) {
    for (const Choice& choice : choices_) {
        choice.button->setChecked(choice.expression == expression);
        choice.button->setIcon(choice.button->isChecked() ? icon("ok") : QIcon());
    }
}

} // namespace interfile
