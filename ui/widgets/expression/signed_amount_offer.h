#pragma once

#include "core/structure/signed_amount.h"

#include <QFrame>

class QPushButton;

namespace interfile {

/// Offers one amount from a debit and a credit field, with a button for each way round. It is hidden without such a
/// pair.
class SignedAmountOffer : public QFrame {
    Q_OBJECT

public:
    explicit SignedAmountOffer(QWidget* parent = nullptr);

    void offer(const std::optional<SignedAmount>& amount);
    /// Shows the button as pressed whose expression this is.
    void markChoice(const QString& expression);

signals:
    void chosen(const QString& expression);

private:
    struct Choice {
        QPushButton* button = nullptr;
        QString expression;
    };

    std::array<Choice, 2> choices_;
};

} // namespace interfile
