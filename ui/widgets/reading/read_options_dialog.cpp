#include "ui/widgets/reading/read_options_dialog.h"

#include "core/base/wording.h"
#include "core/formats/open_table.h"
#include "core/job/fixes.h"
#include "core/job/job.h"
#include "core/table/field_names.h"
#include "ui/document/requests.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/reading/layout_dialog.h"
#include "ui/widgets/reading/read_options_form.h"
#include "ui/widgets/table/selection_line.h"
#include "ui/widgets/table/table_contents.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>
#include <QToolButton>

#include <limits>

namespace interfile {

ReadOptionsDialog::ReadOptionsDialog(const TableSpec& spec, Side side, QWidget* parent)
    : QDialog(parent), path_(spec.path), side_(side), form_(new ReadOptionsForm(spec.options)),
      preview_(new TableContents), previewedFooter_(spec.options.footer) {
    setWindowTitle(tr("Options for %1").arg(withVisibleControls(nameOf(spec))));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    setLook(buttons->button(QDialogButtonBox::Ok), Look::MainButton);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->setHorizontalSpacing(18);
    layout->addWidget(form_, 0, 0);
    layout->addLayout(createPreview(), 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    resize(1080, 560);

    connect(form_, &ReadOptionsForm::optionsChanged, this, &ReadOptionsDialog::startPreview);
    connect(form_, &ReadOptionsForm::layoutRequested, this, &ReadOptionsDialog::editLayout);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    preview_->showTable(spec, nullptr, nullptr, TableContents::BadRows::NotDecidedHere);
    startPreview();
}

QLayout* ReadOptionsDialog::createPreview() {
    auto* facts = new ElidedLabel;
    setTextColour(facts, Colour::Muted);
    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(plainLabel(tr("Preview"), Colour::Text, Look::Heading));
    heading->addWidget(facts, 1);
    heading->addWidget(preview_->messagesToggle());
    heading->addStrut(preview_->messagesToggle()->sizeHint().height());
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(preview_, 1);
    column->addWidget(new SelectionLine, 0, Qt::AlignRight);

    connect(preview_, &TableContents::factsChanged, this, [this, facts] { facts->setText(preview_->factsInWords()); });
    connect(preview_, &TableContents::factsChanged, this, &ReadOptionsDialog::showLastRows);
    connect(preview_, &TableContents::fixChosen, this, &ReadOptionsDialog::takeFix);
    connect(preview_, &TableContents::encodingChosen, this, [this](const QString& name) {
        ReadOptions options = form_->options();
        options.encoding = name;
        form_->setOptions(options);
    });
    return column;
}

TableSpec ReadOptionsDialog::spec() const {
    return {path_, form_->options()};
}

ReadOptions ReadOptionsDialog::options() const {
    ReadOptions options = form_->options();
    if (table_) {
        const FieldIndex fields(table_->info.fields);
        std::erase_if(options.fields, [&](const FieldDeclaration& field) { return !fields.find(field.name); });
    }
    return options;
}

bool ReadOptionsDialog::answers(const Fix& fix) {
    using enum Fix::Action;
    return fix.action == ChooseEncoding || fix.action == ChooseDelimiter || fix.action == SkipLines;
}

void ReadOptionsDialog::askFor(const Fix& fix) {
    if (fix.action == Fix::Action::ChooseLayout)
        editLayout();
    else
        form_->focusOn(fix.action);
}

/// The earlier preview stays until the new one is there.
void ReadOptionsDialog::startPreview() {
    table_.reset();
    TableSpec tried = spec();
    for (FieldDeclaration& field : tried.options.fields)
        field.isOptional = true;
    opening_.start([tried, side = side_](const Context& context) { return openTable(tried, side, context); },
                   [this](const Outcome<SharedTable>& outcome) { showPreview(outcome); });
    guessing_.start([tried, side = side_](const Context& context) { return guessReading(tried, side, context); },
                    [this](const Outcome<ReadingGuesses>& outcome) {
                        if (const auto* guesses = std::get_if<ReadingGuesses>(&outcome))
                            form_->setGuesses(*guesses);
                    });
}

void ReadOptionsDialog::showPreview(const Outcome<SharedTable>& outcome) {
    if (const auto* table = std::get_if<SharedTable>(&outcome))
        table_ = *table;
    awaitsLastRows_ = false;
    preview_->showTable(spec(), table_, std::get_if<Failure>(&outcome), TableContents::BadRows::NotDecidedHere);
    awaitsLastRows_ = std::exchange(previewedFooter_, form_->options().footer) != form_->options().footer;
}

/// A change of the footer shows only at the table's end.
void ReadOptionsDialog::showLastRows() {
    if (preview_->view()->isCounting() || !std::exchange(awaitsLastRows_, false))
        return;
    QWidget* control = focusWidget();
    preview_->view()->showLastRow();
    if (control)
        control->setFocus();
}

void ReadOptionsDialog::takeFix(const Fix& fix) {
    Step step = plainStep();
    step.tables[side_] = spec();
    if (applyFix(step, fix, {side_}))
        form_->setOptions(step.tables[side_].options);
    else
        askFor(fix);
}

void ReadOptionsDialog::editLayout() {
    auto* dialog = new LayoutDialog(spec(), side_, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { form_->setOptions(dialog->options()); });
    connect(dialog, &LayoutDialog::layoutSaved, this, &ReadOptionsDialog::startPreview);
    connect(dialog, &LayoutDialog::layoutSaved, this, &ReadOptionsDialog::layoutSaved);
    dialog->open();
}

} // namespace interfile
