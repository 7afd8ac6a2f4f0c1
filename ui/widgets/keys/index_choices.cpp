#include "ui/widgets/keys/index_choices.h"

#include "core/base/wording.h"
#include "core/operations/operations.h"
#include "core/table/field_names.h"
#include "ui/document/file_names.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/field_box.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/keys/key_wording.h"

#include <QDir>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace interfile {
namespace {

QString keyInWords(const std::vector<KeyPart>& key) {
    QStringList parts;
    for (const KeyPart& part : key) {
        QStringList options;
        for (const QString& word : part.options.words())
            options << keyOptionInWords(word);
        parts << part.field.primary + (options.isEmpty() ? QString() : " (" + options.join(", ") + ')');
    }
    return withVisibleControls(parts.join(IndexChoices::tr(", then ")));
}

QString folderFor(const Table& table) {
    const QFileInfo file(standInFile(table.info.path));
    return file.dir().filePath(IndexChoices::tr("%1-segments").arg(file.completeBaseName()));
}

} // namespace

IndexChoices::IndexChoices(const JobDocument& document, bool splits, QWidget* parent)
    : QWidget(parent), step_(document.step()), tables_{document.findings().source(Side::Primary),
                                                       document.findings().source(Side::Secondary)},
      form_(new QFormLayout(this)), side_(new FieldBox), key_(new FieldBox), comparison_(new QComboBox) {

    for (const Side side : bothSides) {
        if (tables_[side])
            side_->addItem(
                tr("%1: %2").arg(document.step().titleOf(side), withVisibleControls(tables_[side]->info.place.table)),
                static_cast<int>(side));
    }
    // It is the secondary that a link can spare.
    side_->setCurrentIndex(side_->count() - 1);
    for (const char* word : {"text", "number", "date"})
        comparison_->addItem(keyOptionInWords(word), word);
    side_->setObjectName("table");
    key_->setObjectName("key");
    comparison_->setObjectName("comparison");

    form_->setContentsMargins({});
    form_->addRow(tr("&Table"), side_);
    form_->addRow(tr("&Key"), key_);
    form_->addRow(tr("Co&mpare"), comparison_);
    if (splits)
        addSegmentRows();

    connect(side_, &QComboBox::currentIndexChanged, this, &IndexChoices::showTable);
    connect(key_, &QComboBox::currentIndexChanged, this,
            [this] { form_->setRowVisible(comparison_, !usesKeyOfJob()); });
    for (QComboBox* box : {key_, comparison_})
        connect(box, &QComboBox::currentIndexChanged, this, &IndexChoices::changed);
    showTable();
}

void IndexChoices::addSegmentRows() {
    rows_ = new QSpinBox;
    rows_->setObjectName("rows");
    rows_->setRange(1, std::numeric_limits<int>::max());
    rows_->setGroupSeparatorShown(true);
    rows_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    rows_->setValue(100'000);
    rows_->setToolTip(tr("A segment has more where that keeps the rows of one value together"));
    form_->addRow(tr("&Rows in each"), rows_);

    folder_ = new QLineEdit;
    folder_->setObjectName("folder");
    auto* browse = new QPushButton(icon("folder"), tr("&Browse…"));
    browse->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(folder_, 1);
    row->addWidget(browse);
    auto* label = plainLabel(tr("New &folder"));
    label->setBuddy(folder_);
    form_->addRow(label, row);

    connect(browse, &QPushButton::clicked, this, &IndexChoices::chooseFolder);
    connect(rows_, &QSpinBox::valueChanged, this, &IndexChoices::changed);
    connect(folder_, &QLineEdit::textChanged, this, &IndexChoices::changed);
}

void IndexChoices::showTable() {
    key_->clear();
    if (const std::vector<KeyPart> key = keyOfJob(); !key.empty())
        key_->addItem(tr("The job's key: %1").arg(keyInWords(key)));
    for (const Field& field : table().info.fields)
        key_->addItem(withVisibleControls(field.name), field.name);
    if (folder_)
        folder_->setText(folderFor(table()));
}

void IndexChoices::chooseFolder() {
    askForFolder(this, tr("Choose an Empty Folder"), QFileInfo(step().output.path).path(),
                 [this](const QString& folder) { folder_->setText(folder); });
}

std::vector<KeyPart> IndexChoices::keyOfJob() const {
    const FieldIndex fields(table().info.fields);
    std::vector<KeyPart> key;
    for (const KeyPart& part : step_.key) {
        const QString& name = part.field[side()];
        if (!fields.find(name))
            return {};
        key.push_back({{name, name}, part.options});
    }
    if (!folder_ && !key.empty() && table().info.isFolder)
        key.resize(1);
    return key;
}

bool IndexChoices::usesKeyOfJob() const {
    return !key_->currentData().isValid();
}

Side IndexChoices::side() const {
    return static_cast<Side>(side_->currentData().toInt());
}

Step IndexChoices::step() const {
    Step step{.operation = operationNamed("sort"), .tables = {step_.tables[side()]}};
    const QString field = key_->currentData().toString();
    const KeyPart chosen{{field, field}, KeyOptions().with(comparison_->currentData().toString())};
    step.key = usesKeyOfJob() ? keyOfJob() : std::vector{chosen};
    if (const QString typed = folder_ ? folder_->text().trimmed() : QString(); folder_)
        step.output.path =
            typed.isEmpty() ? typed : QDir::cleanPath(QFileInfo(standInFile(table().info.path)).dir().filePath(typed));
    return step;
}

std::int64_t IndexChoices::rowsPerSegment() const {
    return rows_ ? rows_->value() : 0;
}

} // namespace interfile
