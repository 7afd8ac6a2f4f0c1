#pragma once

#include "core/base/message.h"

#include <QFrame>

namespace interfile {

class JobDocument;
class OpenQuestions;

/// The job's open question, with the rows that it is about and a button for each answer. Hidden while there is none.
class QuestionBar : public QFrame {
    Q_OBJECT

public:
    QuestionBar(JobDocument* document, const OpenQuestions* questions, QWidget* parent = nullptr);

signals:
    void lineRequested(interfile::Side side, qint64 line);

private:
    void showQuestion();
    QWidget* createContent(const Message& question);
    QLayout* createAnswers(const Message& question);
    void addWayToRow(const Message& question, QLayout* row);

    JobDocument* document_;
    const OpenQuestions* questions_;
    std::optional<Message> shown_;
    QWidget* content_ = nullptr;
};

} // namespace interfile
