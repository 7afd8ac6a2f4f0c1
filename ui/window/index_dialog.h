#pragma once

#include "core/run/indexing.h"
#include "ui/tasks/task.h"

#include <QDialog>
#include <QTimer>

class QProgressBar;
class QPushButton;

namespace interfile {

class IndexChoices;
class JobDocument;
class MessageView;
class StatusLine;

/// Indexes one of the document's tables, or splits it into segments, in the background.
class IndexDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Index, Segment };

    IndexDialog(JobDocument* document, Purpose purpose, QWidget* parent = nullptr);

    /// While work is under way this cancels it, and the dialog stays to say how it ended.
    void reject() override;

private:
    enum class Stage { Choosing, Working, Done };

    void layOut();
    void setStage(Stage stage);
    void start(bool mayReplace);
    void showProgress();
    void finish(const Outcome<Indexed>& outcome);
    void showMessages(std::vector<Message> messages, bool areErrors);
    void useFolder();

    JobDocument* document_;
    bool splits_;
    Task task_{Priority::Run};
    QTimer timer_;
    ProgressMeter meter_;
    IndexChoices* choices_;
    QProgressBar* bar_;
    StatusLine* status_;
    MessageView* messages_;
    QPushButton* start_;
    QPushButton* use_;
    QPushButton* close_ = nullptr;
};

} // namespace interfile
