#include "ui/widgets/operations/operation_panel.h"

#include "core/job/edits.h"
#include "ui/widgets/common/field_box.h"
#include "ui/widgets/common/field_picker.h"
#include "ui/widgets/common/theme.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace interfile {
namespace {

/// A box's first entry, no tick and no text are what a setting has until the user chooses.
bool holdsChoice(const QObject* control) {
    if (const auto* box = qobject_cast<const QComboBox*>(control))
        return box->currentIndex() > 0;
    if (const auto* tick = qobject_cast<const QCheckBox*>(control))
        return tick->isChecked();
    if (const auto* edit = qobject_cast<const QLineEdit*>(control))
        return !edit->text().isEmpty();
    return std::ranges::any_of(control->children(), holdsChoice);
}

} // namespace

OperationPanel::OperationPanel(JobDocument* document) : document_(document), form_(new QGridLayout(this)) {
    form_->setContentsMargins({});
    form_->setColumnStretch(1, 1);
}

void OperationPanel::showStep() const {
    bool canFold = false;
    for (std::size_t row = 0; const auto& [label, control, show] : rows_) {
        const bool applies = show();
        const bool folds = row++ >= firstRareRow_ && applies && !holdsChoice(control);
        canFold = canFold || folds;
        control->setVisible(folds ? more_->isChecked() : applies);
        if (label)
            label->setHidden(control->isHidden());
    }
    if (!more_)
        return;
    more_->setVisible(canFold);
    more_->setText(more_->isChecked() ? tr("Fewer options") : tr("More options"));
    more_->setIcon(icon(more_->isChecked() ? "up" : "down"));
}

void OperationPanel::addRareRows(const std::function<void()>& addRows) {
    firstRareRow_ = rows_.size();
    addRows();
    more_ = new QToolButton;
    more_->setObjectName("moreOptions");
    more_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more_->setCheckable(true);
    form_->addWidget(more_, form_->rowCount(), 0, 1, 2, Qt::AlignLeft);
    connect(more_, &QToolButton::toggled, this, &OperationPanel::showStep);
}

void OperationPanel::addRow(const QString& label, QWidget* control, const std::function<bool()>& show) {
    const int row = form_->rowCount();
    QLabel* name = label.isEmpty() ? nullptr : new QLabel(label);
    if (name) {
        name->setBuddy(control);
        form_->addWidget(name, row, 0);
    }
    form_->addWidget(control, row, name ? 1 : 0, 1, name ? 1 : 2);
    rows_.push_back({name, control, show});
}

QComboBox* OperationPanel::createBox(const char* name, const QString& label, const QStringList& choices,
                                     const std::function<void(Step&, int)>& choose) {
    auto* box = new FieldBox;
    box->setObjectName(name);
    box->addItems(choices);
    connect(box, &QComboBox::activated, this, [this, label, choose](int position) {
        document_->edit(tr("Change “%1”").arg(label), [&](Step& step) { choose(step, position); });
    });
    return box;
}

void OperationPanel::addFieldsToAdd(const std::function<QStringList&(Step&)>& setting,
                                    const std::function<bool()>& applies) {
    auto* picker = new FieldPicker;
    picker->setObjectName("fieldsToAdd");
    picker->setAccessibleName(tr("Fields to add"));
    addRow(tr("Fields to add"), picker, [this, picker, setting, applies] {
        Step step = document_->step();
        const QStringList usual = document_->findings().fieldNamesBesideKey(Side::Secondary);
        // A similar name is worth seeing beside the primary's own.
        const bool offersName = step.seeksNames() && step.hasNameKey();
        picker->showFields(offersName ? usual + QStringList{step.key.back().field.secondary} : usual,
                           setting(step).isEmpty() ? usual : setting(step));
        return applies();
    });
    connect(picker, &FieldPicker::fieldsPicked, this, [this, setting](const QStringList& names) {
        const bool isAll = names == document_->findings().fieldNamesBesideKey(Side::Secondary);
        // A step that names no field adds them all, so the last tick stays.
        if (names.isEmpty())
            showStep();
        else
            document_->edit(tr("Change Fields to Add"),
                            [&](Step& step) { setting(step) = isAll ? QStringList() : names; });
    });
}

void OperationPanel::addDuplicates(const QString& asking, const std::function<bool()>& applies) {
    const QStringList choices{asking, tr("Stop the run"), tr("Use the first row"), tr("Use the last row")};
    QComboBox* box = createBox("duplicates", tr("Duplicate key"), choices, [](Step& step, int position) {
        step.duplicates = position == 0 ? std::nullopt : std::optional(static_cast<Duplicates>(position - 1));
    });
    box->setToolTip(tr("What happens where the secondary has several rows with one key"));
    addRow(tr("Duplicate key"), box, [this, box, applies] {
        const std::optional<Duplicates> chosen = document_->step().duplicates;
        box->setCurrentIndex(chosen ? static_cast<int>(*chosen) + 1 : 0);
        return chosen || applies();
    });
}

void OperationPanel::addSimilarNames() {
    const QStringList choices{tr("Review them"), tr("Accept likely ones without review"), tr("Do not match them")};
    QComboBox* box = createBox("similarNames", tr("Similar names"), choices, [](Step& step, int position) {
        if (position == 2)
            forgetDecisions(step);
        step.reviewsNames = position == 0;
        step.acceptsLikely = position == 1;
    });
    box->setToolTip(tr("If you choose not to match them, all your decisions are taken back"));
    addRow(tr("Similar names"), box, [this, box] {
        box->setCurrentIndex(document_->step().acceptsLikely ? 1 : 0);
        return document_->step().seeksNames();
    });
}

void OperationPanel::addBlankKeys(const std::function<bool()>& applies) {
    auto* box = new QCheckBox(tr("Blank keys match each other"));
    box->setObjectName("matchBlankKeys");
    addRow({}, box, [this, box, applies] {
        box->setChecked(document_->step().matchesBlankKeys);
        return applies();
    });
    connect(box, &QCheckBox::clicked, this, [this](bool on) {
        document_->edit(tr("Change Blank Keys"), [&](Step& step) { step.matchesBlankKeys = on; });
    });
}

} // namespace interfile
