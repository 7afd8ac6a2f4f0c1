#include "ui/widgets/job/output_options.h"

#include "core/lists/step_lists.h"
#include "ui/document/job_document.h"
#include "ui/widgets/common/field_box.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/job/totals_list.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QToolButton>

namespace interfile {
namespace {

constexpr int maxMemoryMebibytes = 1024 * 1024;
constexpr int memoryStep = 256;

/// Leaves alone what the user is in the middle of typing.
void showText(QLineEdit* box, const QString& text) {
    if (!box->isModified())
        box->setText(text);
}

QString placeInWords(const QString& path) {
    return QDir::isAbsolutePath(path) ? path : OutputOptions::tr("It goes beside the result.");
}

QString takeText(QLineEdit* box) {
    box->setModified(false);
    return box->text();
}

} // namespace

OutputOptions::OutputOptions(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), form_(new QFormLayout(this)), dialect_(new FieldBox),
      sourceField_(new QLineEdit), setAside_(new QCheckBox(tr("Set bad rows aside and go on"))),
      workpaper_(new QCheckBox(tr("Write a workpaper with each run"))), memory_(new QSpinBox),
      tempFolder_(new QLineEdit) {
    form_->setContentsMargins({});
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addDialect();
    addSourceField();
    addBadRows();
    addWorkpaper();
    for (const ListKind& kind : allLists()) {
        if (kind.pathIn != nullptr && kind.list != List::BadRows)
            addListFile(kind);
    }
    form_->addRow(new TotalsList(document));
    addMemory();
    addTempFolder();
    connect(document, &JobDocument::jobChanged, this, &OutputOptions::showJob);
    showJob();
}

void OutputOptions::addDialect() {
    const auto add = [this](std::optional<OutputDialect> dialect, const QString& name, const QString& meaning) {
        dialect_->addItem(name, dialect ? spell(*dialect) : QString());
        dialect_->setItemData(dialect_->count() - 1, meaning, Qt::ToolTipRole);
    };
    add({}, tr("CSV"),
        tr("UTF-8, with commas. Interfile asks before it writes a cell that Excel would run as a formula."));
    add(OutputDialect::Standard, tr("CSV, without asking about formulas"),
        tr("UTF-8, with commas, and every cell as it is."));
    add(OutputDialect::Primary, tr("CSV like the primary"), tr("The primary's separator, line end and encoding."));
    add(OutputDialect::Excel, tr("CSV for Excel"),
        tr("Opens with the right characters. A cell that would run as a formula gets an apostrophe first."));
    dialect_->setObjectName("dialect");
    dialect_->setToolTip(tr("How a CSV file is written. The name that you give the result chooses among CSV, "
                            "tab-separated, compressed and Excel workbook."));
    form_->addRow(tr("Write as"), dialect_);
    connect(dialect_, &QComboBox::currentIndexChanged, this, [this] {
        const auto dialect = spelled<OutputDialect>(dialect_->currentData().toString());
        document_->edit(tr("Change Output Format"), [&](Step& step) { step.output.dialect = dialect; });
    });
}

void OutputOptions::addSourceField() {
    sourceField_->setObjectName("sourceField");
    sourceField_->setPlaceholderText(tr("None"));
    sourceField_->setToolTip(tr("Type a name to add a last field that says which file each row came from."));
    form_->addRow(tr("File name field"), sourceField_);
    connect(sourceField_, &QLineEdit::editingFinished, this, [this] {
        document_->edit(tr("Change File Name Field"),
                        [&](Step& step) { step.sourceField = takeText(sourceField_).trimmed(); });
    });
}

void OutputOptions::addBadRows() {
    setAside_->setObjectName("setAside");
    setAside_->setToolTip(tr("Rows that cannot be read are counted, and listed in a file beside the result. "
                             "Otherwise the first one stops the run."));
    form_->addRow(setAside_);
    connect(setAside_, &QCheckBox::clicked, document_, &JobDocument::setBadRowsAside);
}

/// The result's tabs have every list, so a box is needed only where a job names a file for one.
void OutputOptions::addListFile(const ListKind& kind) {
    auto* box = new QCheckBox;
    box->setObjectName(kind.name);
    form_->addRow(box);
    connect(box, &QCheckBox::clicked, this, [this, &kind] {
        document_->edit(tr("Change What Is Written"), [&](Step& step) { kind.pathIn(step).clear(); });
    });
    const auto showFile = [this, box, &kind] {
        const QString path = kind.pathOf(document_->step());
        box->setChecked(!path.isEmpty());
        box->setText(tr("Write a file: %1").arg(kindOf(kind.list, document_->step()).title).replace('&', "&&"));
        box->setToolTip(plainToolTip(kind.meaning + '\n' + placeInWords(path)));
        form_->setRowVisible(box, !path.isEmpty());
    };
    connect(document_, &JobDocument::jobChanged, this, showFile);
    showFile();
}

void OutputOptions::addWorkpaper() {
    workpaper_->setObjectName("workpaper");
    form_->addRow(workpaper_);
    connect(workpaper_, &QCheckBox::clicked, this, [this](bool isWritten) {
        // Without a folder, the name only holds the place until the result has one.
        document_->editJob(tr("Change What Is Written"),
                           [&](Job& job) { job.workpaperPath = isWritten ? "workpaper.xlsx" : QString(); });
    });
}

void OutputOptions::addMemory() {
    memory_->setObjectName("memory");
    memory_->setRange(static_cast<int>(minMemory / mebibyte), maxMemoryMebibytes);
    memory_->setSingleStep(memoryStep);
    memory_->setSuffix(tr(" MiB"));
    memory_->setKeyboardTracking(false);
    memory_->setToolTip(
        tr("A run that needs more does the rest of its work in the temporary folder. The result is the same."));
    form_->addRow(tr("Memory"), memory_);
    connect(memory_, &QSpinBox::valueChanged, this, [this](int mebibytes) {
        document_->editJob(tr("Change Memory"),
                           [&](Job& job) { job.resources.memory = static_cast<std::size_t>(mebibytes) * mebibyte; });
    });
}

void OutputOptions::addTempFolder() {
    tempFolder_->setPlaceholderText(tr("The system's"));
    tempFolder_->setAccessibleName(tr("Temporary folder"));
    auto* browse = new QToolButton;
    browse->setIcon(icon("folder"));
    browse->setToolTip(tr("Choose a temporary folder"));
    browse->setAccessibleName(browse->toolTip());
    auto* row = new QHBoxLayout;
    row->addWidget(tempFolder_);
    row->addWidget(browse);
    form_->addRow(tr("Temporary folder"), row);
    connect(tempFolder_, &QLineEdit::editingFinished, this, [this] { setTempFolder(takeText(tempFolder_)); });
    connect(browse, &QToolButton::clicked, this, &OutputOptions::chooseTempFolder);
}

void OutputOptions::chooseTempFolder() {
    askForFolder(window(), tr("Temporary Folder"), document_->job().resources.tempFolder,
                 [this](const QString& folder) { setTempFolder(folder); });
}

void OutputOptions::setTempFolder(const QString& folder) {
    document_->editJob(tr("Change Temporary Folder"), [&](Job& job) { job.resources.tempFolder = folder; });
}

void OutputOptions::showJob() {
    const Step& step = document_->step();
    const QSignalBlocker quietDialect(dialect_);
    const QSignalBlocker quietMemory(memory_);
    dialect_->setCurrentIndex(step.output.dialect ? dialect_->findData(spell(*step.output.dialect)) : 0);
    showText(sourceField_, step.sourceField);
    form_->setRowVisible(sourceField_, !step.matches() && !step.traits().groups);
    setAside_->setChecked(!step.rejectsPath.isEmpty());
    const QString& workpaper = document_->job().workpaperPath;
    workpaper_->setChecked(!workpaper.isEmpty());
    workpaper_->setToolTip(
        plainToolTip(tr("One workbook with the summary, the result and the lists.") + '\n' + placeInWords(workpaper)));
    if (const auto mebibytes = static_cast<int>(document_->job().resources.memory / mebibyte);
        mebibytes != memory_->value())
        memory_->setValue(mebibytes);
    showText(tempFolder_, document_->job().resources.tempFolder);
}

} // namespace interfile
