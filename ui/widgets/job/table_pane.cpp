#include "ui/widgets/job/table_pane.h"

#include "core/base/wording.h"
#include "core/browse/reading_guesses.h"
#include "core/formats/server/address.h"
#include "core/job/gathering_edits.h"
#include "core/table/field_names.h"
#include "ui/document/job_document.h"
#include "ui/document/step_status.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/menu_button.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/expression/conversion_dialog.h"
#include "ui/widgets/reading/layout_dialog.h"
#include "ui/widgets/reading/read_options_dialog.h"
#include "ui/widgets/table/field_type_menu.h"
#include "ui/widgets/table/profile_dialog.h"
#include "ui/widgets/table/table_contents.h"

#include <QComboBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace interfile {
namespace {

QToolButton* createButton(const QString& text, const QIcon& picture, const QString& accessibleName) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setIcon(picture);
    button->setAccessibleName(accessibleName);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

/// How to read by itself the gathered file that messages call `name`, or else the first. It has no path if it is none
/// that has options.
TableSpec gatheredFile(const Findings& found, const QString& name) {
    TableSpec spec{{}, readingOfFile(found.step, name)};
    const QString file = name.section(" [", 0, 0);
    for (const auto& [path, status] : found.files.primary) {
        if (spec.path.isEmpty() && path != spec.options.layout && (name.isEmpty() || path.endsWith('/' + file)))
            spec.path = path;
    }
    if (spec.options.sheet == "*")
        spec.options.sheet = name.mid(file.size() + 2).chopped(name == file ? 0 : 1);
    return spec;
}

} // namespace

TablePane::TablePane(JobDocument* document, Side side, QWidget* parent)
    : QWidget(parent), document_(document), side_(side), contents_(new TableContents),
      role_(plainLabel({}, colourOf(side), Look::Heading)), name_(new ElidedLabel(Qt::ElideMiddle)),
      sheets_(new QComboBox), facts_(new ElidedLabel), position_(plainLabel({}, Colour::Muted)),
      profile_(createButton(tr("Profile"), icon("profile"),
                            side == Side::Primary ? tr("Profile of the primary") : tr("Profile of the secondary"))),
      options_(createButton(tr("Options"), icon("options"),
                            side == Side::Primary ? tr("Options of the primary") : tr("Options of the secondary"))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 6);
    layout->setSpacing(4);
    layout->addLayout(createTitleLine());
    layout->addWidget(contents_, 1);
    setFocusProxy(contents_);

    connect(document, &JobDocument::tableChanged, this, &TablePane::showTable);
    connect(document, &JobDocument::jobChanged, this, &TablePane::showTable);
    connect(document, &JobDocument::fixNeedsChoice, this, &TablePane::askFor);
    connect(view(), &TableView::positionChanged, this, [this] { position_->setText(view()->positionInWords()); });
    connect(view(), &TableView::fieldMenuOpening, this, &TablePane::addFieldActions);
    connect(contents_, &TableContents::factsChanged, this, [this] {
        facts_->setText(contents_->factsInWords());
        facts_->setToolTip(plainToolTip(facts_->text()));
    });
    connect(contents_, &TableContents::fixChosen, this, [this](const Fix& fix, const Place& place) {
        document_->applyFix(fix, {side_, place.table});
    });
    connect(contents_, &TableContents::encodingChosen, this, [this](const QString& name, const Place& place) {
        document_->applyFix({Fix::Action::ChooseEncoding, {}, name}, {side_, place.table});
    });
    showTable();
}

