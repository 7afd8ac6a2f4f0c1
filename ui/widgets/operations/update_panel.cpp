#include "core/base/wording.h"
#include "core/operations/update/update.h"
#include "ui/widgets/operations/operation_list.h"
#include "ui/widgets/operations/operation_panel.h"
#include "ui/widgets/operations/update_mapping_dialog.h"
#include "ui/widgets/operations/update_mapping_model.h"

#include <QPushButton>

namespace interfile {

namespace {

QString mappingInWords(const JobDocument& document) {
    if (!document.plan())
        return QObject::tr("Choose…");
    const auto carried = std::ranges::count_if(document.plan()->comparison, [](const FieldPair& pair) {
        return pair.field.primary && pair.field.secondary && pair.pairedBy != FieldPair::PairedBy::Key;
    });
    const bool hasRules = !document.step().operation.as<Update>()->fieldRules.empty();
    return (hasRules ? QObject::tr("Update %1 of %2, with rules…") : QObject::tr("Update %1 of %2…"))
        .arg(grouped(carried), grouped(document.findings().fieldNamesBesideKey(Side::Secondary).size()));
}

} // namespace

OperationPanel* createUpdatePanel(JobDocument* document) {
    auto* panel = new OperationPanel(document);
    auto* mapping = new QPushButton;
    mapping->setObjectName("mapFields");
    mapping->setToolTip(QObject::tr("Choose which field of the secondary updates which field of the primary"));
    QObject::connect(mapping, &QPushButton::clicked, panel, [document, panel] {
        auto* dialog = new MappingDialog(document, panel->window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    panel->addRow(QObject::tr("Fields"), mapping, [document, mapping] {
        mapping->setEnabled(document->plan() != nullptr);
        mapping->setText(mappingInWords(*document));
        return true;
    });
    panel->addChoice("setRule", QObject::tr("New values"), MappingModel::rulesInWords(), &Update::set)
        ->setToolTip(QObject::tr(
            "Which of the secondary's values replace those of the primary, unless a field has a rule of its own"));
    panel->addSimilarNames();
    panel->addRareRows([&] {
        panel->addDuplicates(QObject::tr("Ask me"), [] { return true; });
        panel->addBlankKeys();
    });
    return panel;
}

} // namespace interfile
