#include "core/index/key_identity.h"
#include "core/index/link_needs.h"
#include "core/index/picked_rows.h"
#include "core/index/placed_rows.h"
#include "core/index/shortcut_search.h"

namespace interfile {
namespace {

Shortcut unused(const SharedTable& table, const QString& reason) {
    return {.table = table, .notes = {{table->info.place, QObject::tr("The index was not used: %1.").arg(reason)}}};
}

Shortcut onlyLines(const Table& whole, std::vector<std::int64_t> lines, const IndexRecord& index) {
    const std::int64_t rows = std::ssize(lines);
    const auto& file = whole.files.front();
    auto table = std::make_shared<Table>(whole);
    table->info.size = whole.info.size / std::max<std::int64_t>(index.rows, 1) * rows;
    table->files = {pickRows({file, file->skippedLines(), file->leadingEmptyLines() + index.emptyLines},
                             std::move(lines), index.bookmarks)};
    return {.table = table, .rowsSpared = index.rows - rows};
}

Shortcut lookUp(const ShortcutSearch& search, const Index& index) {
    const SharedTable& table = search.tables.secondary;
    if (index.record.bookmarks.empty() && index.record.rows > 0)
        return unused(table, QObject::tr("only uncompressed UTF-8 text can be read from the middle"));
    if (index.record.otherLines > 0)
        return unused(table,
                      QObject::tr("the file has totals or other lines that are not rows, and those are checked"));
    if (!index.hasTrueKeys)
        return unused(table, QObject::tr("an earlier version of Interfile read some of its keys differently"));
    if (index.record.hasRepeats && search.step.duplicates == Duplicates::Stop)
        return {table};
    auto lines = linesNeeded(search.step, *search.tables.primary, search.keys.primary, index, search.context);
    // With that many keys, reading everything is the faster way.
    return lines ? onlyLines(*table, std::move(*lines), index.record) : Shortcut{table};
}

} // namespace

Shortcut ShortcutSearch::throughIndex(Side side) const {
    const SharedTable& table = tables[side];
    const QString path = indexPathOf(*table, keys[side]);
    if (!context.files->status(path))
        return {table};
    for (const KeyField& part : keys[side]) {
        if (const QString reason = whyNotAsStored(side, part); !reason.isEmpty())
            return unused(table, reason);
    }
    if (const QString reason = looksUpIn(side) ? whyEveryRow() : QString(); !reason.isEmpty())
        return unused(table, reason);

    auto found = openIndex(*table, keys[side], context);
    if (const auto* flaw = std::get_if<Flaw>(&found))
        return {.table = table, .notes = {flawNote(table->info.place, path, *flaw)}};
    auto& index = std::get<Index>(found);
    if (looksUpIn(side))
        return lookUp(*this, index);
    // A presort of the other table may count on all of the budget.
    const std::size_t memory = context.resources.sortMemory() / (step.presort[otherSide(side)] ? 8 : 2);
    if (SharedTable ordered = index.hasTrueKeys ? inIndexOrder(table, std::move(index), memory, context) : nullptr)
        return {.table = std::move(ordered), .isInKeyOrder = true};
    return {.table = table, .needsSort = true};
}

} // namespace interfile
