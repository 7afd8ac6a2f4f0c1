#include "ui/widgets/job/match_options.h"

#include "core/base/wording.h"
#include "ui/document/field_lists.h"
#include "ui/document/job_document.h"
#include "ui/models/mapping_model.h"
#include "ui/widgets/common/field_box.h"
#include "ui/widgets/common/field_picker.h"
#include "ui/widgets/job/mapping_dialog.h"

#include <QCheckBox>
#include <QFormLayout>

namespace interfile {
namespace {

template <typename Enumeration>
void showChoice(QComboBox* box, Enumeration value) {
    box->setCurrentIndex(static_cast<int>(value));
}

} // namespace

MatchOptions::MatchOptions(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addUpdateOptions();
    addKinds();
    addFieldsToAdd();
    addKeyOptions();
    connect(document, &JobDocument::planChanged, this, &MatchOptions::showJob);
    showJob();
}

QComboBox* MatchOptions::addChoice(const char* name, const QString& label, const QStringList& choices,
                                   const std::function<void(MatchRules&, int)>& choose) {
    auto* box = new FieldBox;
    box->setObjectName(name);
    box->addItems(choices);
    form_->addRow(label, box);
    connect(box, &QComboBox::activated, this, [this, label, choose](int position) {
        document_->edit(tr("Change “%1”").arg(label), [&](Job& job) { choose(job.match, position); });
    });
    return box;
}

void MatchOptions::addUpdateOptions() {
    mapping_ = new QPushButton;
    mapping_->setObjectName("mapFields");
    mapping_->setToolTip(tr("Which of the secondary's fields goes to which of the primary's, and a rule for each"));
    form_->addRow(tr("Fields"), mapping_);
    connect(mapping_, &QPushButton::clicked, this, [this] {
        auto* dialog = new MappingDialog(document_, window());
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    setRule_ = addChoice("setRule", tr("Take a value"), MappingModel::rulesInWords(),
                         [](MatchRules& rules, int position) { rules.set = static_cast<SetRule>(position); });
    setRule_->setToolTip(tr("When a cell takes the secondary's value, unless its field has a rule of its own"));
}

void MatchOptions::addKinds() {
    joinKind_ = addChoice("joinKind", tr("Rows"),
                          {tr("Only matches (inner)"), tr("All of the primary (left)"),
                           tr("All of the secondary (right)"), tr("All of both (full)")},
                          [](MatchRules& rules, int position) { rules.joinKind = static_cast<JoinKind>(position); });
    linkKind_ = addChoice("linkKind", tr("Rows"),
                          {tr("All, with fields added"), tr("Matched, with fields added"), tr("Matched, as they are"),
                           tr("Unmatched, as they are"), tr("All, as of the last key part")},
                          [](MatchRules& rules, int position) { rules.linkKind = static_cast<LinkKind>(position); });
    linkKind_->setItemData(static_cast<int>(LinkKind::AsOf),
                           tr("On the key's last part, takes the greatest value that is not above the primary's: "
                              "the price in force on a date."),
                           Qt::ToolTipRole);
    joinOrder_ = addChoice("joinOrder", tr("Order"), {tr("As in the primary"), tr("By the key")},
                           [](MatchRules& rules, int position) { rules.order = static_cast<JoinOrder>(position); });
}

void MatchOptions::addFieldsToAdd() {
    fieldsToAdd_ = new FieldPicker;
    fieldsToAdd_->setObjectName("fieldsToAdd");
    fieldsToAdd_->setAccessibleName(tr("Fields to add"));
    form_->addRow(tr("Fields to add"), fieldsToAdd_);
    connect(fieldsToAdd_, &FieldPicker::fieldsPicked, this, [this](const QStringList& names) {
        const bool isAll = names == fieldNamesBesideKey(*document_, Side::Secondary);
        // A job that names no field adds them all, so the last tick stays.
        if (names.isEmpty())
            showJob();
        else
            document_->edit(tr("Change Fields to Add"),
                            [&](Job& job) { job.match.keep = isAll ? QStringList() : names; });
    });
}

void MatchOptions::addKeyOptions() {
    duplicates_ = addChoice("duplicates", tr("Repeated key"),
                            {tr("Ask"), tr("Stop the run"), tr("Use its first row"), tr("Use its last row")},
                            [](MatchRules& rules, int position) {
                                rules.duplicates =
                                    position == 0 ? std::nullopt : std::optional(static_cast<Duplicates>(position - 1));
                            });
    duplicates_->setToolTip(tr("What happens where the secondary has several rows with one key"));
    segments_ = addChoice("segments", tr("Segments"), {}, [this](MatchRules& rules, int position) {
        rules.segmentedBy = segments_->itemData(position).toString();
    });
    segments_->setToolTip(tr("Insisting stops the run unless the secondary's files are segmented on that field"));

    blankKeys_ = new QCheckBox(tr("Blank keys match each other"));
    blankKeys_->setObjectName("matchBlankKeys");
    form_->addRow(blankKeys_);
    connect(blankKeys_, &QCheckBox::clicked, this, [this](bool on) {
        document_->edit(tr("Change Blank Keys"), [&](Job& job) { job.match.matchesBlankKeys = on; });
    });
}

void MatchOptions::showJob() {
    const Job& job = document_->job();
    const MatchRules& rules = job.match;
    showChoice(setRule_, rules.set);
    showChoice(joinKind_, rules.joinKind);
    showChoice(linkKind_, rules.linkKind);
    showChoice(joinOrder_, rules.order);
    duplicates_->setItemText(0, job.operation == Operation::Link ? tr("Ask if its rows differ") : tr("Ask"));
    duplicates_->setCurrentIndex(rules.duplicates ? static_cast<int>(*rules.duplicates) + 1 : 0);
    blankKeys_->setChecked(rules.matchesBlankKeys);
    const QStringList offered = fieldNamesBesideKey(*document_, Side::Secondary);
    fieldsToAdd_->showFields(offered, rules.keep.isEmpty() ? offered : rules.keep);
    showMapping();
    showSegmentFields();
    showWhatApplies();
}

void MatchOptions::showWhatApplies() {
    const Job& job = document_->job();
    const bool isUpdate = job.operation == Operation::Update;
    const bool isJoin = job.operation == Operation::Join;
    const bool isLink = job.operation == Operation::Link;
    const bool linkAddsFields = isLink && !job.match.linkOnlyFilters();
    const SharedTable secondary = document_->opened(Side::Secondary);
    const bool mayHaveSegments = !job.match.segmentedBy.isEmpty() || (secondary && secondary->info.isFolder);
    form_->setRowVisible(mapping_, isUpdate);
    form_->setRowVisible(setRule_, isUpdate);
    form_->setRowVisible(joinKind_, isJoin);
    form_->setRowVisible(joinOrder_, isJoin);
    form_->setRowVisible(linkKind_, isLink);
    form_->setRowVisible(fieldsToAdd_, isJoin || linkAddsFields);
    form_->setRowVisible(duplicates_, isUpdate || linkAddsFields || (isLink && job.match.duplicates));
    form_->setRowVisible(segments_, isLink && mayHaveSegments);
}

void MatchOptions::showMapping() {
    const Plan* plan = document_->plan();
    mapping_->setEnabled(plan != nullptr);
    if (!plan) {
        mapping_->setText(tr("Map fields…"));
        return;
    }
    const auto carried = std::ranges::count_if(plan->comparison, [](const FieldPair& pair) {
        return pair.field.primary && pair.field.secondary && pair.pairedBy != FieldPair::PairedBy::Key;
    });
    const qsizetype offered = fieldNamesBesideKey(*document_, Side::Secondary).size();
    const QString text =
        document_->job().match.fieldRules.empty() ? tr("Carry %1 of %2…") : tr("Carry %1 of %2, with rules…");
    mapping_->setText(text.arg(grouped(carried), grouped(offered)));
}

void MatchOptions::showSegmentFields() {
    const Job& job = document_->job();
    QStringList fields;
    for (const KeyPart& part : job.key)
        fields.append(part.field.secondary);
    if (!job.match.segmentedBy.isEmpty() && !fields.contains(job.match.segmentedBy))
        fields.append(job.match.segmentedBy);
    segments_->clear();
    segments_->addItem(tr("Use them if there are any"), QString());
    for (const QString& field : std::as_const(fields))
        segments_->addItem(tr("Insist on segments of %1").arg(field), field);
    segments_->setCurrentIndex(static_cast<int>(fields.indexOf(job.match.segmentedBy)) + 1);
}

} // namespace interfile