QLayout* TablePane::createTitleLine() {
    const bool isPrimary = side_ == Side::Primary;
    open_ = createButton(tr("Open"), icon("open"), isPrimary ? tr("Open the primary") : tr("Open the secondary"));
    server_ = createButton(tr("Server"), icon("server"),
                           isPrimary ? tr("Open the primary on a server") : tr("Open the secondary on a server"));
    server_->setToolTip(tr("Open a table or a query on a database server"));
    results_ = new MenuButton(icon("table"), tr("Step"), std::bind_front(&TablePane::listResults, this));
    results_->setObjectName(isPrimary ? "primaryFromStep" : "secondaryFromStep");
    results_->setToolTip(tr("Take the result of an earlier step"));
    results_->setAccessibleName(isPrimary ? tr("Take an earlier result as the primary")
                                          : tr("Take an earlier result as the secondary"));
    append_ = createButton(tr("Append its files"), icon("add"), tr("Append the folder's files"));
    append_->setObjectName("appendFolder");
    append_->setToolTip(tr("Adds a step that appends the files, although they differ"));
    setLook(name_, Look::Heading);
    setTextColour(facts_, Colour::Muted);
    facts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    sheets_->setObjectName("paneSheet");
    sheets_->setAccessibleName(isPrimary ? tr("Sheet of the primary") : tr("Sheet of the secondary"));
    sheets_->setToolTip(tr("The sheet that is read"));
    sheets_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    sheets_->setMaximumWidth(24 * fontMetrics().averageCharWidth());
    profile_->setToolTip(tr("What each field holds, over the whole table"));
    options_->setToolTip(tr("Separator or fixed width, encoding, sheet, header, footer, and your answers"));

    auto* line = new QHBoxLayout;
    line->setSpacing(6);
    line->addWidget(role_);
    line->addWidget(name_);
    line->addWidget(sheets_);
    line->addWidget(facts_, 1);
    line->addWidget(position_);
    for (QToolButton* button : {contents_->messagesToggle(), append_, open_, server_, results_, profile_, options_})
        line->addWidget(button);

    connect(sheets_, &QComboBox::textActivated, this, [this](const QString& sheet) {
        const SharedTable table = document_->table(side_);
        if (!table || sheet != table->info.dialect.sheet.value)
            setOptions(tr("Change Sheet"), forSheet(spec().options, sheet));
    });
    connect(append_, &QToolButton::clicked, this, [this] { document_->gather({spec().path}, side_); });
    connect(open_, &QToolButton::clicked, this, &TablePane::openRequested);
    connect(server_, &QToolButton::clicked, this, &TablePane::serverRequested);
    connect(profile_, &QToolButton::clicked, this, [this] { showProfile(); });
    connect(options_, &QToolButton::clicked, this, &TablePane::editOptions);
    return line;
}

TableView* TablePane::view() const {
    return contents_->view();
}

const TableSpec& TablePane::spec() const {
    return document_->step().tables[side_];
}

void TablePane::showLine(qint64 line) {
    contents_->view()->showLine(line);
}

/// Null for a side without a file, or while its options are being edited already.
template <typename Dialog>
Dialog* TablePane::openOptionsIn(const QString& file) {
    const bool gathers = document_->step().gathers();
    const TableSpec read = gathers ? gatheredFile(document_->findings(), file) : spec();
    if (read.path.isEmpty() || stepIn(read.path) || (optionsDialog_ && optionsDialog_->isVisible()))
        return nullptr;
    auto* dialog = new Dialog(read, side_, this);
    optionsDialog_ = dialog;
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (gathers && file.isEmpty())
        dialog->setWindowTitle(tr("Options for All Files, Shown on %1").arg(withVisibleControls(nameOf(read))));
    connect(dialog, &QDialog::accepted, this, [this, dialog, gathers, file, sheet = read.options.sheet] {
        ReadOptions options = dialog->options();
        if (gathers) {
            // The dialog knows one sheet and the fields of one file.
            options.fields = spec().options.fields;
            options.sheet = options.sheet == sheet ? readingOfFile(document_->step(), file).sheet : options.sheet;
        }
        if (gathers && !file.isEmpty())
            document_->edit(tr("Change Options of %1").arg(file),
                            [&](Step& step) { setReadingOfFile(step, file, options); });
        else
            setOptions(tr("Change Table Options"), options);
    });
    connect(dialog, &Dialog::layoutSaved, this, [this](const QString& path) {
        const PerSide<TableSpec>& tables = document_->step().tables;
        if (path == tables.primary.options.layout || path == tables.secondary.options.layout)
            document_->reload();
    });
    dialog->open();
    return dialog;
}

void TablePane::editOptions() {
    if (isServerAddress(spec().path))
        emit serverRequested();
    else
        openOptionsIn<ReadOptionsDialog>();
}

void TablePane::editOptionsOf(const QString& file) {
    openOptionsIn<ReadOptionsDialog>(file);
}

void TablePane::editLayout() {
    openOptionsIn<LayoutDialog>();
}

