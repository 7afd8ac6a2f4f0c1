#pragma once

#include "core/index/segment_survey.h"
#include "core/index/shortcuts.h"
#include "ui/tasks/derived.h"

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
    bool hasFolder() const;
    /// From the forecast of the present job; empty without one.
    void showUse(const std::vector<SegmentUse>& use);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Request {
        TableSpec spec;
        SharedTable folder;
        std::vector<KeyPart> key;
        QString insistedField;

        bool operator==(const Request&) const = default;
    };
    struct Segments {
        SegmentSurvey survey;
        bool hasManifest = false;
    };

    static Segments survey(const Request& request, const Context& context);
    void showSegments();

    JobDocument* document_;
    Derived<Request, Segments> surveys_{Priority::Pass, survey, [this] { showSegments(); }};
    Finding<Segments> shown_;
    std::vector<SegmentUse> use_;

    QLabel* title_;
    StatusLine* verdict_;
    SegmentChart* chart_;
};

} // namespace interfile
