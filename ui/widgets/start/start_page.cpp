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

StartPage::StartPage(JobDocument* document, QMenu* allSamples, QWidget* parent)
    : QWidget(parent), recentJobs_(new RecentJobs(this)) {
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
    stack->addLayout(createSamples(allSamples));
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

QLayout* StartPage::createSamples(QMenu* all) {
    auto* more = new QPushButton(tr("More samples"));
    more->setObjectName("moreSamples");
    more->setMenu(all);
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (const Sample& sample : samples()) {
        if (!QStringList{"merge", "link", "diff", "reconcile"}.contains(sample.id))
            continue;
        auto* button = new SampleButton(sample);
        connect(button, &QPushButton::clicked, this, [this, sample] { emit sampleRequested(sample); });
        row->addWidget(button, 1);
    }
    auto* section = new QGridLayout;
    section->setContentsMargins(0, 14, 0, 0);
    section->addWidget(plainLabel(tr("Or try a sample"), Colour::Text, Look::Heading), 0, 0, Qt::AlignBottom);
    section->addLayout(row, 1, 0, 1, 2);
    section->addWidget(more, 0, 1, Qt::AlignRight);
    return section;
}

} // namespace interfile
