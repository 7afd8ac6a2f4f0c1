#include "ui/models/row_window_model.h"

#include "core/base/wording.h"
#include "core/table/field_names.h"

namespace interfile {

RowWindowModel::RowWindowModel(QObject* parent, int windowRows) : QAbstractTableModel(parent), windowRows_(windowRows) {
    connect(&all_, &RowCounter::counted, this, &RowWindowModel::followCount);
    connect(&arranged_, &RowCounter::counted, this, &RowWindowModel::followCount);
    connect(&cache_, &BlockCache::loaded, this, &RowWindowModel::announceCells);
    connect(&marks_, &MarkCache::loaded, this, &RowWindowModel::announceCells);
    const auto keepFailure = [this](const Failure& failure) {
        readingFailure_ = failure;
        emit countChanged();
    };
    connect(&cache_, &BlockCache::failed, this, keepFailure);
    connect(&marks_, &MarkCache::failed, this, keepFailure);
}

void RowWindowModel::setTable(SharedTable table) {
    beginResetModel();
    table_ = std::move(table);
    all_.stop();
    arranged_.stop();
    marks_.setMarks(nullptr);
    changes_.reset();
    readingFailure_.reset();
    viewFailure_.reset();
    if (table_) {
        const bool isSameTable = std::exchange(viewedPath_, table_->info.path) == table_->info.path;
        view_ = isSameTable ? view_.carriedTo(table_->info.fields) : View(table_->info.fields);
        all_.start(std::make_shared<RowIndex>(table_), resources_);
        arrange();
    }
    show(counterOfView().index());
    rowsInWindow_ = 0;
    endResetModel();
    emit viewChanged();
    emit countChanged();
}

void RowWindowModel::setView(View view) {
    if (!table_)
        return;
    viewFailure_.reset();
    std::swap(view, view_);
    if (!view.hasSameRowsAs(view_))
        arrange();
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    emit viewChanged();
    followCount();
}

void RowWindowModel::arrange() {
    arranged_.stop();
    const Outcome<Arrangement> outcome = attempt([this] { return arrangementOf(view_, table_->info); });
    if (const auto* failure = std::get_if<Failure>(&outcome))
        giveUpView(*failure);
    else if (const auto* arrangement = std::get_if<Arrangement>(&outcome); arrangement && !arrangement->isEmpty())
        arranged_.start(std::make_shared<RowIndex>(table_, *arrangement), resources_);
}

void RowWindowModel::giveUpView(const Failure& failure) {
    viewFailure_ = failure;
    view_ = view_.withAllRows();
    arranged_.stop();
}

void RowWindowModel::followCount() {
    if (const std::optional<Failure>& failure = arranged_.failure()) {
        giveUpView(*failure);
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
        emit viewChanged();
    }
    const RowCounter& counter = counterOfView();
    if (!awaitsView()) {
        resizeWindow();
    } else if (counter.tally().rows > 0 || !counter.isCounting()) {
        emit rearranging();
        show(counter.index());
        resizeWindow();
        announceCells();
        emit rearranged();
    }
    emit countChanged();
}

void RowWindowModel::show(std::shared_ptr<const RowIndex> index) {
    cache_.setIndex(index);
    release(std::exchange(shown_, std::move(index)));
    firstRow_ = 0;
    viewedRows_ = 0;
}

void RowWindowModel::resizeWindow() {
    viewedRows_ = counterOfView().tally().rows;
    const auto rows = static_cast<int>(std::min<qint64>(viewedRows_, windowRows_));
    if (rows > rowsInWindow_) {
        beginInsertRows({}, rowsInWindow_, rows - 1);
        rowsInWindow_ = rows;
        endInsertRows();
    } else if (rows < rowsInWindow_) {
        beginRemoveRows({}, rows, rowsInWindow_ - 1);
        rowsInWindow_ = rows;
        endRemoveRows();
    }
}

void RowWindowModel::setKeyFields(const QStringList& names) {
    if (std::exchange(keyFields_, names) == names || !table_)
        return;
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    announceCells();
}

void RowWindowModel::markChanges(const UpdateChanges& changes) {
    marks_.setMarks(changes.marks);
    changes_ = changes;
    announceCells();
}

void RowWindowModel::moveWindow(qint64 firstRow) {
    firstRow = std::clamp<qint64>(firstRow, 0, viewedRows_ - rowsInWindow_);
    if (std::exchange(firstRow_, firstRow) != firstRow)
        announceCells();
}

void RowWindowModel::announceCells() {
    if (rowsInWindow_ == 0)
        return;
    emit headerDataChanged(Qt::Vertical, 0, rowsInWindow_ - 1);
    emit dataChanged(index(0, 0), index(rowsInWindow_ - 1, columnCount() - 1));
}

/// Rows that are about to be removed have none.
const RowBlock* RowWindowModel::blockOf(int row) const {
    return firstRow_ + row < viewedRows_ ? cache_.blockOf(firstRow_ + row) : nullptr;
}

std::optional<qint64> RowWindowModel::lineOf(int row) const {
    const RowBlock* block = blockOf(row);
    return block ? std::optional<qint64>(block->line(firstRow_ + row)) : std::nullopt;
}

std::optional<qint64> RowWindowModel::positionOf(int row) const {
    if (!shown_->isArranged())
        return firstRow_ + row;
    const RowBlock* block = blockOf(row);
    return block ? std::optional<qint64>(block->position(firstRow_ + row)) : std::nullopt;
}

int RowWindowModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || !table_ ? 0 : static_cast<int>(table_->info.fields.size());
}

