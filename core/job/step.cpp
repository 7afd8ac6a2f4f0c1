#include "core/job/step.h"

#include "core/table/field_names.h"

#include <QRegularExpression>

namespace interfile {

QString Step::nameBeforeSelection(const QString& name) const {
    const auto field = std::ranges::find_if(selected, std::bind_front(isSameName, name), &SelectedField::nameInResult);
    return field == selected.end() || field->newName.isEmpty() ? name : field->name;
}

QString Step::nameAfterSelection(const QString& name) const {
    const auto field = std::ranges::find_if(selected, std::bind_front(isSameName, name), &SelectedField::name);
    return field == selected.end() || field->newName.isEmpty() ? name : field->newName;
}

QString Step::titleOf(Side side) const {
    const PerSide<QString> usual{QObject::tr("Primary"), QObject::tr("Secondary")};
    return names[side].isEmpty() ? usual[side] : names[side];
}

QString Step::inWords(Side side) const {
    const PerSide<QString> usual{QObject::tr("the primary"), QObject::tr("the secondary")};
    return names[side].isEmpty() ? usual[side] : names[side];
}

std::vector<QString*> Step::tablePaths() {
    std::vector<QString*> paths;
    for (const Side side : sides())
        paths.push_back(&tables[side].path);
    for (qsizetype index = 0; gathers() && index < morePaths.size(); ++index)
        paths.push_back(&morePaths[index]);
    return paths;
}

QStringList Step::tablePaths() const {
    QStringList paths;
    for (const Side side : sides())
        paths << tables[side].path;
    return gathers() ? paths + morePaths : paths;
}

std::vector<std::pair<Side, TableSpec>> Step::sources() const {
    std::vector<std::pair<Side, TableSpec>> all;
    for (bool isFirst = true; const QString& path : tablePaths()) {
        const Side side = std::exchange(isFirst, false) || gathers() ? Side::Primary : Side::Secondary;
        if (!stepIn(path))
            all.emplace_back(side, TableSpec{path, tables[side].options});
    }
    return all;
}

std::vector<std::size_t> Step::stepsRead() const {
    std::vector<std::size_t> indexes;
    for (const QString& path : tablePaths()) {
        if (const auto index = stepIn(path))
            indexes.push_back(*index);
    }
    return indexes;
}

QString pathOfResult(std::size_t index) {
    return "step:" + QString::number(index + 1);
}

std::optional<std::size_t> stepIn(const QString& path) {
    static const QRegularExpression form(R"(\Astep:([0-9]{1,9})\z)");
    const auto match = form.match(path);
    // "step:0" becomes an index that no step has, and is refused as any such is.
    return match.hasMatch() ? std::optional(std::size_t{match.captured(1).toUInt()} - 1) : std::nullopt;
}

QString nameOfResult(std::size_t index) {
    return QObject::tr("result of step %1").arg(index + 1);
}

} // namespace interfile
