#include "core/base/wording.h"
#include "core/job/option_values.h"
#include "core/operations/diff/diff.h"
#include "core/table/field_names.h"
#include "ui/widgets/common/field_picker.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/operations/operation_list.h"
#include "ui/widgets/operations/operation_panel.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace interfile {
namespace {

/// A box for each field of numbers or dates that is compared, and one for all numbers.
class ToleranceDialog final : public QDialog {
public:
    ToleranceDialog(JobDocument* document, QWidget* parent)
        : QDialog(parent), document_(document), form_(new QFormLayout), fault_(plainLabel({}, Colour::Error)) {
        setWindowTitle(QObject::tr("Tolerances"));
        setObjectName("toleranceDialog");
        setAttribute(Qt::WA_DeleteOnClose);
        addBox({}, QObject::tr("Every field of numbers"));
        for (const ComparedField& compared : document->plan()->compared) {
            const QString& name = document->prepared().scoped.primary->info.fields[compared.position.primary].name;
            if (const FieldType type = compared.formats.primary.type; type != FieldType::Text)
                addBox(name, type == FieldType::Date ? QObject::tr("%1, in days").arg(name) : name);
        }
        auto* boxes = new QScrollArea;
        boxes->setWidget(new QWidget);
        boxes->widget()->setLayout(form_);
        boxes->setWidgetResizable(true);
        boxes->setFrameShape(QFrame::NoFrame);
        fault_->setWordWrap(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(plainLabel(QObject::tr("Values that are at most this far apart do not count as changed.")));
        layout->addWidget(boxes);
        layout->addWidget(fault_);
        layout->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

    void accept() override {
        std::vector<Diff::Tolerance> tolerances;
        for (const auto& [field, box] : boxes_) {
            if (box->text().trimmed().isEmpty())
                continue;
            const Outcome<Decimal> amount = attempt([text = box->text()] { return values::parseAmount(text); });
            if (const auto* failure = std::get_if<Failure>(&amount)) {
                fault_->setText(failure->messages().front().text);
                box->setFocus();
                return;
            }
            tolerances.push_back({field, std::get<Decimal>(amount)});
        }
        document_->edit(QObject::tr("Change Tolerances"),
                        [&](Step& step) { step.operation.as<Diff>()->tolerances = tolerances; });
        QDialog::accept();
    }

private:
    void addBox(const QString& field, const QString& label) {
        auto* box = new QLineEdit;
        box->setPlaceholderText(QObject::tr("None"));
        box->setAccessibleName(label);
        for (const Diff::Tolerance& tolerance : document_->step().operation.as<Diff>()->tolerances) {
            if (isSameName(tolerance.field, field))
                box->setText(values::spellAmount(tolerance.amount));
        }
        form_->addRow(plainLabel(withVisibleControls(label)), box);
        boxes_.emplace_back(field, box);
    }

    JobDocument* document_;
    QFormLayout* form_;
    QLabel* fault_;
    std::vector<std::pair<QString, QLineEdit*>> boxes_;
};

QString tolerancesInWords(const std::vector<Diff::Tolerance>& tolerances) {
    if (tolerances.size() != 1)
        return tolerances.empty() ? QObject::tr("None…") : QObject::tr("%1 tolerances…").arg(tolerances.size());
    const auto& [field, amount] = tolerances.front();
    return QObject::tr("%1 in %2…")
        .arg(values::spellAmount(amount), field.isEmpty() ? QObject::tr("all numbers") : field);
}

} // namespace

OperationPanel* createDiffPanel(JobDocument* document) {
    auto* panel = new OperationPanel(document);
    auto* picker = new FieldPicker;
    picker->setObjectName("fieldsToIgnore");
    picker->setAccessibleName(QObject::tr("Fields to ignore"));
    panel->addRow(QObject::tr("Ignore"), picker, [document, picker] {
        picker->showFields(document->findings().fieldNamesBesideKey(Side::Primary),
                           document->step().operation.as<Diff>()->ignored);
        return true;
    });
    QObject::connect(picker, &FieldPicker::fieldsPicked, panel, [document](const QStringList& names) {
        document->edit(QObject::tr("Change Ignored Fields"), [&](Step& step) {
            Diff& diff = *step.operation.as<Diff>();
            diff.ignored = names;
            std::erase_if(diff.tolerances,
                          [&](const Diff::Tolerance& one) { return names.contains(one.field, Qt::CaseInsensitive); });
        });
    });

    auto* tolerances = new QPushButton;
    tolerances->setObjectName("tolerances");
    tolerances->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    panel->addRow(QObject::tr("Tolerance"), tolerances, [document, tolerances] {
        tolerances->setEnabled(document->plan() != nullptr);
        tolerances->setText(plainButtonText(*tolerances,
                                            tolerancesInWords(document->step().operation.as<Diff>()->tolerances),
                                            28 * tolerances->fontMetrics().averageCharWidth()));
        return true;
    });
    QObject::connect(tolerances, &QPushButton::clicked, panel,
                     [document, panel] { (new ToleranceDialog(document, panel->window()))->open(); });
    return panel;
}

} // namespace interfile
