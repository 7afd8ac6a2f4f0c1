#include "ui/window/names_dialog.h"

#include "core/base/wording.h"
#include "ui/document/job_document.h"
#include "ui/document/step_status.h"
#include "ui/widgets/common/table_name_box.h"
#include "ui/widgets/common/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>

namespace interfile {

void askForTableNames(JobDocument* document, QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(QObject::tr("Name the Tables"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* form = new QFormLayout(dialog);
    form->addRow(
        plainLabel(QObject::tr("The window and the report use these names in place of primary and secondary.")));
    for (const Side side : bothSides)
        form->addRow(plainLabel(withVisibleControls(shownNameOf(document->step().tables[side].path))),
                     new TableNameBox(document, side));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    dialog->open();
}

} // namespace interfile
