#pragma once

#include "core/base/message.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QListWidget;

namespace interfile {

class JobDocument;
struct OrderSurvey;

/// What reading one table under the key has shown: its counts, and the rows that would stop a run.
class SurveyCard : public QFrame {
    Q_OBJECT

public:
    SurveyCard(JobDocument* document, Side side, QWidget* parent = nullptr);

signals:
    void lineRequested(interfile::Side side, qint64 line);

private:
    void refresh();
    void showFigures(const OrderSurvey* survey);
    void showRows(const OrderSurvey& survey);
    bool stopsAtDisorder() const;
    QString stateInWords() const;

    JobDocument* document_;
    Side side_;
    QLabel* title_;
    QGridLayout* figures_;
    QLabel* state_;
    QListWidget* rows_;
};

} // namespace interfile
