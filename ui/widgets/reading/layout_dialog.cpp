#include "ui/widgets/reading/layout_dialog.h"

#include "core/base/wording.h"
#include "core/formats/layouts.h"
#include "ui/document/file_names.h"
#include "ui/widgets/common/file_dialogs.h"
#include "ui/widgets/common/plain_list.h"
#include "ui/widgets/common/status_line.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/reading/encoding_box.h"
#include "ui/widgets/reading/layout_field_editor.h"
#include "ui/widgets/reading/layout_ruler.h"
#include "ui/widgets/table/table_contents.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace interfile {
namespace {

/// Empty unless it failed.
template <typename T>
QString failureOf(const Outcome<T>& outcome) {
    const auto* failure = std::get_if<Failure>(&outcome);
    return failure ? failure->messages().front().located() : QString();
}

void addLabelled(QHBoxLayout* row, const QString& text, QWidget* control) {
    QLabel* label = plainLabel(text);
    label->setBuddy(control);
    row->addWidget(label);
    row->addWidget(control);
    row->addSpacing(12);
}

} // namespace

LayoutDialog::LayoutDialog(TableSpec spec, Side side, QWidget* parent)
    : QDialog(parent), spec_(std::move(spec)), side_(side),
      hasHeader_(new QCheckBox(tr("The &first line holds the field names"))), ruler_(new LayoutRuler(&draft_)),
      fields_(
          plainList("layoutFields", tr("Fields"), {tr("Field"), tr("Start"), tr("Length"), tr("Type"), tr("Example")})),
      editor_(new LayoutFieldEditor), status_(new StatusLine), use_(new QPushButton) {
    setWindowTitle(tr("Layout of %1").arg(withVisibleControls(nameOf(spec_))));
    QLabel* help =
        plainLabel(tr("Click to add a break, drag to move it, double-click to remove it. Keys: arrows go "
                      "along the line, Ctrl+arrows to a break, Shift+arrows move it, Space adds or removes it."),
                   Colour::Muted);
    help->setWordWrap(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->setSpacing(8);
    layout->addLayout(createTextSettings());
    layout->addWidget(ruler_, 1);
    layout->addWidget(help);
    layout->addLayout(createFields(), 1);
    layout->addLayout(createButtons());
    resize(1120, 620);
    ruler_->setFocus();

    connect(ruler_, &LayoutRuler::breaksChanged, this, &LayoutDialog::takeEdit);
    connect(ruler_, &LayoutRuler::fieldPicked, this,
            [this](std::size_t field) { fields_->setCurrentItem(fields_->topLevelItem(static_cast<int>(field))); });
    isSuggested_ = spec_.options.layout.isEmpty();
    if (!isSuggested_)
        load(spec_.options.layout);
    readLines();
    showDraft();
}

ReadOptions LayoutDialog::options() const {
    ReadOptions options = spec_.options;
    if (draft_.hasHeader)
        options.skip = skipPastHeader_;
    options.delimiter.reset();
    // A declaration would override the layout's type, or name a field that is gone.
    std::erase_if(options.fields, [layout = draft_.namedLayout()](const FieldDeclaration& declaration) {
        const auto field = std::ranges::find(layout, declaration.name, &fixed::LayoutField::name);
        return field == layout.end() || !field->type.isEmpty();
    });
    return options;
}

QLayout* LayoutDialog::createTextSettings() {
    auto* skip = new QSpinBox;
    skip->setObjectName("layoutSkip");
    skip->setRange(0, 1'000'000);
    skip->setValue(static_cast<int>(spec_.options.skip.value_or(0)));
    auto* encoding = new EncodingBox;
    encoding->showEncoding(spec_.options.encoding);

    auto* row = new QHBoxLayout;
    addLabelled(row, tr("&Encoding"), encoding);
    addLabelled(row, tr("&Title lines to skip"), skip);
    row->addWidget(hasHeader_, 1);

    connect(skip, &QSpinBox::valueChanged, this, [this](int lines) {
        spec_.options.skip = lines;
        readLines();
    });
    connect(encoding, &EncodingBox::encodingChosen, this, [this](const QString& name) {
        spec_.options.encoding = name;
        readLines();
    });
    connect(hasHeader_, &QCheckBox::clicked, this, [this](bool hasHeader) {
        draft_.hasHeader = hasHeader;
        showDraft();
    });
    return row;
}

QLayout* LayoutDialog::createFields() {
    int column = 0;
    for (const int characters : {28, 9, 10, 32})
        fields_->setColumnWidth(column++, characters * fontMetrics().averageCharWidth());

    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(fields_, 1);
    row->addWidget(editor_);

    connect(fields_, &QTreeWidget::currentItemChanged, this, &LayoutDialog::showCurrentField);
    connect(editor_, &LayoutFieldEditor::fieldEdited, this, [this](const fixed::LayoutField& field) {
        draft_.fields[currentField()] = field;
        takeEdit();
    });
    return row;
}

QLayout* LayoutDialog::createButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, const auto& action) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    add(tr("Suggest &Breaks"), [this] { suggest(); });
    add(tr("&Load a Layout…"), [this] { chooseFile(false); });

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(use_, QDialogButtonBox::AcceptRole);
    use_->setObjectName("useLayout");
    setLook(use_, Look::MainButton);
    status_->setObjectName("layoutStatus");
    row->addSpacing(8);
    row->addWidget(status_, 1);
    row->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { isSaved() ? accept() : chooseFile(true); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    return row;
}

