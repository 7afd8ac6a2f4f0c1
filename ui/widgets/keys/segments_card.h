#pragma once

#include "core/index/segment_survey.h"
#include "core/index/shortcuts.h"
#include "ui/tasks/task.h"

#include <QFrame>

class QLabel;

namespace interfile {

class JobDocument;
class SegmentChart;
class StatusLine;

/// The ranges of the secondary's files on the key, any overlap, and which files a link reads.
/// Without a manifest the folder is read for this, in the background, once the card is seen.
class SegmentsCard : public QFrame {
    Q_OBJECT

public:
    explicit SegmentsCard(JobDocument* document, QWidget* parent = nullptr);

    /// Whether the secondary is a folder and has a key. Otherwise there is nothing to show.
    bool hasFolder() const { return folder_ != nullptr; }
    /// From the forecast of the present job; empty without one.
    void showUse(const std::vector<SegmentUse>& use);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Findings {
        SegmentSurvey survey;
        bool hasManifest = false;
    };

    void refresh();
    void startSurvey();
    void showVerdict();

    JobDocument* document_;
    /// What the findings are about.
    SharedTable folder_;
    std::vector<KeyPart> key_;
    QString insistedField_;
    Task surveying_;
    std::optional<Outcome<Findings>> findings_;

    std::vector<SegmentUse> use_;

    QLabel* title_;
    StatusLine* verdict_;
    SegmentChart* chart_;
};

} // namespace interfile
