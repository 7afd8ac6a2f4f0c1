#include "ui/document/findings.h"

namespace interfile {

bool Findings::awaitsFiles() const {
    if (step.gathers())
        return awaitsTables();
    return std::ranges::any_of(step.sides(),
                               [&](Side side) { return opening[side].isPending() && !stepIn(step.tables[side].path); });
}

bool Findings::isFolder(Side side) const {
    return std::ranges::any_of(files[side],
                               [&](const auto& file) { return file.first.startsWith(step.tables[side].path + '/'); });
}

QStringList Findings::fieldNamesBesideKey(Side side) const {
    QStringList names = fieldNames(side);
    for (const KeyPart& part : step.key)
        names.removeIf([&](const QString& name) { return isSameName(name, part.field[side]); });
    return names;
}

} // namespace interfile
