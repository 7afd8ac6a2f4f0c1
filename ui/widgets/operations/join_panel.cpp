#include "core/operations/join/join.h"
#include "ui/widgets/operations/operation_list.h"
#include "ui/widgets/operations/operation_panel.h"

namespace interfile {

OperationPanel* createJoinPanel(JobDocument* document) {
    auto* panel = new OperationPanel(document);
    panel->addChoice("joinKind", QObject::tr("Rows"),
                     {QObject::tr("Only matches (inner)"), QObject::tr("All of the primary (left)"),
                      QObject::tr("All of the secondary (right)"), QObject::tr("All of both (full)")},
                     &Join::kind);
    panel->addChoice("joinOrder", QObject::tr("Order"), {QObject::tr("As in the primary"), QObject::tr("By the key")},
                     &Join::order);
    panel->addFieldsToAdd([](Step& step) -> QStringList& { return step.operation.as<Join>()->keep; },
                          [] { return true; });
    panel->addBlankKeys();
    return panel;
}

} // namespace interfile
