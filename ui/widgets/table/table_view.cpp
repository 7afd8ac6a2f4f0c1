#include "ui/widgets/table/table_view.h"

#include "core/base/wording.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/table/field_header.h"
#include "ui/widgets/table/row_grid.h"
#include "ui/widgets/table/seek_bar.h"
#include "ui/widgets/table/view_bar.h"
#include "ui/widgets/table/view_editor.h"

#include <QApplication>
#include <QGridLayout>
#include <QKeyEvent>
#include <QMetaMethod>
#include <QScrollBar>
#include <QToolTip>

namespace interfile {
namespace {

bool isGood(const QModelIndex& cell) {
    return cell.data(RowWindowModel::StateRole) == QVariant::fromValue(RowWindowModel::RowState::Good);
}

constexpr qint64 pastEveryLine = std::numeric_limits<qint64>::max();

struct RowNearLine {
    std::int64_t row = 0;
    std::int64_t line = 0;
};

std::optional<RowNearLine> rowNearLine(const RowIndex& index, std::int64_t line, const std::stop_token& stop) {
    const std::optional<std::int64_t> row = index.rowAtLine(line, stop);
    if (!row)
        return std::nullopt;
    return RowNearLine{*row, index.readBlock(index.blockOfRow(*row), stop).line(*row)};
}

} // namespace

TableView::TableView(QWidget* parent)
    : QWidget(parent), rows_(new RowWindowModel(this)), grid_(new RowGrid(rows_)), seekBar_(new SeekBar),
      viewBar_(new ViewBar(rows_, this)), editor_(new ViewEditor(rows_, this)) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(grid_, 0, 0);
    layout->addWidget(grid_->tableScrollBar(), 0, 1);
    // Above the grid, it would move the header away between two clicks.
    layout->addWidget(viewBar_, 1, 0, 1, 2);
    layout->addWidget(seekBar_, 2, 0, 1, 2);
    setTabOrder(grid_, viewBar_);
    setFocusProxy(grid_);
    grid_->setContextMenuPolicy(Qt::CustomContextMenu);

    connect(rows_, &RowWindowModel::countChanged, this, &TableView::resumeGoing);
    connect(rows_, &RowWindowModel::countChanged, this, &TableView::countChanged);
    connect(rows_, &RowWindowModel::dataChanged, this, &TableView::positionChanged);
    connect(rows_, &RowWindowModel::modelReset, this, &TableView::positionChanged);
    connect(grid_, &RowGrid::currentCellChanged, this, &TableView::positionChanged);
    connect(grid_, &QWidget::customContextMenuRequested, this, &TableView::openCellMenu);
    connect(grid_, &RowGrid::selectedCellsChanged, this, &TableView::selectionChanged);
    connect(grid_, &RowGrid::clicked, this, &TableView::activateRow);
    connect(rows_, &RowWindowModel::rearranging, this, &TableView::stopSeeking);
    connect(grid_->fieldHeader(), &FieldHeader::menuRequested, this, &TableView::openFieldMenu);
    // Two quick clicks reach Qt as a click and a double click.
    for (const auto click : {&QHeaderView::sectionClicked, &QHeaderView::sectionDoubleClicked})
        connect(grid_->fieldHeader(), click, this, &TableView::sortByHeader);
    connect(&copying_, &SelectionCopy::failed, this, &TableView::tell);
    connect(seekBar_, &SeekBar::findRequested, this, &TableView::findText);
    connect(seekBar_, &SeekBar::rowRequested, this, [this](qint64 row) { seekRow(row - 1); });
    connect(seekBar_, &SeekBar::dismissed, this, [this] {
        stopSeeking();
        grid_->setFocus();
        seekBar_->hide();
    });
}

void TableView::setTable(SharedTable table) {
    stopSeeking();
    grid_->setAccessibleName(table ? tr("Rows of %1").arg(table->info.place.table) : QString());
    rows_->setTable(std::move(table));
}

void TableView::setKey(const std::vector<KeyPart>& key, Side side) {
    QStringList names;
    for (const KeyPart& part : key)
        names.append(part.field[side]);
    rows_->setKeyFields(names);
}

void TableView::revealField(std::size_t field) {
    grid_->scrollTo(rows_->index(std::max(grid_->rowAt(0), 0), static_cast<int>(field)));
}

QString TableView::positionInWords() const {
    const QModelIndex cell = grid_->currentIndex();
    const auto line = cell.isValid() ? rows_->lineOf(cell.row()) : std::nullopt;
    const auto position = line ? rows_->positionOf(cell.row()) : std::nullopt;
    return line && position ? tr("Row %1, line %2").arg(grouped(*position + 1), grouped(*line)) : QString();
}

std::vector<CellRun> TableView::selectedCells() const {
    return grid_->selectedCells();
}

