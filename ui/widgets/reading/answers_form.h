#pragma once

#include "core/table/answers.h"

#include <QWidget>

class QComboBox;

namespace interfile {

/// Each question that a table may raise, with the answer that it has been given, to change or to take back.
class AnswersForm : public QWidget {
    Q_OBJECT

public:
    explicit AnswersForm(QWidget* parent = nullptr);

    void showAnswers(const Answers& answers);

signals:
    void answersChosen(const interfile::Answers& answers);

private:
    Answers answers_;
    /// In the order of `answerOptions`.
    std::vector<QComboBox*> boxes_;
};

} // namespace interfile
