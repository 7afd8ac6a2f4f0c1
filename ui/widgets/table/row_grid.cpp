#include "ui/widgets/table/row_grid.h"

#include "core/base/wording.h"
#include "ui/widgets/table/cell_delegate.h"
#include "ui/widgets/table/field_header.h"

#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace interfile {
namespace {

/// A scroll bar counts in `int`, so in a longer table each of its steps is several rows.
constexpr qint64 mostScrollSteps = 1'000'000'000;
constexpr int widestFittedColumn = 320;
/// Fitting reads cells, so columns beyond these are only as wide as their headers.
constexpr int mostFittedColumns = 100;

} // namespace

RowGrid::RowGrid(RowWindowModel* rows, QWidget* parent)
    : QTableView(parent), rows_(rows), header_(new FieldHeader(rows, this)),
      tableBar_(new QScrollBar(Qt::Vertical, this)), selection_(rows) {
    setHorizontalHeader(header_);
    setItemDelegate(new CellDelegate(this));
    QTableView::setModel(rows);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setShowGrid(false); // The delegate draws the lines, and spares the text of a bad row.
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollMode(ScrollPerItem);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    verticalHeader()->setHighlightSections(false);
    header_->setResizeContentsPrecision(100);

    // Qt would select a column in the window alone.
    disconnect(header_, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(header_, &QHeaderView::sectionEntered, this, nullptr);
    connect(header_, &QHeaderView::sectionMoved, this, &RowGrid::takeLayout);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &RowGrid::followOwnScrollBar);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &RowGrid::updateTableScrollBar);
    connect(tableBar_, &QScrollBar::valueChanged, this, [this](int step) {
        if (!isScrolling_)
            setTopRow(step * rowsPerStep());
    });
    connectModel();
}

void RowGrid::connectModel() {
    connect(rows_, &RowWindowModel::countChanged, this, &RowGrid::updateTableScrollBar);
    connect(rows_, &RowWindowModel::countChanged, this, &RowGrid::fitRowNumbers);
    connect(rows_, &RowWindowModel::viewChanged, this, &RowGrid::followLayout);
    connect(rows_, &RowWindowModel::rearranging, this, [this] { isSelecting_ = true; });
    connect(rows_, &RowWindowModel::rearranged, this, &RowGrid::startAtTop);
    connect(rows_, &RowWindowModel::rowsInserted, this, [this] {
        if (!selection_.isEmpty() && !isSelecting_)
            showSelection(currentIndex());
    });
    connect(rows_, &RowWindowModel::modelAboutToBeReset, this, [this] { selection_ = GridSelection(rows_); });
    connect(rows_, &RowWindowModel::modelReset, this, [this] {
        columnsAreFitted_ = false;
        widenForHeaders();
    });
    connect(rows_, &RowWindowModel::dataChanged, this, &RowGrid::fitColumnsOnce);
    connect(rows_, &RowWindowModel::headerDataChanged, this, [this](Qt::Orientation orientation) {
        if (orientation == Qt::Horizontal)
            widenForHeaders();
    });
}

qint64 RowGrid::topRow() const {
    return rows_->firstRow() + verticalScrollBar()->value();
}

int RowGrid::pageRows() const {
    return std::max(1, viewport()->height() / verticalHeader()->defaultSectionSize());
}

qint64 RowGrid::rowsPerStep() const {
    return rows_->viewedRows() / mostScrollSteps + 1;
}

std::optional<CellPosition> RowGrid::currentCell() const {
    const QModelIndex current = currentIndex();
    if (!current.isValid())
        return {};
    return CellPosition{rows_->firstRow() + current.row(), static_cast<std::size_t>(current.column())};
}

/// Invalid outside the window.
QModelIndex RowGrid::indexOf(CellPosition cell) const {
    const qint64 row = cell.row - rows_->firstRow();
    return row >= 0 && row < rows_->rowCount() ? rows_->index(static_cast<int>(row), static_cast<int>(cell.field))
                                               : QModelIndex();
}

void RowGrid::showCell(CellPosition cell) {
    if (rows_->view().fields[cell.field].isHidden)
        cell.field = rows_->view().shownFields().front();
    selection_.anchor = cell;
    extendTo(cell);
}