QString TableView::cellInWords() const {
    const QModelIndex cell = grid_->currentIndex();
    if (!cell.isValid())
        return {};
    QStringList words;
    for (int column = 0; column < rows_->columnCount(); ++column) {
        if (const QModelIndex part = cell.siblingAtColumn(column); part.data(RowWindowModel::KeyPartRole).toInt() > 0)
            words << part.data().toString();
    }
    if (!cell.data(RowWindowModel::IsAddedRole).toBool())
        words << rows_->headerData(cell.column(), Qt::Horizontal).toString();
    return withVisibleControls(words.join(", "));
}

QString TableView::changeInWords() const {
    return grid_->currentIndex().data(Qt::AccessibleDescriptionRole).toString();
}

void TableView::showLine(qint64 line) {
    if (rows_->rowIndex() && rows_->rowIndex()->table().files.size() > 1)
        tell(tr("Lines are counted in each of the folder's files. Look for line %1 in the file that the message names.")
                 .arg(grouped(line)));
    else
        seekLine(line);
}

void TableView::showLastRow() {
    seekLine(pastEveryLine);
}

void TableView::seekLine(qint64 line) {
    stopSeeking();
    if (!rows_->table())
        return;
    grid_->setFocus();
    if (rows_->rowIndex()->isArranged()) {
        seekInView([line](const RowBlock& block, std::int64_t row) { return block.line(row) == line; },
                   tr("That line is not in this view. Clear the view to see all rows."));
        return;
    }
    seeking_.start(
        [index = rows_->rowIndex(), line](const Context& context) { return rowNearLine(*index, line, context.stop); },
        [this, line](const Outcome<std::optional<RowNearLine>>& outcome) {
            if (const auto* failure = std::get_if<Failure>(&outcome))
                tell(failure->messages().front().located());
            const auto* found = std::get_if<0>(&outcome);
            if (!found || !*found)
                return;
            goTo({{(*found)->row}, true});
            if ((*found)->line != line && line != pastEveryLine)
                tell(tr("No row of the table starts on line %1. The nearest is selected.").arg(grouped(line)));
        });
}

void TableView::find() {
    seekBar_->ask(SeekBar::Purpose::Find);
}

void TableView::findAgain(bool goesBack) {
    seekBar_->findAgain(goesBack);
}

void TableView::showNextChange(bool goesBack) {
    if (!rows_->changes())
        return;
    grid_->setFocus();
    seek(
        [changes = *rows_->changes(), from = grid_->currentCell(), goesBack](const RowIndex& index,
                                                                             const std::stop_token& stop) {
            if (index.isArranged())
                return (goesBack ? findCellBefore : findCell)(index, changes.finder(stop), from, stop);
            return goesBack ? changes.before(from, stop) : changes.after(from, stop);
        },
        tr("None of these rows has a change."));
}

void TableView::goToRow() {
    seekBar_->ask(SeekBar::Purpose::GoToRow);
}

void TableView::seekRow(qint64 position) {
    if (rows_->table() && rows_->rowIndex()->isArranged())
        seekInView([position](const RowBlock& block, std::int64_t row) { return block.position(row) == position; },
                   tr("Row %1 is not in this view.").arg(grouped(position + 1)));
    else
        goTo({{position}, true});
}

void TableView::seekInView(const RowCondition& isSought, const QString& otherwise) {
    seek([finder = rowsWhere(isSought)](const RowIndex& index,
                                        const std::stop_token& stop) { return findCell(index, finder, {}, stop); },
         otherwise, true);
}

void TableView::findText(const QString& text, bool goesBack) {
    std::vector<std::size_t> fields = rows_->view().shownFields();
    std::ranges::sort(fields);
    const QString nothing = rows_->failure()          ? tr("%1 is not in the rows that could be read.")
                            : rows_->view().isPlain() ? tr("No cell holds %1.")
                                                      : tr("No cell of this view holds %1.");
    seek([finder = cellsHolding(text, fields), from = grid_->currentCell(),
          search = goesBack ? findCellBefore : findCell](
             const RowIndex& index, const std::stop_token& stop) { return search(index, finder, from, stop); },
         nothing.arg(quoted(text)));
}

void TableView::seek(std::function<std::optional<CellPosition>(const RowIndex&, const std::stop_token&)> search,
                     const QString& otherwise, bool selectsRow) {
    stopSeeking();
    if (!rows_->table())
        return;
    seekBar_->report(tr("Searching…"));
    seeking_.start([index = rows_->rowIndex(),
                    search = std::move(search)](const Context& context) { return search(*index, context.stop); },
                   [this, otherwise, selectsRow](const Outcome<std::optional<CellPosition>>& outcome) {
                       const auto* failure = std::get_if<Failure>(&outcome);
                       const QString report = failure ? failure->messages().front().located() : otherwise;
                       if (const auto* cell = std::get_if<0>(&outcome); cell && *cell)
                           goTo({**cell, selectsRow});
                       else if (seekBar_->isVisible())
                           seekBar_->report(report);
                       else
                           tell(report);
                   });
}

void TableView::goTo(Destination destination) {
    seeking_.abandon();
    destination_ = destination;
    resumeGoing();
}

