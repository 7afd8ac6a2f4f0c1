#include "ui/widgets/job/files_pane.h"

#include "core/base/wording.h"
#include "core/formats/server/address.h"
#include "core/job/fix_wording.h"
#include "ui/document/step_status.h"
#include "ui/widgets/common/elided_label.h"
#include "ui/widgets/common/menu_button.h"
#include "ui/widgets/expression/conversion_dialog.h"
#include "ui/widgets/job/files_model.h"

#include <QApplication>
#include <QCheckBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTableView>

namespace interfile {

namespace {

constexpr int widestMenuText = 420;
constexpr int widestColumnInCharacters = 36;
constexpr int mostCellsToMeasure = 3000;
constexpr QStringView everySheet = u"*";

/// The mark of a figure stands after it, so that it is not taken for that of the figure before.
class MarkAfterFigure final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->displayAlignment.testFlag(Qt::AlignRight))
            option->decorationPosition = QStyleOptionViewItem::Right;
    }
};

QString filesInBrief(const Findings& found) {
    if (!found.alignment.value())
        return found.awaitsTables()                       ? FilesPane::tr("Opening…")
               : found.step.tables.primary.path.isEmpty() ? FilesPane::tr("Drop files or folders here")
                                                          : QString();
    const QString files = counted(std::ssize(found.alignment.value()->comparison.files), FilesPane::tr("%1 table"),
                                  FilesPane::tr("%1 tables"));
    return found.differences().empty() ? files : FilesPane::tr("%1 · click a marked cell for its fixes").arg(files);
}

} // namespace

FilesPane::FilesPane(JobDocument* document, QWidget* parent)
    : QWidget(parent), document_(document), model_(new FilesModel(this)), facts_(new ElidedLabel),
      allSheets_(new QCheckBox(tr("All sheets"))), grid_(new QTableView) {
    setUpGrid();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 6);
    layout->setSpacing(4);
    layout->addLayout(createTitleLine());
    layout->addWidget(grid_, 1);
    connect(document, &JobDocument::findingsChanged, this, &FilesPane::showFiles);
    showFiles();
}

QLayout* FilesPane::createTitleLine() {
    setTextColour(facts_, Colour::Muted);
    facts_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    allSheets_->setObjectName("allSheets");
    allSheets_->setToolTip(tr("Take every visible sheet of each workbook, and not just its first"));
    connect(allSheets_, &QCheckBox::clicked, this, [this](bool on) {
        document_->edit(tr("Change Sheets"), [&](Step& step) {
            step.tables.primary.options.sheet = on ? everySheet.toString() : QString();
        });
    });
    auto* line = new QHBoxLayout;
    line->setSpacing(6);
    line->addWidget(plainLabel(tr("FILES"), Colour::Primary, Look::Heading));
    line->addWidget(facts_, 1);
    line->addWidget(allSheets_);
    const auto addMenu = [&](const char* picture, const QString& text, const QString& name,
                             void (FilesPane::*fill)(QMenu*)) {
        auto* button = new MenuButton(icon(picture), text, std::bind_front(fill, this));
        button->setObjectName(QString(picture) + "Tables");
        button->setAccessibleName(name);
        line->addWidget(button);
    };
    addMenu("add", tr("Add"), tr("Add tables"), &FilesPane::fillAddMenu);
    addMenu("remove", tr("Remove"), tr("Remove a file or a folder from the step"), &FilesPane::fillRemoveMenu);
    return line;
}

void FilesPane::setUpGrid() {
    const int widest = widestColumnInCharacters * fontMetrics().averageCharWidth();
    grid_->setObjectName("files");
    grid_->setAccessibleName(tr("Files by fields"));
    grid_->setModel(model_);
    grid_->setItemDelegate(new MarkAfterFigure(grid_));
    grid_->setSelectionMode(QAbstractItemView::SingleSelection);
    grid_->setTabKeyNavigation(false);
    grid_->setWordWrap(false);
    grid_->setCornerButtonEnabled(false);
    grid_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    grid_->setContextMenuPolicy(Qt::CustomContextMenu);
    grid_->horizontalHeader()->setHighlightSections(false);
    grid_->horizontalHeader()->setMaximumSectionSize(widest);
    grid_->verticalHeader()->setHighlightSections(false);
    grid_->verticalHeader()->setMaximumWidth(widest);
    grid_->verticalHeader()->setTextElideMode(Qt::ElideMiddle);
    grid_->verticalHeader()->setMinimumSectionSize(1);
    grid_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    grid_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(grid_, &QTableView::activated, this, &FilesPane::openMenuAt);
    connect(grid_, &QTableView::customContextMenuRequested, this, [this] { openMenuAt(grid_->currentIndex()); });
    connect(grid_, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.data(Qt::BackgroundRole).isValid())
            openMenuAt(index);
    });
}

