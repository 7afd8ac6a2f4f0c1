#include "core/operations/link/link.h"
#include "ui/widgets/operations/operation_list.h"
#include "ui/widgets/operations/operation_panel.h"

namespace interfile {

namespace {

/// The key's fields, and one that the step insists on though the key no longer has it.
QStringList segmentFieldsOf(const Step& step) {
    QStringList fields;
    for (const KeyPart& part : step.key)
        fields.append(part.field.secondary);
    if (const QString insisted = step.traits().segmentedBy; !insisted.isEmpty() && !fields.contains(insisted))
        fields.append(insisted);
    return fields;
}

void addSegmentChoice(OperationPanel* panel, const JobDocument* document) {
    QComboBox* box = panel->createBox("segments", QObject::tr("Segments"), {}, [](Step& step, int position) {
        step.operation.as<Link>()->segmentedBy = segmentFieldsOf(step).value(position - 1);
    });
    box->setToolTip(
        QObject::tr("If segments are required, the run stops unless the secondary's files are split by that field"));
    panel->addRow(QObject::tr("Segments"), box, [document, box] {
        const QStringList fields = segmentFieldsOf(document->step());
        box->clear();
        box->addItem(QObject::tr("Use them if there are any"));
        for (const QString& field : fields)
            box->addItem(QObject::tr("Require them, by %1").arg(field));
        box->setCurrentIndex(static_cast<int>(fields.indexOf(document->step().traits().segmentedBy)) + 1);
        const SharedTable secondary = document->opened(Side::Secondary);
        return box->currentIndex() > 0 || (secondary && secondary->info.isFolder);
    });
}

} // namespace

OperationPanel* createLinkPanel(JobDocument* document) {
    auto* panel = new OperationPanel(document);
    const auto addsFields = [document] { return !document->step().operation.as<Link>()->onlyFilters(); };
    const QStringList kinds{QObject::tr("All rows (like VLOOKUP)"), QObject::tr("Only rows with a match"),
                            QObject::tr("Rows with a match, no fields added"), QObject::tr("Only rows without a match"),
                            QObject::tr("All rows, with the value in force")};
    panel->addChoice("linkKind", QObject::tr("Rows"), kinds, &Link::kind)
        ->setItemData(static_cast<int>(LinkKind::AsOf),
                      QObject::tr("Finds the rate or price in force on a date, like VLOOKUP with TRUE. Put the date "
                                  "last in the key: the latest row on or before it is used."),
                      Qt::ToolTipRole);
    panel->addFieldsToAdd([](Step& step) -> QStringList& { return step.operation.as<Link>()->keep; }, addsFields);
    panel->addSimilarNames();
    panel->addRareRows([&] {
        panel->addDuplicates(QObject::tr("Ask me if its rows differ"), addsFields);
        addSegmentChoice(panel, document);
        panel->addBlankKeys();
    });
    return panel;
}

} // namespace interfile