void RowGrid::extendTo(CellPosition cell) {
    scrollToRow(cell.row);
    selection_.selectTo(cell);
    showSelection(indexOf(cell));
    scrollTo(currentIndex());
    emit selectedCellsChanged();
}

void RowGrid::scrollToRow(qint64 row) {
    // New rows do not lengthen the scroll bar until they are laid out.
    updateGeometries();
    if (row < topRow() || row >= topRow() + pageRows())
        setTopRow(row - pageRows() / 2);
}

void RowGrid::selectField(int column) {
    const auto field = static_cast<std::size_t>(column);
    selection_.anchor = {
        std::clamp<qint64>(currentCell().value_or(CellPosition()).row, topRow(), topRow() + pageRows()), field};
    selection_.selectWhole(field, field);
    showSelection(indexOf(selection_.anchor));
    emit selectedCellsChanged();
}

void RowGrid::selectAll() {
    if (rows_->columnCount() == 0)
        return;
    selection_.selectWhole(0, static_cast<std::size_t>(rows_->columnCount() - 1));
    showSelection(currentIndex());
    emit selectedCellsChanged();
}

void RowGrid::showSelection(const QModelIndex& current) {
    const QScopedValueRollback selecting(isSelecting_, true);
    const qint64 first = rows_->firstRow();
    const CellPosition anchor = selection_.anchor;
    setAutoScroll(false);
    // This is the only way to tell Qt where Shift extends from.
    setCurrentIndex(
        indexOf({std::max(first, std::min<qint64>(anchor.row, first + rows_->rowCount() - 1)), anchor.field}));
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
    selectionModel()->select(selection_.inWindow(), QItemSelectionModel::ClearAndSelect);
    setAutoScroll(true);
}

QItemSelectionModel::SelectionFlags RowGrid::selectionCommand(const QModelIndex& index, const QEvent* event) const {
    if (isSelecting_)
        return QItemSelectionModel::NoUpdate;
    const QItemSelectionModel::SelectionFlags command = QTableView::selectionCommand(index, event);
    const bool startsRange = !command.testFlag(QItemSelectionModel::Current) && index.isValid() &&
                             (!event || event->type() != QEvent::MouseButtonRelease);
    if (startsRange)
        selection_.anchor = {rows_->firstRow() + index.row(), static_cast<std::size_t>(index.column())};
    return command;
}

void RowGrid::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QTableView::selectionChanged(selected, deselected);
    if (isSelecting_)
        return;
    selection_.take(selectionModel()->selection());
    emit selectedCellsChanged();
}

void RowGrid::setTopRow(qint64 row) {
    {
        const QScopedValueRollback scrolling(isScrolling_, true);
        moveWindowAround(row);
        verticalScrollBar()->setValue(static_cast<int>(row - rows_->firstRow()));
    }
    updateTableScrollBar();
}

void RowGrid::moveWindowAround(qint64 row) {
    const qint64 first = rows_->firstRow();
    const int size = rows_->rowCount();
    if (row >= first + size / 8 && row + pageRows() <= first + size - size / 8)
        return;
    const std::optional<CellPosition> current = currentCell();
    rows_->moveWindow(row - size / 2);
    if (rows_->firstRow() != first)
        showSelection(current ? indexOf(*current) : QModelIndex());
}

void RowGrid::startAtTop() {
    isSelecting_ = false;
    const bool hadCell = !selection_.isEmpty();
    selection_.anchor.row = 0;
    selection_.keepWholeFields();
    if (hadCell && selection_.isEmpty() && rows_->rowCount() > 0)
        selection_.selectTo(selection_.anchor);
    setTopRow(0);
    showSelection(hadCell ? indexOf(selection_.anchor) : QModelIndex());
    emit selectedCellsChanged();
}

void RowGrid::followOwnScrollBar() {
    if (isScrolling_)
        return;
    updateTableScrollBar();
    // The key or click that scrolled may still be at work with the window's present row numbers.
    QTimer::singleShot(0, this, [this] { setTopRow(topRow()); });
}

void RowGrid::updateTableScrollBar() {
    const QScopedValueRollback scrolling(isScrolling_, true);
    const qint64 lastTop = rows_->viewedRows() - rows_->rowCount() + verticalScrollBar()->maximum();
    const qint64 step = rowsPerStep();
    tableBar_->setRange(0, static_cast<int>((lastTop + step - 1) / step));
    tableBar_->setPageStep(pageRows());
    tableBar_->setValue(static_cast<int>(topRow() / step));
    tableBar_->setVisible(lastTop > 0);
}

