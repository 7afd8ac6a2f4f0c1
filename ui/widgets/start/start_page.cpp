#include "ui/widgets/start/start_page.h"

#include "ui/widgets/common/icon_label.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/operations/operation_list.h"
#include "ui/widgets/start/drop_target.h"
#include "ui/widgets/start/recent_jobs.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace interfile {
namespace {

constexpr int columnWidth = 1200;

/// A sample's picture, title and story, all of which take the click.
class SampleButton final : public QPushButton {
public:
    explicit SampleButton(const Sample& sample) {
        setObjectName(sample.id + "SampleButton");
        setAccessibleName(StartPage::tr("Sample: %1").arg(sample.title));
        setAccessibleDescription(sample.story);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QLabel* story = plainLabel(sample.story, Colour::Muted);
        story->setWordWrap(true);
        story->setAlignment(Qt::AlignTop);
        story->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);

        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(7, 7, 4, 7);
        grid->setHorizontalSpacing(7);
        grid->setVerticalSpacing(1);
        grid->setColumnStretch(1, 1);
        grid->addWidget(new IconLabel(pictureOf(sample.job.steps.front().operation), 32), 0, 0, 2, 1);
        grid->addWidget(plainLabel(sample.title, Colour::Text, Look::Heading), 0, 1);
        grid->addWidget(story, 1, 1);
    }

    QSize sizeHint() const override { return layout()->totalSizeHint(); }
};

} // namespace

StartPage::StartPage(JobDocument* document, QWidget* parent) : QWidget(parent), recentJobs_(new RecentJobs(this)) {
    QLabel* promise = plainLabel(tr("No cell changes unless you ask, and every row is accounted for."), Colour::Muted);
    auto* targets = new QHBoxLayout;
    targets->setSpacing(16);
    for (const Side side : bothSides)
        targets->addWidget(createTarget(document, side), 1);
    connect(recentJobs_, &RecentJobs::chosen, this, &StartPage::jobChosen);

    auto* column = new QWidget;
    column->setMaximumWidth(columnWidth);
    auto* stack = new QVBoxLayout(column);
    stack->setSpacing(8);
    stack->addStretch(2);
    stack->addWidget(plainLabel(tr("Combine, compare and reconcile tables"), Colour::Text, Look::Title), 0,
                     Qt::AlignHCenter);
    stack->addWidget(promise, 0, Qt::AlignHCenter);
    stack->addSpacing(10);
    stack->addLayout(targets);
    stack->addWidget(recentJobs_);
    stack->addLayout(createSamples(Sample::Kind::Operation, tr("Or try a sample")));
    stack->addLayout(createSamples(Sample::Kind::Exercise, tr("Or try files as they really come")));
    stack->addStretch(3);

    auto* layout = new QHBoxLayout(this);
    layout->addStretch();
    layout->addWidget(column, 1);
    layout->addStretch();
}

void StartPage::showRecentJobs(const QStringList& paths) {
    recentJobs_->setPaths(paths);
}

QWidget* StartPage::createTarget(JobDocument* document, Side side) {
    auto* target = new DropTarget(document, side);
    connect(target, &DropTarget::openRequested, this, [this, side] { emit openRequested(side); });
    connect(target, &DropTarget::serverRequested, this, [this, side] { emit serverRequested(side); });
    connect(target, &DropTarget::filesDropped, this, [this, side](const QStringList& paths) {
        emit fileDropped(paths.size() == 1 ? side : Side::Primary, paths.front());
        if (paths.size() == 2)
            emit fileDropped(Side::Secondary, paths.back());
    });
    return target;
}

QLayout* StartPage::createSamples(Sample::Kind kind, const QString& heading) {
    const int samplesInRow = kind == Sample::Kind::Operation ? 4 : 5;
    auto* row = new QGridLayout;
    row->setSpacing(6);
    for (const Sample& sample : samples()) {
        if (sample.kind != kind)
            continue;
        auto* button = new SampleButton(sample);
        connect(button, &QPushButton::clicked, this, [this, sample] { emit sampleRequested(sample); });
        row->setColumnStretch(row->count() % samplesInRow, 1);
        row->addWidget(button, row->count() / samplesInRow, row->count() % samplesInRow);
    }
    auto* section = new QVBoxLayout;
    section->setContentsMargins(0, 6, 0, 0);
    section->setSpacing(4);
    section->addWidget(plainLabel(heading, Colour::Muted));
    section->addLayout(row);
    return section;
}

} // namespace interfile
