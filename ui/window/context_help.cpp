#include "ui/window/context_help.h"

#include "ui/widgets/expression/conversion_dialog.h"
#include "ui/widgets/manual/manual_window.h"
#include "ui/widgets/operations/update_mapping_dialog.h"
#include "ui/widgets/reading/layout_dialog.h"
#include "ui/widgets/reading/read_options_dialog.h"
#include "ui/widgets/table/filter_dialog.h"
#include "ui/widgets/table/profile_dialog.h"
#include "ui/window/cluster_dialog.h"
#include "ui/window/index_dialog.h"
#include "ui/window/server_dialog.h"
#include "ui/wizard/structure_wizard.h"

#include <QApplication>
#include <QShortcut>

namespace interfile {
namespace {

QString manualPageOf(const QDialog& dialog) {
    const QHash<const QMetaObject*, QString> pages{
        {&StructureWizard::staticMetaObject, "harmonizing.md"},
        {&ConversionDialog::staticMetaObject, "expressions.md"},
        {&ReadOptionsDialog::staticMetaObject, "tables.md"},
        {&LayoutDialog::staticMetaObject, "tables.md"},
        {&ProfileDialog::staticMetaObject, "tables.md"},
        {&FilterDialog::staticMetaObject, "summarize.md"},
        {&MappingDialog::staticMetaObject, "update.md"},
        {&IndexDialog::staticMetaObject, "keys.md#indexes-and-segments"},
        {&ServerDialog::staticMetaObject, "servers.md"},
        {&ClusterDialog::staticMetaObject, "servers.md"},
    };
    return pages.value(dialog.metaObject(), "README.md");
}

} // namespace

void offerManualInDialogs(QWidget* window) {
    QObject::connect(qApp, &QApplication::focusChanged, window, [](QWidget*, QWidget* focus) {
        const QString name = "manualKey";
        auto* dialog = focus ? qobject_cast<QDialog*>(focus->window()) : nullptr;
        if (!dialog || dialog->findChild<QShortcut*>(name, Qt::FindDirectChildrenOnly))
            return;
        auto* key = new QShortcut(Qt::Key_F1, dialog, dialog,
                                  [dialog] { ManualWindow::showPage(dialog, manualPageOf(*dialog)); });
        key->setObjectName(name);
    });
}

} // namespace interfile
