#pragma once

#include "core/report/verdict.h"

#include <QBoxLayout>
#include <QWidget>

class QLabel;

namespace interfile {

class IconLabel;

/// A verdict by its icon and its name, and then why. Only one that ties is green.
class VerdictLine : public QWidget {
public:
    /// `direction` leads from the name to the reasons.
    explicit VerdictLine(QBoxLayout::Direction direction, QWidget* parent = nullptr);

    void showVerdict(Verdict verdict, const QString& title, const QString& reasons);

private:
    IconLabel* mark_;
    QLabel* title_;
    QLabel* reasons_;
};

} // namespace interfile