int RowWindowModel::keyPartOf(int column) const {
    for (int part = 0; part < keyFields_.size(); ++part) {
        if (isSameName(keyFields_[part], fieldAt(column).name))
            return part + 1;
    }
    return 0;
}

QVariant RowWindowModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const qint64 row = firstRow_ + index.row();
    switch (role) {
    case Qt::DisplayRole: {
        const RowBlock* block = blockOf(index.row());
        return block ? block->cell(row, static_cast<std::size_t>(index.column())) : QVariant();
    }
    case StateRole: {
        const RowBlock* block = blockOf(index.row());
        if (!block)
            return QVariant::fromValue(RowState::Pending);
        return QVariant::fromValue(block->isBad(row) ? RowState::Bad : RowState::Good);
    }
    case OldValueRole:
        return oldValue(index);
    case IsAddedRole:
        return isAdded(index.row());
    case Qt::AccessibleDescriptionRole:
        return changeInWords(index);
    case Qt::TextAlignmentRole:
    case KeyPartRole:
        return fieldData(index.column(), role);
    default:
        return {};
    }
}

bool RowWindowModel::isAdded(int row) const {
    return changes_ && positionOf(row) >= changes_->firstAddedRow;
}

QVariant RowWindowModel::oldValue(const QModelIndex& cell) const {
    const auto position = changes_ ? positionOf(cell.row()) : std::nullopt;
    const QString* text = position ? marks_.oldValue(*position, static_cast<std::size_t>(cell.column())) : nullptr;
    return text ? *text : QVariant();
}

QString RowWindowModel::changeInWords(const QModelIndex& cell) const {
    const QVariant old = oldValue(cell);
    if (!old.isValid())
        return isAdded(cell.row()) ? tr("Added row") : QString();
    return old.toString().isEmpty() ? tr("Was blank") : tr("Was %1").arg(quoted(old.toString()));
}

QVariant RowWindowModel::fieldData(int column, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return view_.fields[static_cast<std::size_t>(column)].shownName();
    case Qt::TextAlignmentRole: {
        const bool isNumber = fieldAt(column).format.type == FieldType::Number;
        return (Qt::AlignVCenter | (isNumber ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }
    case KeyPartRole:
        return keyPartOf(column);
    default:
        return {};
    }
}

QVariant RowWindowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (section < 0 || section >= (orientation == Qt::Horizontal ? columnCount() : rowCount()))
        return {};
    if (orientation == Qt::Horizontal)
        return fieldData(section, role);
    if (role != Qt::DisplayRole)
        return {};
    const auto position = positionOf(section);
    return position ? (isAdded(section) ? "+ " : "") + grouped(*position + 1) : "…";
}

} // namespace interfile
