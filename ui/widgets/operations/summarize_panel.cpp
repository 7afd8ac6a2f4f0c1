#include "ui/widgets/common/field_picker.h"
#include "ui/widgets/operations/operation_list.h"
#include "ui/widgets/operations/operation_panel.h"

namespace interfile {
namespace {

/// By their names in the table.
QStringList summedFields(const Findings& found) {
    QStringList names;
    for (const QString& total : found.step.totals)
        names << found.step.nameBeforeSelection(total);
    return names;
}

/// The table's number fields, and whatever else is summed, so that it can be unticked.
QStringList fieldsToSum(const Findings& found) {
    const QStringList summed = summedFields(found);
    QStringList names;
    for (const Field& field : found.shown.primary ? found.shown.primary->info.fields : Fields()) {
        if (field.format.type == FieldType::Number || summed.contains(field.name, Qt::CaseInsensitive))
            names << field.name;
    }
    for (const QString& total : found.step.sharesTotals ? QStringList() : summed) {
        if (!names.contains(total, Qt::CaseInsensitive))
            names << total;
    }
    return names;
}

/// A total of an earlier step carries on into the summary, so it is unticked there too.
void sumFields(Job& job, std::size_t index, const QStringList& offered, const QStringList& picked) {
    for (Step& step : std::span(job.steps).first(index + 1)) {
        step.totals.removeIf([&](const QString& total) {
            return std::ranges::any_of(
                std::array{step.nameBeforeSelection(total), step.nameAfterSelection(total)}, [&](const QString& name) {
                    return offered.contains(name, Qt::CaseInsensitive) && !picked.contains(name, Qt::CaseInsensitive);
                });
        });
    }
    job.steps[index].totals = picked;
}

} // namespace

OperationPanel* createSummarizePanel(JobDocument* document) {
    auto* panel = new OperationPanel(document);
    auto* picker = new FieldPicker;
    picker->setObjectName("fieldsToSum");
    picker->setAccessibleName(QObject::tr("Fields to sum"));
    panel->addRow(QObject::tr("Sum"), picker, [document, picker] {
        const QStringList offered = fieldsToSum(document->findings());
        QStringList summed = summedFields(document->findings());
        summed.removeIf([&](const QString& name) { return !offered.contains(name, Qt::CaseInsensitive); });
        picker->showFields(offered, summed);
        return true;
    });
    QObject::connect(picker, &FieldPicker::fieldsPicked, panel, [document](const QStringList& names) {
        document->editJob(QObject::tr("Change Sums"), [&](Job& job) {
            sumFields(job, document->currentStep(), fieldsToSum(document->findings()), names);
        });
    });
    return panel;
}

} // namespace interfile
