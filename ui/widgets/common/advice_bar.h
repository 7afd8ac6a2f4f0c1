#pragma once

#include <QFrame>

class QLabel;

namespace interfile {

/// A sentence or two on what to try next or on what has just happened, which the user can close. Hidden while it has
/// none.
class AdviceBar : public QFrame {
    Q_OBJECT

public:
    enum class Kind { Advice, Notice };

    AdviceBar(Kind kind, QWidget* parent);

    void showText(const QString& text);
    /// Below what it shows already.
    void addText(const QString& text);

private:
    QLabel* text_;
};

} // namespace interfile