/// The cell at an edge of the whole view that Ctrl and the key lead to, as in a spreadsheet.
std::optional<CellPosition> RowGrid::edgeFor(const QKeyEvent& event) const {
    if (rows_->viewedRows() == 0 || !event.modifiers().testFlag(Qt::ControlModifier))
        return {};
    const std::vector<std::size_t> fields = rows_->view().shownFields();
    const CellPosition from = currentCell().value_or(selection_.anchor);
    const qint64 lastRow = rows_->viewedRows() - 1;
    const std::map<int, CellPosition> edges{{Qt::Key_Home, {0, fields.front()}},
                                            {Qt::Key_End, {lastRow, fields.back()}},
                                            {Qt::Key_Up, {0, from.field}},
                                            {Qt::Key_Down, {lastRow, from.field}},
                                            {Qt::Key_Left, {from.row, fields.front()}},
                                            {Qt::Key_Right, {from.row, fields.back()}}};
    return edges.contains(event.key()) ? std::optional(edges.at(event.key())) : std::nullopt;
}

void RowGrid::keyPressEvent(QKeyEvent* event) {
    const std::optional<CellPosition> edge = edgeFor(*event);
    if (edge && event->modifiers().testFlag(Qt::ShiftModifier))
        extendTo(*edge);
    else if (edge)
        showCell(*edge);
    else if (event->keyCombination() == (Qt::CTRL | Qt::Key_Space) && currentIndex().isValid())
        selectField(currentIndex().column());
    else if (event->matches(QKeySequence::SelectAll))
        selectAll();
    else if (event->matches(QKeySequence::Copy) || event->modifiers().testFlag(Qt::AltModifier) ||
             event->key() == Qt::Key_F2 || (!event->text().isEmpty() && event->text().front().isLetterOrNumber()))
        event->ignore(); // These are the owner's. Qt's own copying and searching know only the cells that are fetched.
    else
        QTableView::keyPressEvent(event);
}

void RowGrid::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    emit currentCellChanged();
}

void RowGrid::followLayout() {
    const QScopedValueRollback moving(isMovingColumns_, true);
    const View& view = rows_->view();
    for (int place = 0; place < rows_->columnCount(); ++place) {
        const std::size_t field = view.layout[static_cast<std::size_t>(place)];
        header_->moveSection(header_->visualIndex(static_cast<int>(field)), place);
        header_->setSectionHidden(static_cast<int>(field), view.fields[field].isHidden);
    }
    if (const auto current = currentCell(); current && view.fields[current->field].isHidden)
        showCell(*current);
    emit selectedCellsChanged();
}

void RowGrid::takeLayout() {
    if (isMovingColumns_)
        return;
    View view = rows_->view();
    for (int place = 0; std::size_t & field : view.layout)
        field = static_cast<std::size_t>(header_->logicalIndex(place++));
    rows_->setView(view);
}

void RowGrid::fitRowNumbers() {
    const auto mostRows = std::max<qint64>({rows_->tally().rows, rows_->viewedRows(), 100});
    const int width = fontMetrics().horizontalAdvance((rows_->changes() ? "+ " : "") + grouped(mostRows)) + 22;
    if (width == verticalHeader()->minimumWidth())
        return;
    verticalHeader()->setFixedWidth(width);
    updateGeometries();
}

void RowGrid::fitColumnsOnce() {
    if (columnsAreFitted_ || !rows_->lineOf(verticalScrollBar()->value()))
        return;
    columnsAreFitted_ = true;
    for (int column = 0; column < std::min(rows_->columnCount(), mostFittedColumns); ++column) {
        const int wanted = std::max(sizeHintForColumn(column) + 12, header_->sectionSizeHint(column));
        if (!isColumnHidden(column))
            setColumnWidth(column, std::min(wanted, widestFittedColumn));
    }
}

void RowGrid::widenForHeaders() {
    for (int column = 0; column < rows_->columnCount(); ++column) {
        const int wanted = std::min(header_->sectionSizeHint(column), widestFittedColumn);
        if (wanted > columnWidth(column))
            setColumnWidth(column, wanted);
    }
}

} // namespace interfile
