#include "ui/widgets/table/table_view.h"

#include "core/base/wording.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/table/row_grid.h"
#include "ui/widgets/table/seek_bar.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

namespace interfile {
namespace {

QMenu* createMenu(QWidget* parent) {
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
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
    : QWidget(parent), rows_(new RowWindowModel(this)), grid_(new RowGrid(rows_)), seekBar_(new SeekBar) {
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(grid_, 0, 0);
    layout->addWidget(grid_->tableScrollBar(), 0, 1);
    layout->addWidget(seekBar_, 1, 0, 1, 2);
    setFocusProxy(grid_);
    grid_->setContextMenuPolicy(Qt::CustomContextMenu);

    connect(rows_, &RowWindowModel::countChanged, this, &TableView::resumeGoing);
    connect(rows_, &RowWindowModel::countChanged, this, &TableView::countChanged);
    connect(rows_, &RowWindowModel::dataChanged, this, &TableView::positionChanged);
    connect(rows_, &RowWindowModel::modelReset, this, &TableView::positionChanged);
    connect(grid_, &RowGrid::currentCellChanged, this, &TableView::positionChanged);
    connect(grid_, &QWidget::customContextMenuRequested, this, &TableView::openCellMenu);
    connect(grid_->horizontalHeader(), &QWidget::customContextMenuRequested, this, &TableView::openFieldMenu);
    connect(&copying_, &SelectionCopy::failed, this, &TableView::tell);
    connect(seekBar_, &SeekBar::findRequested, this, &TableView::findText);
    connect(seekBar_, &SeekBar::rowRequested, this, [this](qint64 row) { goTo({{row - 1}, true}); });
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

QString TableView::positionInWords() const {
    const auto cell = grid_->currentCell();
    const auto line = cell ? rows_->lineOf(grid_->currentIndex().row()) : std::nullopt;
    return cell && line ? tr("Row %1, line %2").arg(grouped(cell->row + 1), grouped(*line)) : QString();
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
        words << rows_->fieldAt(cell.column()).name;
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
    if (!rows_->rowIndex())
        return;
    grid_->setFocus();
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
    stopSeeking();
    if (!rows_->changes())
        return;
    grid_->setFocus();
    seeking_.start(
        [changes = *rows_->changes(), from = grid_->currentCell(), goesBack](const Context& context) {
            return goesBack ? changes.before(from, context.stop) : changes.after(from, context.stop);
        },
        [this](const Outcome<std::optional<CellPosition>>& outcome) {
            if (const auto* failure = std::get_if<Failure>(&outcome))
                tell(failure->messages().front().located());
            else if (const auto* cell = std::get_if<0>(&outcome); cell && *cell)
                goTo({**cell});
        });
}

void TableView::goToRow() {
    seekBar_->ask(SeekBar::Purpose::GoToRow);
}

void TableView::findText(const QString& text, bool goesBack) {
    stopSeeking();
    if (!rows_->rowIndex())
        return;
    seekBar_->report(tr("Searching…"));
    seeking_.start(
        [index = rows_->rowIndex(), text, from = grid_->currentCell(), search = goesBack ? findCellBefore : findCell](
            const Context& context) { return search(*index, text, from, context.stop); },
        [this, text](const Outcome<std::optional<CellPosition>>& outcome) {
            if (const auto* failure = std::get_if<Failure>(&outcome))
                seekBar_->report(failure->messages().front().located());
            else if (const auto* cell = std::get_if<0>(&outcome); cell && *cell)
                goTo({**cell});
            else if (rows_->failure())
                seekBar_->report(tr("%1 is not in the rows that could be read.").arg(quoted(text)));
            else
                seekBar_->report(tr("No cell holds %1.").arg(quoted(text)));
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
    if (cell.row < rowCount()) {
        stopSeeking();
        grid_->showCell(cell);
        if (selectsRow)
            grid_->selectionModel()->select(grid_->currentIndex(),
                                            QItemSelectionModel::Select | QItemSelectionModel::Rows);
    } else if (isCounting()) {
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
    copying_.start(*rows_, grid_->selectionModel()->selection());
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
    else
        QWidget::keyPressEvent(event);
}

void TableView::openCellMenu(const QPoint& point) {
    QMenu* menu = createMenu(this);
    menu->addAction(icon("copy"), tr("&Copy"), this, &TableView::copy)
        ->setEnabled(grid_->selectionModel()->hasSelection());
    menu->addAction(icon("find"), tr("&Find…"), this, &TableView::find);
    menu->addAction(tr("&Go to Row…"), this, &TableView::goToRow);
    // The header takes no focus, so this is the keyboard's way to a field's menu.
    if (grid_->currentIndex().isValid()) {
        menu->addSeparator();
        emit fieldMenuOpening(menu, rows_->fieldAt(grid_->currentIndex().column()));
    }
    menu->popup(grid_->viewport()->mapToGlobal(point));
}

void TableView::openFieldMenu(const QPoint& point) {
    const int column = grid_->horizontalHeader()->logicalIndexAt(point);
    if (column < 0)
        return;
    QMenu* menu = createMenu(this);
    menu->addAction(tr("&Fit Width"), this, [this, column] { grid_->resizeColumnToContents(column); });
    menu->addSeparator();
    emit fieldMenuOpening(menu, rows_->fieldAt(column));
    menu->popup(grid_->horizontalHeader()->mapToGlobal(point));
}

} // namespace interfile
