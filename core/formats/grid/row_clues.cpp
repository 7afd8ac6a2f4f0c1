#include "core/formats/grid/row_clues.h"

#include "core/formats/grid/cell_kinds.h"

#include <QRegularExpression>

#include <ranges>

namespace interfile {

bool hasNumber(const RowBatch& rows, std::size_t row) {
    Bytes scratch;
    for (std::size_t field = 0; field < rows.fieldCount(); ++field) {
        if (holdsNumber(rows.cell(row, field, scratch)))
            return true;
    }
    return false;
}

bool hasDate(const RowBatch& rows, std::size_t row) {
    for (std::size_t field = 0; field < rows.fieldCount(); ++field) {
        if (kindOfCell(rows.stored(row, field)) == CellKind::Date)
            return true;
    }
    return false;
}

TotalLabel totalLabelOf(const RowBatch& rows, std::size_t row) {
    TotalLabel label = TotalLabel::None;
    Bytes scratch;
    for (std::size_t field = 0; field < rows.fieldCount(); ++field)
        label = std::max(label, totalLabelOf(rows.cell(row, field, scratch)));
    return label;
}

bool hintsAtTotal(const RowBatch& rows, std::size_t row) {
    TotalLabel label = TotalLabel::None;
    for (std::size_t field = 0; field < rows.fieldCount(); ++field) {
        const std::string_view cell = rows.stored(row, field);
        if (mayBeLabel(cell) &&
            std::ranges::any_of(cell, [](char byte) { return static_cast<unsigned char>(byte) > '9'; }))
            label = std::max(label, namesCarriedSum(cell) ? TotalLabel::Clear : totalLabelOf(cell));
    }
    const auto isGap = [&](std::size_t field) { return isBlank(rows.stored(row, field)); };
    return (label > TotalLabel::Part ||
            (label == TotalLabel::Part &&
             std::ranges::any_of(std::views::iota(std::size_t{0}, rows.fieldCount()), isGap))) &&
           hasNumber(rows, row);
}

std::optional<std::int64_t> statedRowCount(const RowBatch& rows, std::size_t row) {
    static const QRegularExpression form(
        R"(\A\((\d+) (rows?|row\(s\)|zeilen?|zeile\(n\)|lignes?|filas?|righe|linhas?|rijen)( \p{L}+){0,2}\)\z|\A(\d+) rows? selected\.?\z)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(filledCells(rows.quoted(row).cells).join(' '));
    return match.hasMatch() ? std::optional<std::int64_t>((match.captured(1) + match.captured(4)).toLongLong())
                            : std::nullopt;
}

QStringList filledCells(QStringList cells) {
    for (QString& cell : cells)
        cell = cell.remove(QChar::ByteOrderMark).remove('"').trimmed();
    cells.removeAll(QString());
    return cells;
}

} // namespace interfile
