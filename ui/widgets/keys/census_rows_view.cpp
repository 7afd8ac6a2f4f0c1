#include "ui/widgets/keys/census_rows_view.h"

#include "core/forecast/census_rows.h"
#include "core/formats/open_table.h"
#include "ui/document/forecaster.h"
#include "ui/document/temporary_folder.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/table/table_view.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace interfile {
namespace {

/// A table that keeps its file for as long as anyone holds it.
SharedTable gatherRows(const Forecaster::Request& request, RowGroup group, Context context) {
    const auto& [job, tables] = request;
    context.resources = job.resources;
    const auto folder = std::make_shared<TemporaryFolder>(job.resources);
    const TableSpec spec{.path = folder->filePath("rows.csv"), .options = {.delimiter = ',', .skip = 0}};
    const PerSide<Key> keys{resolveKey(job.key, tables.primary->info), resolveKey(job.key, tables.secondary->info)};
    writeCensusRows(job, tables, keys, group.side, group.fate, spec.path, context);

    struct Gathered {
        std::shared_ptr<TemporaryFolder> folder;
        Table table;
    };
    const auto gathered = std::make_shared<Gathered>(Gathered{folder, *openTable(spec, group.side, context)});
    // A few of the rows are no ground for guessing the types again.
    const TableInfo& whole = tables[group.side]->info;
    if (gathered->table.info.fields.size() == whole.fields.size())
        gathered->table.info.fields = whole.fields;
    gathered->table.info.place.table = whole.place.table;
    return {gathered, &gathered->table};
}

} // namespace

CensusRowsView::CensusRowsView(const Forecaster* forecaster, QWidget* parent)
    : QWidget(parent), forecaster_(forecaster),
      export_(new QPushButton(icon("export"), tr("Export these rows…"), this)), status_(new StatusLine),
      view_(new TableView) {
    status_->setObjectName("censusRowsStatus");
    export_->setObjectName("exportRows");
    export_->setStyleSheet("padding: 3px 10px;");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(status_);
    layout->addWidget(view_, 1);
    layout->addStretch();
    connect(forecaster, &Forecaster::changed, this, &CensusRowsView::followForecast);
    connect(export_, &QPushButton::clicked, this, [this] { emit exportRequested(rows_, group_); });
    forget();
}

void CensusRowsView::showGroup(RowGroup group) {
    if (std::exchange(group_, group) != group)
        forget();
    followForecast();
}

void CensusRowsView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    followForecast();
}

void CensusRowsView::followForecast() {
    export_->setEnabled(rows_ && !forecaster_->isPaused());
    if (!forecaster_->census() || (forecaster_->isPaused() && fetching_.isRunning()))
        forget();
    else if (!isFetched_ && isVisible() && !forecaster_->isPaused())
        fetch();
}

void CensusRowsView::forget() {
    isFetched_ = false;
    fetching_.abandon();
    rows_.reset();
    export_->setEnabled(false);
    view_->setTable(nullptr);
    view_->hide();
    status_->setStatus(StatusLine::Tone::Waiting, tr("The rows come once they have been counted."));
    status_->show();
}

void CensusRowsView::fetch() {
    isFetched_ = true;
    if (group_.rowsIn(*forecaster_->census()) == 0) {
        status_->setStatus(StatusLine::Tone::Waiting, tr("There are no such rows."));
        return;
    }
    status_->setStatus(StatusLine::Tone::Waiting, tr("Gathering the rows…"));
    fetching_.start([request = *forecaster_->request(),
                     group = group_](const Context& context) { return gatherRows(request, group, context); },
                    [this](const Outcome<SharedTable>& outcome) { showRows(outcome); });
}

void CensusRowsView::showRows(const Outcome<SharedTable>& outcome) {
    if (const auto* failure = std::get_if<Failure>(&outcome))
        status_->setStatus(StatusLine::Tone::Error, failure->messages().front().located());
    if (const auto* table = std::get_if<SharedTable>(&outcome)) {
        view_->setKey(forecaster_->request()->job.key, group_.side);
        rows_ = *table;
        export_->setEnabled(!forecaster_->isPaused());
        view_->setTable(rows_);
        status_->hide();
        view_->show();
    }
}

} // namespace interfile
