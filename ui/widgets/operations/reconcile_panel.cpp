#include "core/base/wording.h"
#include "core/job/option_values.h"
#include "core/job/options.h"
#include "core/operations/reconcile/reconcile.h"
#include "core/sort/key_options.h"
#include "core/table/field_names.h"
#include "ui/document/file_names.h"
#include "ui/widgets/common/field_box.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/common/table_name_box.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/operations/operation_list.h"
#include "ui/widgets/operations/operation_panel.h"
#include "ui/widgets/operations/reconcile_offer.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace interfile {
namespace {

QWidget* sideBySide(std::initializer_list<QWidget*> controls) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (QWidget* control : controls) {
        const bool isLabel = qobject_cast<QLabel*>(control) != nullptr;
        control->setSizePolicy(isLabel ? QSizePolicy::Fixed : QSizePolicy::Ignored, QSizePolicy::Fixed);
        layout->addWidget(control, isLabel ? 0 : 1);
    }
    return row;
}

/// The field of the same name, or else the first of that type.
QString likelyPartner(const Findings& found, Side side, const QString& name) {
    const Fields& own = found.shown[side]->info.fields;
    const Fields& others = found.shown[otherSide(side)]->info.fields;
    if (const auto same = FieldIndex(others).find(name))
        return others[*same].name;
    const FieldType type = own[FieldIndex(own).find(name).value()].format.type;
    const auto alike = std::ranges::find(others, type, [](const Field& field) { return field.format.type; });
    return (alike == others.end() ? others.front() : *alike).name;
}

class ReconcilePanel final : public OperationPanel {
    Q_DECLARE_TR_FUNCTIONS(ReconcilePanel)

public:
    explicit ReconcilePanel(JobDocument* document) : OperationPanel(document), document_(document) {
        addRow({}, new ReconcileOffer(document), [this] { return !isSetUp(); });
        addRow(tr("Names"),
               sideBySide({new TableNameBox(document, Side::Primary), new TableNameBox(document, Side::Secondary)}),
               [] { return true; });
        addFields(
            "amount", tr("Amount"), [](Reconcile& settings) -> NamedPair& { return settings.amount; }, true);
        addTick("opposite", tr("One table has the opposite sign"),
                [](Step& step) -> bool& { return step.operation.as<Reconcile>()->opposite; });
        addFields(
            "date", tr("Date"), [](Reconcile& settings) -> NamedPair& { return settings.date; }, true);
        addDays();
        addFields(
            "reference", tr("Reference"), [](Reconcile& settings) -> NamedPair& { return settings.reference.field; },
            true);
        addRareRows([this] { addFinerRules(); });
    }

private:
    void addFinerRules() {
        addReferenceOptions();
        addFields(
            "batch", tr("Batch"), [](Reconcile& settings) -> NamedPair& { return settings.group; }, false)
            ->setToolTip(tr("Rows with the same value in this field, such as a deposit slip, may match as one sum"));
        addTolerance();
        addCombinations();
        addCarriedItems();
        addTick("acceptLikely", tr("Accept likely matches without review"),
                [](Step& step) -> bool& { return step.acceptsLikely; });
        addBlankKeys([this] { return !document_->step().key.empty(); });
    }

    const Reconcile& settings() const { return *document_->step().operation.as<Reconcile>(); }
    bool isSetUp() const { return !settings().amount.primary.isEmpty(); }
    void change(const QString& what, const std::function<void(Reconcile&)>& edit) {
        document_->edit(tr("Change “%1”").arg(what), [&](Step& step) {
            Reconcile& edited = *step.operation.as<Reconcile>();
            edit(edited);
            if (edited.date.primary.isEmpty())
                edited.days = {};
            if (edited.reference.field.primary.isEmpty())
                edited.reference = {};
        });
    }

    /// Fields that `needPartners` are chosen for both tables or for neither.
    QWidget* addFields(const char* name, const QString& label, NamedPair& (*setting)(Reconcile&), bool needPartners) {
        const PerSide<FieldBox*> boxes{new FieldBox, new FieldBox};
        for (const Side side : bothSides) {
            boxes[side]->setObjectName(name + capitalized(sideWord(side)));
            connect(boxes[side], &QComboBox::activated, this, [=, this](int position) {
                const QString field = document_->findings().fieldNames(side).value(position - 1);
                change(label, [&](Reconcile& edited) {
                    NamedPair& names = setting(edited);
                    names[side] = field;
                    if (QString& other = names[otherSide(side)]; needPartners && (field.isEmpty() || other.isEmpty()))
                        other = field.isEmpty() ? field : likelyPartner(document_->findings(), side, field);
                });
            });
        }
        QWidget* row = sideBySide({boxes.primary, boxes.secondary});
        addRow(label, row, [=, this] {
            Reconcile present = settings();
            for (const Side side : bothSides) {
                const QString& field = setting(present)[side];
                boxes[side]->showNames(QStringList{tr("(none)")} + document_->findings().fieldNames(side),
                                       field.isEmpty() ? tr("(none)") : field);
                boxes[side]->setAccessibleName(tr("%1 in %2").arg(label, document_->step().inWords(side)));
                boxes[side]->setEnabled(document_->table(Side::Primary) && document_->table(Side::Secondary));
            }
            return isSetUp() || &setting(present) == &present.amount;
        });
        return row;
    }

    void addTick(const char* name, const QString& text, bool& (*setting)(Step&)) {
        auto* box = new QCheckBox(text);
        box->setObjectName(name);
        connect(box, &QCheckBox::clicked, this, [=, this](bool isOn) {
            document_->edit(tr("Change “%1”").arg(text), [&](Step& step) { setting(step) = isOn; });
        });
        addRow({}, box, [=, this] {
            Step step = document_->step();
            box->setChecked(setting(step));
            return isSetUp();
        });
    }