void TableView::resumeGoing() {
    if (!destination_)
        return;
    const auto [cell, selectsRow] = *destination_;
    if (cell.row < rows_->viewedRows()) {
        stopSeeking();
        grid_->showCell(cell);
        if (selectsRow)
            grid_->selectionModel()->select(grid_->currentIndex(),
                                            QItemSelectionModel::Select | QItemSelectionModel::Rows);
    } else if (rows_->hasMoreRows()) {
        seekBar_->report(tr("Counting up to that row…"));
    } else {
        stopSeeking();
        seekBar_->report(tr("The table has only %1.").arg(countedRows(rowCount())));
    }
}

void TableView::stopSeeking() {
    seeking_.abandon();
    destination_.reset();
    seekBar_->report({});
}

void TableView::copy() {
    copying_.start(*rows_, grid_->selectedCells());
}

void TableView::tell(const QString& text) {
    QToolTip::showText(grid_->mapToGlobal(grid_->rect().center()), plainToolTip(text), grid_);
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy))
        copy();
    else if (event->matches(QKeySequence::Find))
        find();
    else if (event->key() == Qt::Key_F3)
        findAgain(event->modifiers().testFlag(Qt::ShiftModifier));
    else if (event->keyCombination() == (Qt::CTRL | Qt::Key_G))
        goToRow();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        event->setAccepted(activateRow(grid_->currentIndex()));
    else if (!takeFieldKey(*event))
        QWidget::keyPressEvent(event);
}

bool TableView::activateRow(const QModelIndex& cell) {
    if (!isGood(cell) || !isSignalConnected(QMetaMethod::fromSignal(&TableView::rowActivated)))
        return false;
    QStringList cells;
    for (int column = 0; column < rows_->columnCount(); ++column)
        cells << cell.siblingAtColumn(column).data().toString();
    emit rowActivated(cells);
    return true;
}

/// The header takes no focus, so these keys act on the field of the current cell.
bool TableView::takeFieldKey(const QKeyEvent& event) {
    if (!rows_->table())
        return false;
    const std::size_t field = grid_->currentCell().value_or(CellPosition{0, rows_->view().shownFields().front()}).field;
    const bool hasAlt = event.modifiers().testFlag(Qt::AltModifier);
    if (hasAlt && event.key() == Qt::Key_Down)
        openFieldMenu(static_cast<int>(field));
    else if (hasAlt && (event.key() == Qt::Key_Left || event.key() == Qt::Key_Right))
        editor_->move(field, event.key() == Qt::Key_Left);
    else if (event.key() == Qt::Key_F2)
        editor_->askForName(field);
    else
        return false;
    return true;
}

void TableView::sortByHeader(int column) {
    if (column < 0)
        return;
    const Qt::KeyboardModifiers keys = QApplication::keyboardModifiers();
    grid_->setFocus();
    grid_->selectField(column);
    if (!keys.testFlag(Qt::ControlModifier))
        editor_->cycleOrder(static_cast<std::size_t>(column), keys.testFlag(Qt::ShiftModifier));
}

/// Its entries are about the table of this moment.
QMenu* TableView::createMenu() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(rows_, &RowWindowModel::modelAboutToBeReset, menu, &QMenu::close);
    return menu;
}

void TableView::openCellMenu(const QPoint& point) {
    QMenu* menu = createMenu();
    menu->addAction(icon("copy"), tr("&Copy"), this, &TableView::copy)->setEnabled(!selectedCells().empty());
    menu->addAction(icon("find"), tr("F&ind…"), this, &TableView::find);
    menu->addAction(tr("&Go to Row…"), this, &TableView::goToRow);
    if (const QModelIndex cell = grid_->currentIndex(); cell.isValid()) {
        const auto field = static_cast<std::size_t>(cell.column());
        menu->addSeparator();
        editor_->addSortActions(menu, field);
        editor_->addFilterActions(menu, field, isGood(cell) ? std::optional(cell.data().toString()) : std::nullopt);
        menu->addSeparator();
        emit fieldMenuOpening(menu, rows_->fieldAt(cell.column()));
    }
    menu->popup(grid_->viewport()->mapToGlobal(point));
}

void TableView::openFieldMenu(int column) {
    const auto field = static_cast<std::size_t>(column);
    QMenu* menu = createMenu();
    editor_->addSortActions(menu, field);
    editor_->addFilterActions(menu, field, {});
    menu->addSeparator();
    menu->addAction(tr("Sele&ct and Sum\tCtrl+Space"), this,
                    [this, column] {
                        grid_->setFocus();
                        grid_->selectField(column);
                    })
        ->setObjectName("selectField");
    editor_->addLayoutActions(menu, field);
    menu->addAction(tr("Fi&t Width"), this, [this, column] { grid_->resizeColumnToContents(column); });
    menu->addSeparator();
    emit fieldMenuOpening(menu, rows_->fieldAt(column));
    const FieldHeader* header = grid_->fieldHeader();
    menu->popup(header->mapToGlobal(QPoint(std::max(header->sectionViewportPosition(column), 0), header->height())));
}

} // namespace interfile