void FilesPane::fillAddMenu(QMenu* menu) {
    menu->addAction(tr("&Files…"), this, &FilesPane::filesRequested);
    menu->addAction(tr("A F&older, with Any Files Added Later…"), this, &FilesPane::folderRequested);
    for (std::size_t index = 0; index < document_->currentStep(); ++index) {
        const QString text = tr("Result of %1").arg(titleOfStep(document_->job().steps[index], index));
        menu->addAction(plainButtonText(*menu, text, widestMenuText), this,
                        [this, index] { document_->gather({pathOfResult(index)}); });
    }
}

void FilesPane::fillRemoveMenu(QMenu* menu) {
    for (const QString& path : document_->step().tablePaths()) {
        const QString name = shownNameOf(path);
        menu->addAction(plainButtonText(*menu, name, widestMenuText), this,
                        [this, path, name] {
                            document_->edit(tr("Remove %1").arg(name), [&](Step& step) { removeTable(step, path); });
                        })
            ->setVisible(!path.isEmpty());
    }
}

void FilesPane::openMenuAt(const QModelIndex& index) {
    if (!index.isValid() || QApplication::activePopupWidget())
        return;
    auto* menu = new QMenu(this);
    menu->setObjectName("cellFixes");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto file = static_cast<std::size_t>(index.row());
    if (const auto field = model_->fieldAt(index.column()))
        addFieldActions(menu, file, *field);
    menu->addSeparator();
    const TableInfo& info = model_->comparison()->files[file].info;
    menu->addAction(icon("options"), tr("&Options for This File…"), this,
                    [this, name = info.place.table] { emit optionsRequested(name); })
        ->setEnabled(!stepIn(info.path) && !isServerAddress(info.path));
    menu->addAction(icon("add"), tr("A&dd a Field to All Files…"), this,
                    [this] { ConversionDialog::addField(document_, Side::Primary, this); })
        ->setObjectName("addField");
    // Its fixes are about the files as they are now.
    connect(model_, &FilesModel::modelReset, menu, &QMenu::close);
    menu->popup(grid_->viewport()->mapToGlobal(grid_->visualRect(index).bottomLeft()));
}

void FilesPane::addFieldActions(QMenu* menu, std::size_t file, std::size_t field) {
    using enum FileComparison::Cell::State;
    const FileComparison& comparison = *model_->comparison();
    const std::vector<FileComparison::Cell>& cells = comparison.files[file].cells;
    Message offer = cells[field].question.value_or(Message());
    // Any field that the first file lacks may be the missing one.
    for (std::size_t other = 0; cells[field].state == Missing && other < cells.size(); ++other) {
        const Fix pairing{Fix::Action::PairFields, comparison.fields[field].name, cells[other].field.name};
        if (cells[other].state == Same && comparison.files.front().cells[other].state == Missing &&
            std::ranges::count(offer.fixes, pairing) == 0)
            offer.fixes.push_back(pairing);
    }
    for (const Fix& fix : offer.fixes) {
        menu->addAction(plainButtonText(*menu, fixInWords(fix, {}), widestMenuText), this,
                        [this, fix, place = offer.place] { document_->applyFix(fix, place); });
    }
    if (cells[field].state != Renamed)
        return;
    menu->addAction(tr("&Keep These Fields Apart"), this, [this, name = cells[field].field.name] {
        document_->edit(tr("Remove Pair"), [&](Step& step) {
            std::erase_if(step.structure.map, [&](const NamedPair& pair) { return isSameName(pair.secondary, name); });
        });
    });
}

void FilesPane::showFiles() {
    const Findings& found = document_->findings();
    facts_->setText(filesInBrief(found));
    allSheets_->setChecked(found.step.tables.primary.options.sheet == everySheet);
    const QModelIndex current = grid_->currentIndex();
    if (!model_->setFindings(found))
        return;
    if (model_->columnCount() * static_cast<qint64>(model_->rowCount()) <= mostCellsToMeasure)
        grid_->resizeColumnsToContents();
    if (const QModelIndex question = model_->firstQuestion(); question.isValid())
        grid_->setCurrentIndex(question);
    else if (current.isValid())
        grid_->setCurrentIndex(model_->index(current.row(), 0));
}

} // namespace interfile