    void addDays() {
        auto* least = new QSpinBox;
        auto* most = new QSpinBox;
        least->setObjectName("leastDays");
        most->setObjectName("mostDays");
        least->setAccessibleName(tr("Fewest days"));
        most->setAccessibleName(tr("Most days"));
        for (QSpinBox* box : {least, most}) {
            box->setRange(-Reconcile::longestSpan, Reconcile::longestSpan);
            box->setKeyboardTracking(false);
            connect(box, &QSpinBox::valueChanged, this, [=, this](int days) {
                change(tr("Days apart"), [&](Reconcile& edited) {
                    edited.days = box == least ? DaySpan{days, std::max(days, edited.days.most)}
                                               : DaySpan{std::min(days, edited.days.least), days};
                });
            });
        }
        QWidget* row = sideBySide({least, plainLabel(tr("to")), most});
        addRow(tr("Days apart"), row, [=, this] {
            const QSignalBlocker quietLeast(least);
            const QSignalBlocker quietMost(most);
            least->setValue(settings().days.least);
            most->setValue(settings().days.most);
            row->setToolTip(plainToolTip(
                tr("How many days the date in %2 may be after that in %1. A negative number means before.")
                    .arg(document_->step().inWords(Side::Primary), document_->step().inWords(Side::Secondary))));
            return isSetUp() && !settings().date.primary.isEmpty();
        });
    }

    void addReferenceOptions() {
        const auto offered = [this] {
            std::vector<KeyOptions> all{{},
                                        {.ignoreZeros = true},
                                        {.ignoreCase = true, .ignoreSymbols = true},
                                        {.ignoreCase = true, .ignoreSymbols = true, .ignoreZeros = true}};
            if (std::ranges::count(all, settings().reference.options) == 0)
                all.push_back(settings().reference.options);
            return all;
        };
        QComboBox* box = createBox("referenceOptions", tr("Compare it"), {}, [offered](Step& step, int position) {
            step.operation.as<Reconcile>()->reference.options = offered().at(static_cast<std::size_t>(position));
        });
        addRow(tr("Compare it"), box, [=, this] {
            box->clear();
            for (const KeyOptions& options : offered())
                box->addItem(capitalized(keyOptionsInWords(options.words())));
            box->setCurrentText(capitalized(keyOptionsInWords(settings().reference.options.words())));
            return isSetUp() && !settings().reference.field.primary.isEmpty();
        });
    }

    void addTolerance() {
        auto* box = new QLineEdit;
        box->setObjectName("tolerance");
        box->setPlaceholderText(tr("None"));
        box->setToolTip(
            tr("Two rows match although their amounts differ by up to this much, if neither has another candidate"));
        box->setValidator(new QRegularExpressionValidator(
            QRegularExpression(R"((\d{0,12}([.,]\d{1,2})?|0[.,]\d{1,12}|\d{1,12}[.,])?)"), box));
        connect(box, &QLineEdit::editingFinished, this, [=, this] {
            box->setModified(false);
            const std::string text = box->text().replace(',', '.').toStdString();
            const auto number = readNumber(text, {NumberFormat::Mark::Point});
            if (document_->step().traits().reconciles)
                change(tr("Tolerance"), [&](Reconcile& edited) {
                    edited.tolerance = number ? std::optional(number->value) : std::nullopt;
                });
        });
        addRow(tr("Tolerance"), box, [=, this] {
            if (!box->isModified())
                box->setText(settings().tolerance ? values::spellAmount(*settings().tolerance) : QString());
            return isSetUp();
        });
    }

    void addCombinations() {
        QStringList choices{tr("Do not try them")};
        for (int rows = 2; rows <= Reconcile::largestCombination; ++rows)
            choices << tr("Of up to %1 rows").arg(rows);
        QComboBox* box = createBox("combinations", tr("Combinations"), choices, [](Step& step, int position) {
            step.operation.as<Reconcile>()->combinations =
                position == 0 ? std::nullopt : std::optional<std::int64_t>(position + 1);
        });
        box->setToolTip(tr("Suggests several rows that add up to one row of the other table, where only one such set "
                           "lies within the days allowed"));
        addRow(tr("Combinations"), box, [=, this] {
            box->setCurrentIndex(static_cast<int>(settings().combinations.value_or(1) - 1));
            return isSetUp();
        });
    }

    void addCarriedItems() {
        const PerSide<QPushButton*> buttons{new QPushButton(tr("Add…")), new QPushButton(tr("Add…"))};
        for (const Side side : bothSides) {
            buttons[side]->setObjectName("carryInto" + capitalized(sideWord(side)));
            connect(buttons[side], &QPushButton::clicked, this, [this, side] {
                askForFileToOpen(window(), tr("Last Month's Open Items of %1").arg(document_->step().titleOf(side)),
                                 QFileInfo(document_->step().tables[side].path).path(), tableNameFilters(),
                                 [this, side](const QString& path) { document_->appendToTable(side, path); });
            });
        }
        addRow(tr("Brought forward"), sideBySide({buttons.primary, buttons.secondary}), [=, this] {
            for (const Side side : bothSides) {
                const QString effect = tr("Add last month's open items to %1").arg(document_->step().inWords(side));
                buttons[side]->setToolTip(plainToolTip(effect));
                buttons[side]->setAccessibleName(effect);
                buttons[side]->setEnabled(document_->table(side) != nullptr);
            }
            return isSetUp();
        });
    }

    JobDocument* document_;
};

} // namespace

OperationPanel* createReconcilePanel(JobDocument* document) {
    return new ReconcilePanel(document);
}

} // namespace interfile
