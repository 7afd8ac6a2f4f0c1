#include "core/formats/csv/single_field.h"

#include "core/base/characters.h"
#include "core/base/wording.h"

#include <ranges>

namespace interfile::csv {
namespace {

std::string_view lineOf(const TopRow& row) {
    return trimmed(row.cells.front());
}

bool looksLikeFixedWidth(TopRows rows) {
    const auto hasGap = [](const TopRow& row) { return lineOf(row).find("  ") != std::string_view::npos; };
    // Not all, since a title or a row of full cells has no padding.
    return std::ranges::count_if(rows, hasGap) * 3 > std::ssize(rows) * 2;
}

bool splitsOffValue(std::string_view line, char delimiter) {
    if (isValue(kindOfCell(line)))
        return false;
    return std::ranges::any_of(std::views::split(line, delimiter), [](const auto& cell) {
        return isValue(kindOfCell({cell.begin(), cell.end()}));
    });
}

/// A character that names and references have too must part at least three cells, with values among them.
bool looksSplitBy(TopRows rows, char delimiter) {
    const auto countIn = [delimiter](const TopRow& row) { return std::ranges::count(lineOf(row), delimiter); };
    const auto count = countIn(rows.front());
    if (count == 0 || !std::ranges::all_of(rows, [&](const TopRow& row) { return countIn(row) == count; }))
        return false;
    if (std::string_view(":! ").find(delimiter) == std::string_view::npos)
        return true;
    return count > 1 && std::ranges::all_of(rows.subspan(1), [delimiter](const TopRow& row) {
               return splitsOffValue(lineOf(row), delimiter);
           });
}

} // namespace

std::optional<Message> singleFieldQuestion(TopRows rows, const Place& table) {
    if (rows.size() < 2 || std::ranges::any_of(rows, [](const TopRow& row) { return row.cells.size() != 1; }))
        return std::nullopt;
    const auto ask = [&](const QString& text, const Fix& splitting) {
        return question(table, text, {splitting, {Fix::Action::ChooseDelimiter, {}, ","}},
                        {rows[0].asEvidence(), rows[1].asEvidence()});
    };
    for (const char delimiter : std::string_view("~^\x01\x1f:! ")) {
        if (const QString character(QChar::fromLatin1(delimiter)); looksSplitBy(rows, delimiter)) {
            return ask(QObject::tr("The file has no usual separator, but every line has the character %1 equally "
                                   "often. Does that separate its fields?")
                           .arg(quoted(character)),
                       {Fix::Action::ChooseDelimiter, {}, character});
        }
    }
    if (!looksLikeFixedWidth(rows))
        return std::nullopt;
    return ask(QObject::tr("The file has no separator, and its lines have gaps. Is it a table of fixed width?"),
               {Fix::Action::ChooseLayout});
}

} // namespace interfile::csv
