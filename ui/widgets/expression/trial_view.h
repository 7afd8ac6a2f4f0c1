#pragma once

#include "ui/widgets/expression/trial_runner.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QToolButton;

namespace interfile {

class MessageView;
class StatusLine;

/// What a conversion does: real values before and after, how many it changes or leaves blank, and the lines that it
/// cannot read.
class TrialView : public QWidget {
    Q_OBJECT

public:
    explicit TrialView(int mostExamples, QWidget* parent = nullptr);

    void showResult(const TrialResult& result, Conversion::Kind kind);

signals:
    void fixChosen(const interfile::Fix& fix, const interfile::Place& place);
    void placeChosen(const interfile::Place& place);

private:
    struct ExampleRow {
        QLabel* line;
        QLabel* before;
        QLabel* arrow;
        QLabel* after;
    };

    QGridLayout* createExamples(int count);
    void showExamples(const ConversionTrial& trial, Conversion::Kind kind);
    void showMessages();

    std::vector<ExampleRow> examples_;
    StatusLine* counts_;
    QToolButton* badLinesToggle_;
    MessageView* messages_;
    TrialResult result_;
};

} // namespace interfile
