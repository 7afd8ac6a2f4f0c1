#include "ui/widgets/operations/update_mapping_model.h"

#include "core/base/wording.h"
#include "core/plan/plan.h"
#include "core/table/field_names.h"

#include <QSet>

namespace interfile {
namespace {

bool isKeyField(const Step& step, Side side, const QString& name) {
    return std::ranges::any_of(step.key, [&](const KeyPart& part) { return isSameName(part.field[side], name); });
}

SetRule ruleFor(const Update& rules, const QString& field) {
    SetRule rule = rules.set;
    for (const Update::FieldRule& own : rules.fieldRules) {
        if (isSameName(own.field, field))
            rule = own.rule;
    }
    return rule;
}

/// A map that cannot be followed counts as none, so that it can be made again.
Comparison pairsOf(Step step, const TableInfo& primary, const TableInfo& secondary) {
    const auto compare = [&] { return compareFor(step, primary, secondary); };
    if (std::holds_alternative<Failure>(attempt(compare)))
        step.structure.map.clear();
    return compare();
}

} // namespace

MappingModel::MappingModel(const Step& step, const TableInfo& primary, const TableInfo& secondary, QObject* parent)
    : QAbstractTableModel(parent) {
    for (const Field& field : primary.fields) {
        if (!isKeyField(step, Side::Primary, field.name))
            targets_.append(field.name);
    }
    for (const Field& field : secondary.fields)
        lines_.append(
            {field.name, {}, step.operation.as<Update>()->set, isKeyField(step, Side::Secondary, field.name)});
    for (const FieldPair& pair : pairsOf(step, primary, secondary)) {
        if (pair.field.primary && pair.field.secondary) {
            Line& line = lines_[static_cast<qsizetype>(*pair.field.secondary)];
            line.target = primary.fields[*pair.field.primary].name;
            line.rule = ruleFor(*step.operation.as<Update>(), line.target);
        }
    }
}

QStringList MappingModel::rulesInWords() {
    return {tr("Use all, even blank ones"), tr("Skip blank ones"), tr("Use only to fill blanks")};
}

void MappingModel::applyTo(Step& step) const {
    std::vector<NamedPair> carried;
    std::vector<NamedPair> ignored;
    step.operation.as<Update>()->fieldRules.clear();
    for (const Line& line : lines_) {
        if (line.isKey)
            continue;
        (line.target.isEmpty() ? ignored : carried).push_back({line.target, line.source});
        if (!line.target.isEmpty() && line.rule != step.operation.as<Update>()->set)
            step.operation.as<Update>()->fieldRules.push_back({line.target, line.rule});
    }
    // An empty map carries all that pair by name, so carrying nothing has to be spelled out.
    if (pairsByName())
        step.structure.map.clear();
    else
        step.structure.map = carried.empty() ? ignored : carried;
}

bool MappingModel::pairsByName() const {
    QSet<QString> names;
    for (const QString& target : targets_)
        names.insert(target.toCaseFolded());
    return std::ranges::all_of(lines_, [&](const Line& line) {
        const QString source = line.source.toCaseFolded();
        return line.isKey || line.target.toCaseFolded() == (names.contains(source) ? source : QString());
    });
}

int MappingModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(lines_.size());
}

QString MappingModel::textOf(const Line& line, int column) const {
    if (column == Source)
        return line.source;
    if (column == Target)
        return line.target.isEmpty() ? tr("(not used)") : line.target;
    if (line.isKey)
        return tr("Key: finds the row");
    return line.target.isEmpty() ? QString() : rulesInWords().at(static_cast<int>(line.rule));
}

QVariant MappingModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const Line& line = lines_[index.row()];
    const bool isTarget = index.column() == Target;
    switch (role) {
    case Qt::DisplayRole:
        return withVisibleControls(textOf(line, index.column()));
    case Qt::EditRole:
        return isTarget ? static_cast<int>(targets_.indexOf(line.target)) + 1 : static_cast<int>(line.rule);
    case ChoicesRole:
        return isTarget ? QStringList(tr("(not used)")) + targets_ : rulesInWords();
    default:
        return {};
    }
}

QVariant MappingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Secondary's field"), tr("Updates the primary's"), tr("New values")}.value(section);
}

Qt::ItemFlags MappingModel::flags(const QModelIndex& index) const {
    if (!index.isValid() || lines_[index.row()].isKey)
        return {};
    const bool isChoice = index.column() == Target || (index.column() == Rule && !lines_[index.row()].target.isEmpty());
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isChoice);
}

bool MappingModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    if (index.column() == Rule) {
        lines_[index.row()].rule = static_cast<SetRule>(value.toInt());
    } else {
        const QString target = targets_.value(value.toInt() - 1);
        for (Line& line : lines_) {
            if (line.target == target)
                line.target.clear();
        }
        lines_[index.row()].target = target;
    }
    emit dataChanged(this->index(0, Target), this->index(rowCount() - 1, Rule));
    return true;
}

} // namespace interfile
