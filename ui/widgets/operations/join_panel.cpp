#include "core/operations/join/join.h"
#include "ui/widgets/operations/operation_list.h"
#include "ui/widgets/operations/operation_panel.h"

namespace interfile {

OperationPanel* createJoinPanel(JobDocument* document) {
    auto* panel = new OperationPanel(document);
    QComboBox* kind = panel->addChoice(
        "joinKind", QObject::tr("Rows"),
        {QObject::tr("Only those that match"), {}, {}, QObject::tr("All rows of both tables")}, &Join::kind);
    panel->addFieldsToAdd([](Step& step) -> QStringList& { return step.operation.as<Join>()->keep; },
                          [] { return true; });
    panel->addSimilarNames();
    QComboBox* order = nullptr;
    panel->addRareRows([&] {
        order = panel->addChoice("joinOrder", QObject::tr("Order"), {{}, QObject::tr("By the key")}, &Join::order);
        panel->addBlankKeys();
    });
    const auto showNames = [=] {
        const Step& step = document->step();
        kind->setItemText(1, QObject::tr("All rows of %1").arg(step.inWords(Side::Primary)));
        kind->setItemText(2, QObject::tr("All rows of %1").arg(step.inWords(Side::Secondary)));
        order->setItemText(0, QObject::tr("As in %1").arg(step.inWords(Side::Primary)));
    };
    QObject::connect(document, &JobDocument::jobChanged, panel, showNames);
    showNames();
    return panel;
}

} // namespace interfile
