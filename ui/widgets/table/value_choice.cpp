#include "ui/widgets/table/value_choice.h"

#include "core/base/wording.h"
#include "ui/widgets/common/visible_space.h"

namespace interfile {

ValueChoice::ValueChoice(const Filter& filter, QObject* parent)
    : QAbstractListModel(parent), exceptions_(filter.values), othersAreTicked_(!filter.listsPassing) {}

void ValueChoice::setValues(FieldValues values) {
    beginResetModel();
    all_ = std::move(values);
    listed_.clear();
    endResetModel();
    narrow({}, false);
}

void ValueChoice::narrow(const QString& part, bool lacksPart) {
    beginResetModel();
    listed_.clear();
    for (std::size_t index = 0; index < all_.values.size(); ++index) {
        if (part.isEmpty() || all_.values[index].text.contains(part, Qt::CaseInsensitive) != lacksPart)
            listed_.push_back(index);
    }
    endResetModel();
}

void ValueChoice::tickAll(bool isTicked) {
    exceptions_.clear();
    othersAreTicked_ = isTicked;
    if (!listed_.empty())
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::CheckStateRole});
    emit ticksChanged();
}

Qt::CheckState ValueChoice::stateOfAll() const {
    if (!exceptions_.empty())
        return Qt::PartiallyChecked;
    return othersAreTicked_ ? Qt::Checked : Qt::Unchecked;
}

Filter ValueChoice::appliedTo(Filter filter) const {
    filter.values = exceptions_;
    filter.listsPassing = !othersAreTicked_;
    return filter;
}

int ValueChoice::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(listed_.size());
}

Qt::ItemFlags ValueChoice::flags(const QModelIndex& index) const {
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

const FieldValues::Value& ValueChoice::valueAt(const QModelIndex& index) const {
    return all_.values[listed_[static_cast<std::size_t>(index.row())]];
}

QVariant ValueChoice::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const auto& [text, rows] = valueAt(index);
    if (role == Qt::DisplayRole)
        return tr("%1  (%2)").arg(text.isEmpty() ? tr("Blank cells") : withVisibleSpace(text), countedRows(rows));
    if (role == Qt::CheckStateRole)
        return exceptions_.contains(text) != othersAreTicked_ ? Qt::Checked : Qt::Unchecked;
    return {};
}

bool ValueChoice::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || role != Qt::CheckStateRole)
        return false;
    if ((value.toInt() == Qt::Checked) == othersAreTicked_)
        exceptions_.erase(valueAt(index).text);
    else
        exceptions_.insert(valueAt(index).text);
    emit dataChanged(index, index, {role});
    emit ticksChanged();
    return true;
}

} // namespace interfile
