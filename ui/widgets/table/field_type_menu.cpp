#include "ui/widgets/table/field_type_menu.h"

#include "core/base/wording.h"
#include "core/table/field_names.h"
#include "ui/document/job_document.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace interfile {
namespace {

/// One field's declaration in the job.
struct DeclarationSlot {
    JobDocument* document;
    Side side;
    QString name;

    bool holds(const FieldDeclaration& declaration) const { return isSameName(declaration.name, name); }

    /// As `declare` reads it; empty for a field that is guessed.
    QString type() const {
        for (const FieldDeclaration& declaration : document->step().tables[side].options.fields) {
            if (holds(declaration))
                return spellType(declaration);
        }
        return {};
    }

    void setType(const QString& type) const {
        document->edit(QObject::tr("Change Field Type"), [&](Step& step) {
            std::vector<FieldDeclaration>& declarations = step.tables[side].options.fields;
            std::erase_if(declarations, [&](const FieldDeclaration& declaration) { return holds(declaration); });
            if (!type.isEmpty())
                declarations.push_back(declare(name, type));
        });
    }
};

void askForDateFormat(const DeclarationSlot& slot, const QString& pattern, QWidget* parent) {
    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Date Format"));
    dialog->setLabelText(QObject::tr("Write the format as in DD.MM.YYYY or MMM D, YY hh:mm:ss.\n"
                                     "It needs a year, a month and a day, in capitals."));
    dialog->setTextValue(pattern);
    dialog->setOkButtonText(QObject::tr("Use This Format"));
    QObject::connect(dialog, &QInputDialog::textValueChanged, dialog, [dialog](const QString& text) {
        for (QPushButton* button : dialog->findChildren<QPushButton*>()) {
            if (button->text() == dialog->okButtonText())
                button->setEnabled(DateFormat(text.toStdString()).isComplete());
        }
    });
    QObject::connect(dialog, &QInputDialog::textValueSelected, dialog,
                     [slot](const QString& text) { slot.setType("date(" + text + ')'); });
    dialog->open();
}

} // namespace

void addFieldTypeActions(QMenu* menu, const Field& field, JobDocument* document, Side side) {
    const DeclarationSlot slot{document, side, field.name};
    auto* group = new QActionGroup(menu);
    const auto offer = [&](QString text, const QString& type) {
        QAction* action = group->addAction(text.replace('&', "&&"));
        action->setCheckable(true);
        action->setChecked(slot.type() == type);
        QObject::connect(action, &QAction::triggered, document, [slot, type] { slot.setType(type); });
    };
    offer(QObject::tr("Guess the Type"), {});
    offer(QObject::tr("Read as Text"), "text");
    offer(QObject::tr("Read as Number, 1,234.5"), "number(1,234.5)");
    offer(QObject::tr("Read as Number, 1.234,5"), "number(1.234,5)");
    std::vector<DateFormat> formats = field.rivalDates;
    formats.insert(formats.begin(), field.format.date);
    for (const DateFormat& format : formats) {
        offer(QObject::tr("Read as Date, %1").arg(toQString(format.pattern())),
              spellFormat({.type = FieldType::Date, .date = format}));
    }
    menu->addActions(group->actions());
    menu->addAction(QObject::tr("Read as Date in Another Format…"), document,
                    [slot, pattern = toQString(field.format.date.pattern()), parent = menu->parentWidget()] {
                        askForDateFormat(slot, pattern, parent);
                    });
}

} // namespace interfile
