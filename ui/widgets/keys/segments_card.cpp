#include "ui/widgets/keys/segments_card.h"

#include "core/base/wording.h"
#include "core/index/found_manifest.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/keys/segment_chart.h"

#include <QLabel>
#include <QVBoxLayout>

namespace interfile {
namespace {

/// The part that the job insists on, or else the first.
std::size_t partToSurvey(const std::vector<KeyPart>& key, const QString& insistedField) {
    const auto part = std::ranges::find_if(key, [&](const KeyPart& one) {
        return QStringList{one.field.primary, one.field.secondary}.contains(insistedField, Qt::CaseInsensitive);
    });
    return part == key.end() ? 0 : static_cast<std::size_t>(part - key.begin());
}

QString useInWords(const std::vector<SegmentUse>& use) {
    std::int64_t spared = 0;
    for (const SegmentUse& segment : use)
        spared += segment.isRead ? 0 : segment.rows;
    if (std::ranges::all_of(use, &SegmentUse::isRead))
        return SegmentsCard::tr("Every segment is read, since the primary has keys in each.");
    return SegmentsCard::tr("%1 of %2 are read, which saves reading %3.")
        .arg(grouped(std::ranges::count_if(use, &SegmentUse::isRead)),
             counted(std::ssize(use), SegmentsCard::tr("%1 segment"), SegmentsCard::tr("%1 segments")),
             countedRows(spared));
}

} // namespace

SegmentsCard::SegmentsCard(JobDocument* document, QWidget* parent)
    : QFrame(parent), document_(document), title_(plainLabel({}, Colour::Text, Look::Heading)),
      verdict_(new StatusLine), chart_(new SegmentChart) {
    setLook(this, Look::Card);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    verdict_->setObjectName("segmentVerdict");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(title_);
    layout->addWidget(verdict_);
    layout->addWidget(chart_);
    connect(document, &JobDocument::planChanged, this, &SegmentsCard::showSegments);
    showSegments();
}

void SegmentsCard::showUse(const std::vector<SegmentUse>& use) {
    use_ = use;
    QSet<QString> read;
    for (const SegmentUse& segment : use) {
        if (segment.isRead)
            read << segment.file;
    }
    chart_->showRead(use.empty() ? std::nullopt : std::optional(read));
    showSegments();
}

bool SegmentsCard::hasFolder() const {
    const Plan* plan = document_->plan();
    return plan && !plan->keys.secondary.empty() && document_->opened(Side::Secondary)->info.isFolder;
}

void SegmentsCard::showEvent(QShowEvent* event) {
    QFrame::showEvent(event);
    showSegments();
}

SegmentsCard::Segments SegmentsCard::survey(const Request& request, const Context& context) {
    const auto& [spec, folder, parts, insistedField] = request;
    const Key key = resolveKey(parts, folder->info);
    auto found = folder->info.conversions.empty() ? findManifest(spec, *folder, key, context) : FoundManifest();
    return found.manifest ? Segments{{std::move(*found.manifest)}, true}
                          : Segments{surveySegments(*folder, key[partToSurvey(parts, insistedField)], context), false};
}

void SegmentsCard::showSegments() {
    using enum StatusLine::Tone;
    const Step& step = document_->step();
    const Request request{step.tables.secondary, document_->table(Side::Secondary), step.key,
                          step.traits().segmentedBy};
    const Finding found = surveys_.only(hasFolder() && isVisible() ? std::optional(request) : std::nullopt);
    const Segments* findings = found.value();
    const Failure* failure = found.failure();
    if (std::exchange(shown_, found) != found && findings)
        chart_->showSegments(findings->survey.manifest.segments);
    chart_->setVisible(findings != nullptr);
    title_->setText(findings
                        ? tr("The secondary's files on %1").arg(withVisibleControls(findings->survey.manifest.field))
                        : tr("The secondary's files"));
    if (failure)
        verdict_->setStatus(Error, failure->messages().front().located());
    else if (!findings)
        verdict_->setStatus(Waiting, tr("Reading the files…"));
    else if (const std::vector<Message>& obstacles = findings->survey.obstacles; !obstacles.empty())
        verdict_->setStatus(
            Note, tr("Not segmented, so every file is read. %1")
                      .arg(obstacles.front().place.line > 0 ? obstacles.front().located() : obstacles.front().text));
    else if (!use_.empty())
        verdict_->setStatus(Ok, useInWords(use_));
    else if (findings->hasManifest)
        verdict_->setStatus(Ok, tr("Segmented: a look-up opens only the files that its keys fall in."));
    else
        verdict_->setStatus(Note, tr("These files qualify as segments. Choose Table > Index, and a look-up will open "
                                     "only those that it needs."));
}

} // namespace interfile
