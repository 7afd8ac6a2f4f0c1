#pragma once

#include "core/io/encoding_trial.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace interfile {

/// Shows a line that could not be decoded as each common encoding reads it, for the user to pick by eye.
class EncodingChooser : public QWidget {
    Q_OBJECT

public:
    explicit EncodingChooser(QWidget* parent = nullptr);

    /// `message` asks for an encoding.
    void showLine(const Message& message);

signals:
    void encodingChosen(const QString& name);

private:
    void showChoice();
    QString selectedEncoding() const;

    Message message_;
    QLabel* question_;
    QPushButton* use_;
    QTreeWidget* trials_;
};

} // namespace interfile
