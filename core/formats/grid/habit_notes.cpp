#include "core/formats/grid/habit_notes.h"

#include "core/base/wording.h"
#include "core/table/table.h"

namespace interfile {
namespace {

/// `text` has a place for the first cell that `isOfKind`.
std::optional<Message> firstCellNote(std::span<const TopRow> rows, const Place& table,
                                     bool (*isOfKind)(std::string_view), const QString& text) {
    for (const TopRow& row : rows) {
        if (const auto cell = std::ranges::find_if(row.cells, isOfKind); cell != row.cells.end())
            return Message{table.at(row.line), text.arg(quoted(toQString(*cell)))};
    }
    return std::nullopt;
}

bool hasBackslashedQuote(std::string_view cell) {
    return cell.starts_with('"') && cell.ends_with('"') && cell.find("\\\"") != std::string_view::npos;
}

std::optional<Message> unsplitLinesNote(std::span<const TopRow> rows, const Place& table) {
    for (const char delimiter : {'\t', ';', '|', ','}) {
        if (rows.size() > 1 && std::ranges::all_of(rows, [delimiter](const TopRow& row) {
                return row.cells.size() == 1 && row.cells.front().find(delimiter) != std::string::npos;
            })) {
            return Message{table, QObject::tr("The table was read as one field, but every line holds a %1. If a "
                                              "spreadsheet has saved each line as one cell, use the file as it was "
                                              "before.")
                                      .arg(delimiterName(delimiter))};
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Message> habitNotes(std::span<const TopRow> rows, const Place& table) {
    std::vector<Message> notes;
    for (const std::optional<Message>& note : {

             unsplitLinesNote(rows, table),
             firstCellNote(rows, table, hasBackslashedQuote,
                           QObject::tr("Cells such as %1 have a backslash before a quote, and were kept so. Export "
                                       "the file with such quotes written twice.")),
         }) {
        if (note)
            notes.push_back(*note);
    }
    return notes;
}

} // namespace interfile
