#pragma once

#include "core/base/failure.h"

#include <QFrame>
#include <map>

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace interfile {

class FoldingSection;
class HintView;
class JobDocument;
class JobRunner;
class MessageView;
class OpenQuestions;
class OperationChooser;
class OperationPanel;
class VerdictLine;

/// The job from top to bottom: operation, key, options, structure, scope, output and Run, each with what stands in its
/// way. What the operation has no use for is not shown.
class JobPanel : public QFrame {
    Q_OBJECT

public:
    JobPanel(JobDocument* document, JobRunner* runner, const OpenQuestions* questions, QWidget* parent = nullptr);

    /// Above Run, until the job changes or runs again.
    void showFailure(const Failure& failure);

    /// Whether Run asks for the result's name first.
    void setAsksForName(bool asks);

    /// See OperationChooser.
    bool isUndecided() const;

signals:
    void decided();
    void runRequested();
    void wizardRequested();
    void matchesRequested();
    void reviewRequested();
    void lineRequested(interfile::Side side, qint64 line);

private:
    void addSteps(QVBoxLayout* steps);
    void addFolds(QVBoxLayout* steps);
    FoldingSection* createFold(const char* name, const QString& title, QWidget* content);
    QWidget* createFooter();
    void showSteps();
    void showReadiness();
    QString forecastInWords() const;
    void showMatches();
    void showLikelyVerdict();
    void revealNewProblem();
    void setRunFailure(std::optional<Message> cause);

    JobDocument* document_;
    JobRunner* runner_;
    const OpenQuestions* questions_;
    QScrollArea* scroll_;
    MessageView* operationProblems_;
    OperationChooser* chooser_ = nullptr;
    QWidget* key_ = nullptr;
    /// By the name of their operation.
    std::map<QString, OperationPanel*> panels_;
    QWidget* structure_ = nullptr;
    FoldingSection* scope_ = nullptr;
    FoldingSection* fields_ = nullptr;
    FoldingSection* output_ = nullptr;
    MessageView* outputProblems_;
    std::optional<Message> runFailure_;
    /// Why the last run stopped, or else why the next one would.
    MessageView* failure_;
    HintView* hint_;
    VerdictLine* likelyVerdict_;
    QLabel* outlook_;
    QPushButton* matches_;
    QPushButton* otherStep_;
    QPushButton* run_;
    /// Those that were last scrolled to.
    std::vector<Message> revealed_;
};

} // namespace interfile
