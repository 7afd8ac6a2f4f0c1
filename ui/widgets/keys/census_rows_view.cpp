#include "ui/widgets/keys/census_rows_view.h"

#include "core/forecast/census_rows.h"
#include "core/formats/open_table.h"
#include "ui/document/temporary_folder.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/table/table_view.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace interfile {
/// A table that keeps its file for as long as anyone holds it.
SharedTable CensusRowsView::gather(const Request& request, const Context& context) {
    const auto& [stage, group, aliases] = request;
    const auto& [step, tables, resources] = stage;
    Context own = context;
    own.resources = resources;
    const auto folder = std::make_shared<TemporaryFolder>(resources);
    const TableSpec spec{.path = folder->filePath("rows.csv"), .options = {.delimiter = ',', .skip = 0}};
    const PerSide<Key> keys{resolveKey(step.key, tables.primary->info), resolveKey(step.key, tables.secondary->info)};
    writeCensusRows(step, tables, keys, group.side, group.fate, spec.path, own, aliases);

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

CensusRowsView::CensusRowsView(const JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), export_(new QPushButton(icon("export"), tr("Export these rows…"), this)),
      status_(new StatusLine), view_(new TableView) {
    status_->setObjectName("censusRowsStatus");
    export_->setObjectName("exportRows");
    export_->setStyleSheet("padding: 3px 10px;");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addWidget(status_);
    layout->addWidget(view_, 1);
    layout->addStretch();
    connect(document, &JobDocument::forecastChanged, this, &CensusRowsView::showRows);
    connect(export_, &QPushButton::clicked, this, [this] { emit exportRequested(rows_, group_); });
    showRows();
}

void CensusRowsView::showGroup(RowGroup group) {
    group_ = group;
    showRows();
}

void CensusRowsView::allowExport(bool isAllowed) {
    mayExport_ = isAllowed;
    showRows();
}

void CensusRowsView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    showRows();
}

void CensusRowsView::showRows() {
    using enum StatusLine::Tone;
    const Findings& found = document_->findings();
    const bool hasRows = found.census() && group_.rowsIn(*found.census()) > 0;
    const Request request{Stage::toRead(found.step, found.prepared.scoped, document_->job().resources), group_,
                          found.summary() ? found.summary()->aliases : nullptr};
    const Finding rows = gathered_.only(hasRows && isVisible() ? std::optional(request) : std::nullopt);
    if (const SharedTable table = rows.value() ? *rows.value() : nullptr; std::exchange(rows_, table) != table) {
        view_->setKey(found.step.key, group_.side);
        view_->setTable(rows_);
    }
    if (rows.failure())
        status_->setStatus(Error, rows.failure()->messages().front().located());
    else if (!found.census())
        status_->setStatus(Waiting, tr("The rows come once they have been counted."));
    else
        status_->setStatus(Waiting, hasRows ? tr("Gathering the rows…") : tr("There are no such rows."));
    status_->setVisible(!rows_);
    view_->setVisible(rows_ != nullptr);
    export_->setEnabled(rows_ && mayExport_);
}

} // namespace interfile