void LayoutDialog::readLines() {
    use_->setEnabled(false);
    reading_.start(
        [spec = spec_, side = side_](const Context& context) { return fixed::readFirstLines(spec, side, context); },
        [this](const Outcome<fixed::FirstLines>& outcome) {
            const auto* first = std::get_if<fixed::FirstLines>(&outcome);
            linesFailure_ = failureOf(outcome);
            draft_.setLines(first ? first->lines : QStringList());
            skipPastHeader_ = first ? first->firstNumber : 0;
            isSuggested_ ? suggest() : showDraft();
        });
}

void LayoutDialog::suggest() {
    isSuggested_ = true;
    draft_.suggest();
    showDraft();
}

void LayoutDialog::takeEdit() {
    isSuggested_ = false;
    fileFailure_.clear();
    showDraft();
}

void LayoutDialog::chooseFile(bool isForSaving) {
    const QFileInfo table(QDir::cleanPath(spec_.path));
    const QString own = spec_.options.layout;
    const QString filter = tr("Layouts (%1)").arg("*.csv");
    if (!isForSaving) {
        askForFileToOpen(this, tr("Load a Layout"), own.isEmpty() ? table.path() : own, {filter, tr("All files (*)")},
                         [this](const QString& path) { load(path); });
        return;
    }
    const auto propose = [own, folder = table.path(), name = tr("%1-layout.csv").arg(table.completeBaseName())] {
        return own.isEmpty() ? freePath(folder, name) : own;
    };
    askForFileToSave(this, tr("Save the Layout"), propose, {filter}, [this](const QString& path) { save(path); });
}

void LayoutDialog::load(const QString& path) {
    filing_.start(
        [path, side = side_](const Context& context) {
            return fixed::readLayout({path, side, context}, context.stop);
        },
        [this, path](const Outcome<fixed::Layout>& outcome) {
            fileFailure_ = failureOf(outcome);
            if (const auto* layout = std::get_if<fixed::Layout>(&outcome)) {
                isSuggested_ = false;
                spec_.options.layout = path;
                draft_.fields = *layout;
                saved_ = draft_.namedLayout();
            }
            showDraft();
        });
}

void LayoutDialog::save(const QString& path) {
    filing_.start(
        [layout = draft_.namedLayout(), path, table = spec_](const Context& context) {
            refuseOtherFormats(path, {".csv"});
            fixed::saveLayout(layout, path, IfExists::Replace, table, *context.files);
            return path;
        },
        [this](const Outcome<QString>& outcome) {
            fileFailure_ = failureOf(outcome);
            showDraft();
            if (const auto* saved = std::get_if<QString>(&outcome)) {
                spec_.options.layout = *saved;
                emit layoutSaved(*saved);
                accept();
            }
        });
}

void LayoutDialog::showDraft() {
    const fixed::Layout layout = draft_.namedLayout();
    const auto current = static_cast<int>(currentField());
    const QSignalBlocker quiet(fields_);
    while (std::cmp_greater(fields_->topLevelItemCount(), layout.size()))
        delete fields_->takeTopLevelItem(fields_->topLevelItemCount() - 1);
    for (std::size_t field = 0; field < layout.size(); ++field) {
        const auto& [name, extent, type] = layout[field];
        QTreeWidgetItem* item = fields_->topLevelItem(static_cast<int>(field));
        item = item ? item : new QTreeWidgetItem(fields_);
        int column = 0;
        for (const QString& text : {withVisibleControls(name), QString::number(extent.start),
                                    QString::number(extent.length), layoutTypeInWords(type), draft_.exampleOf(field)})
            item->setText(column++, text);
    }
    fields_->setCurrentItem(fields_->topLevelItem(current));
    hasHeader_->setChecked(draft_.hasHeader);
    ruler_->showDraft();
    showCurrentField();
}

void LayoutDialog::showCurrentField() {
    const bool hasFields = !draft_.fields.empty();
    editor_->setEnabled(hasFields);
    if (hasFields) {
        editor_->showField(draft_.fields[currentField()], draft_.defaultName(currentField()));
        ruler_->highlightField(currentField());
        if (!ruler_->hasFocus())
            ruler_->scrollToField(currentField());
    }
    const QString obstacle = linesFailure_.isEmpty() ? editor_->problem() : linesFailure_;
    if (const QString problem = obstacle.isEmpty() ? fileFailure_ : obstacle; !problem.isEmpty())
        status_->setStatus(StatusLine::Tone::Error, problem);
    else
        status_->setStatus(StatusLine::Tone::Waiting,
                           counted(std::ssize(draft_.fields), tr("%1 field"), tr("%1 fields")));
    use_->setText(hasFields && isSaved() ? tr("&Use This Layout") : tr("&Save and Use…"));
    use_->setEnabled(hasFields && obstacle.isEmpty() && !reading_.isRunning());
}

std::size_t LayoutDialog::currentField() const {
    const int last = std::max(static_cast<int>(draft_.fields.size()) - 1, 0);
    return static_cast<std::size_t>(std::clamp(fields_->indexOfTopLevelItem(fields_->currentItem()), 0, last));
}

} // namespace interfile
