#include "ui/widgets/job/view_commands.h"

#include "core/base/wording.h"
#include "core/formats/server/address.h"
#include "core/job/step_insertion.h"
#include "core/operations/operations.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/expression/conversion_dialog.h"
#include "ui/widgets/table/table_view.h"
#include "ui/widgets/table/view_bar.h"

namespace interfile {
namespace {

/// A result that is read back from a workbook or a server has their spelling of numbers and dates, and one for Excel
/// has apostrophes. Returns a field whose filter rests on that, and so would pass other rows in the job.
std::optional<QString> fieldFilteredBySpelling(const View& view, const TableInfo& result,
                                               std::optional<OutputDialect> dialect) {
    const bool isRespelled = result.dialect.hasStoredValues() || isServerAddress(result.path);
    const auto isGuarded = [&](const QString& text) {
        return dialect == OutputDialect::Excel && text.startsWith('\'');
    };
    for (std::size_t field = 0; field < view.fields.size(); ++field) {
        const Filter& filter = view.fields[field].filter;
        const bool readsText = !filter.part.isEmpty() || filter.values.size() > filter.values.count({});
        if ((isRespelled && readsText && result.fields[field].format.type != FieldType::Text) ||
            isGuarded(filter.part) || std::ranges::any_of(filter.values, isGuarded))
            return view.fields[field].name;
    }
    return {};
}

/// How the settings that a step had bear on a view of its primary that it has taken, since the grid shows none of them.
QStringList remarksOnEarlierSettings(const Step& before, const View& view) {
    QStringList remarks;
    if (const QString& test = before.scope.ifTest; !test.isEmpty()) {
        remarks << (view.isFiltered() ? ViewCommands::tr("This replaces the scope's condition %1.")
                                      : ViewCommands::tr("The scope's condition %1 still holds."))
                       .arg(quoted(test));
    }
    if (before.operation == operationNamed("sort") && !before.key.empty() && view.order.empty())
        remarks << ViewCommands::tr("The job still sorts by %1.").arg(quoted(before.key.front().field.primary));
    if (before.choosesFields() && !view.changesFields())
        remarks << ViewCommands::tr("The earlier choice under Fields still holds.");
    return remarks;
}

} // namespace

ViewCommands::ViewCommands(JobDocument* document, std::optional<Side> side, TableView* grid)
    : QObject(grid), document_(document), side_(side), grid_(grid) {
    grid->viewBar()->offerKeeping();
    connect(grid->viewBar(), &ViewBar::keepRequested, this, &ViewCommands::keep);
    connect(grid, &TableView::fieldMenuOpening, this, &ViewCommands::addFieldActions);
    connect(document, &JobDocument::edited, this, [this] {
        grid_->setResources(document_->job().resources);
        grid_->viewBar()->offerKeeping();
    });
}

bool ViewCommands::refusesSpelling(const View& view, const TableInfo& table) {
    const bool isWritten = !side_ && !stepIn(table.path);
    const auto field =
        isWritten ? fieldFilteredBySpelling(view, table, document_->step().output.dialect) : std::nullopt;
    if (field) {
        emit told(tr("Nothing was kept. The saved result may spell %1 differently than the job does, so filter that "
                     "field by a range, or in the job's own table.")
                      .arg(quoted(*field)));
    }
    return field.has_value();
}

QStringList ViewCommands::fieldsOfResult() const {
    return document_->plan() ? namesOf(document_->plan()->fieldsBeforeSelection) : QStringList();
}

void ViewCommands::keep() {
    const View view = grid_->rows().view();
    const TableInfo table = grid_->rows().table()->info;
    const Step before = document_->step();
    if (refusesSpelling(view, table))
        return;
    const std::size_t steps = document_->job().steps.size();
    std::size_t index = document_->currentStep();
    document_->editJob(tr("Keep the View in the Job"), [&](Job& job) {
        index = keepView(job, {index, side_}, view, table, fieldsOfResult());
    });
    const bool hasNewStep = document_->job().steps.size() > steps;
    // A new step before this one leaves the user where they were.
    document_->showStep(hasNewStep && side_ && !before.gathers() ? index + 1 : index);
    grid_->viewBar()->showAsKept();

    QString notice =
        hasNewStep
            ? tr("Kept in the job, with a new step %1: %2.").arg(QString::number(index + 1), view.inWords().join("; "))
            : tr("Kept in the job: %1.").arg(view.inWords().join("; "));
    for (const QString& remark : side_ == Side::Primary ? remarksOnEarlierSettings(before, view) : QStringList())
        notice += ' ' + remark;
    if (!side_)
        notice += ' ' + tr("Run the job to get that result.");
    emit told(withVisibleControls(notice));
}

void ViewCommands::addFieldActions(QMenu* menu, const Field& field) {
    // A table's own pane offers this too.
    if (!side_)
        menu->addAction(icon("add"), tr("Add a Fiel&d…"), this, &ViewCommands::addFieldToResult)
            ->setObjectName("addField");
    if (side_ != Side::Secondary && canSummarize(document_->job(), document_->currentStep(), summarySource())) {
        QAction* action = menu->addAction(grid_->rows().view().isFiltered() ? tr("Su&mmarize These Rows by This")
                                                                            : tr("Su&mmarize by This"),
                                          this, [this, field] { summarize(field); });
        action->setObjectName("summarizeBy");
        menu->insertAction(menu->findChild<QAction*>("addField"), action);
    }
}

void ViewCommands::summarize(const Field& field) {
    const TableInfo table = grid_->rows().table()->info;
    View filters(table.fields);
    for (std::size_t position = 0; position < table.fields.size(); ++position)
        filters.fields[position].filter = grid_->rows().view().fields[position].filter;
    if (refusesSpelling(filters, table))
        return;
    std::size_t index = document_->currentStep();
    document_->editJob(tr("Summarize by %1").arg(field.name), [&](Job& job) {
        if (filters.isFiltered())
            keepView(job, {index, side_}, filters, table, fieldsOfResult());
        index = summarizeBy(job, job.steps.size() - 1, field, summarySource(), operationNamed("summarize"));
    });
    document_->showStep(index);
}

void ViewCommands::addFieldToResult() {
    const std::size_t index = document_->currentStep();
    QUndoStack* history = document_->undoStack();
    document_->editJob(tr("Add Step"), [&](Job& job) { insertStepAfter(job, index, {operationNamed("export")}); });
    document_->showStep(index + 1);
    const QDialog* dialog = ConversionDialog::addField(document_, Side::Primary, grid_->window());
    connect(dialog, &QDialog::rejected, history, &QUndoStack::undo);
}

} // namespace interfile
