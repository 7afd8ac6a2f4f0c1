#include "core/index/shortcuts.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/folder.h"
#include "core/formats/server/address.h"
#include "core/index/shortcut_search.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

Shortcut shortcutFor(const ShortcutSearch& search, Side side) {
    const SharedTable& table = search.tables[side];
    if (!table || search.keys[side].empty() || (!search.step.needsOrder() && !search.looksUpIn(side)))
        return {table};
    // Totals are checked after the shortcut, so their bad rows would be listed in another order than with the presort.
    if (search.step.needsOrder() && search.step.presort[side] && !search.step.totals.isEmpty() &&
        !search.step.rejectsPath.isEmpty())
        return {table};
    if (isFolder(table->info.path, *search.context.files))
        return search.throughSegments(side);
    if (search.looksUpIn(side) && search.insistedPart()) {
        throw Failure(Failure::Kind::Data,
                      {table->info.place, QObject::tr("The job requires segments, and this is a single file. Split it "
                                                      "into segments, and use their folder in its place.")});
    }
    return isServerAddress(table->info.path) || stepIn(table->info.path) ? Shortcut{table} : search.throughIndex(side);
}

} // namespace

std::optional<std::size_t> ShortcutSearch::insistedPart() const {
    const QString name = step.traits().segmentedBy;
    if (name.isEmpty())
        return std::nullopt;
    for (const Side side : {Side::Secondary, Side::Primary}) {
        for (std::size_t part = 0; part < keys[side].size(); ++part) {
            if (isSameName(name, keys[side][part].field.name))
                return part;
        }
    }
    throw Failure(Failure::Kind::Request,
                  Message{.text = QObject::tr("The job requires segments by %1, which is not a field of its key.")
                                      .arg(quoted(name))});
}

QString ShortcutSearch::whyNotAsStored(Side side, const KeyField& part) const {
    const QString& name = part.field.name;
    const auto rewrites = [&](const Conversion& conversion) { return isSameName(conversion.field, name); };
    if (!part.field.expression.isEmpty() || std::ranges::any_of(tables[side]->info.conversions, rewrites))
        return QObject::tr("the key field %1 is converted").arg(quoted(name));
    const auto renames = [&](const ExpectedField& field) {
        return isSameName(field.name, name) && !field.foundAs.isEmpty();
    };
    if (std::ranges::any_of(step.expected[side], renames))
        return QObject::tr("the saved job knows the key field %1 by another name too").arg(quoted(name));
    return {};
}

QString ShortcutSearch::whyEveryRow() const {
    if (!tables.secondary->info.conversions.empty())
        return QObject::tr("a conversion could find a bad row anywhere in the table");
    if (needsEveryRow)
        return QObject::tr("this run lists or sums the unmatched rows too");
    return {};
}

PerSide<Shortcut> findShortcuts(const Step& step, const PerSide<SharedTable>& tables, const PerSide<Key>& keys,
                                bool needsEveryRow, const Context& context) {
    const ShortcutSearch search{step, tables, keys, needsEveryRow, context};
    return {shortcutFor(search, Side::Primary), shortcutFor(search, Side::Secondary)};
}

} // namespace interfile