void TablePane::showProfile(const QString& field) {
    if (!document_->table(side_))
        return;
    auto* dialog = findChild<ProfileDialog*>();
    if (!dialog) {
        dialog = new ProfileDialog(document_, side_, this);
        connect(dialog, &ProfileDialog::lineChosen, this, &TablePane::showLine);
    }
    dialog->show();
    dialog->showField(field);
    dialog->activateWindow();
}

void TablePane::askFor(const Fix& fix, const Place& place) {
    if (place.side.value_or(Side::Primary) != side_)
        return;
    if (fix.action == Fix::Action::ChooseLayout) {
        editLayout();
    } else if (ReadOptionsDialog::answers(fix)) {
        if (auto* dialog = openOptionsIn<ReadOptionsDialog>(place.table))
            dialog->askFor(fix);
    }
}

void TablePane::setOptions(const QString& undoText, const ReadOptions& options) {
    document_->edit(undoText, [&](Step& step) { step.tables[side_].options = options; });
}

void TablePane::addFieldActions(QMenu* menu, const Field& field) {
    menu->addAction(icon("profile"), tr("&Profile…"), this, [this, name = field.name] { showProfile(name); });
    menu->addAction(icon("add"), tr("A&dd a Field…"), this,
                    [this] { ConversionDialog::addField(document_, side_, this); })
        ->setObjectName("addField");
    // A computed field is in no file, and has the type of its expression.
    const SharedTable opened = document_->opened(side_);
    if (!opened || !FieldIndex(opened->info.fields).find(field.name))
        return;
    menu->addSeparator();
    addFieldTypeActions(menu, field, document_, side_);
}

void TablePane::showTable() {
    using enum TableContents::BadRows;
    const Findings& found = document_->findings();
    const Failure* failure = found.opening[side_].failure();
    const bool gathers = found.step.gathers();
    showTitle();
    contents_->setNamesFiles(gathers);
    TableSpec read = spec();
    if (const TableSpec file =
            gathers && failure ? gatheredFile(found, failure->messages().front().place.table) : TableSpec();
        !file.path.isEmpty())
        read = file;
    contents_->showTable(read, found.shown[side_], failure ? failure : found.alignment.failure(),
                         document_->step().rejectsPath.isEmpty() ? Stop : SetAside);
    showSheets();
    view()->setKey(document_->step().key, side_);
}

void TablePane::showTitle() {
    const Findings& found = document_->findings();
    const bool gathers = found.step.gathers();
    role_->setText(gathers ? tr("ALL ROWS") : found.step.titleOf(side_).toUpper());
    name_->setText(withVisibleControls(nameOf(spec())));
    name_->setToolTip(plainToolTip(spec().path));
    for (QWidget* widget : std::initializer_list<QWidget*>{name_, open_, server_})
        widget->setHidden(gathers);
    append_->setVisible(!gathers && found.opening[side_].failure() && found.isFolder(side_));
    results_->setVisible(!gathers && document_->currentStep() > 0);
    options_->setEnabled(gathers ? !found.files[side_].empty() : !spec().path.isEmpty() && !stepIn(spec().path));
    profile_->setEnabled(found.shown[side_] != nullptr);
}

void TablePane::listResults(QMenu* menu) {
    constexpr int widestText = 420;
    for (std::size_t index = 0; index < document_->currentStep(); ++index) {
        const QString text = tr("Result of %1").arg(titleOfStep(document_->job().steps[index], index));
        QAction* action = menu->addAction(plainButtonText(*menu, text, widestText), this,
                                          [this, index] { document_->openFile(side_, pathOfResult(index)); });
        action->setCheckable(true);
        action->setChecked(spec().path == pathOfResult(index));
        action->setEnabled(!action->isChecked());
    }
}

/// The list outlasts a sheet that does not open, so that there is a way back from it.
void TablePane::showSheets() {
    const SharedTable table = document_->table(side_);
    if (table || workbook_ != spec().path) {
        workbook_ = spec().path;
        sheets_->clear();
        sheets_->addItems(table ? table->info.sheets : QStringList());
    }
    sheets_->setCurrentText(table ? table->info.dialect.sheet.value : spec().options.sheet);
    sheets_->setVisible(sheets_->count() > 1 && !document_->step().gathers());
}

} // namespace interfile
