#include "core/formats/sheet/row_draft.h"

#include "core/base/limits.h"
#include "core/formats/grid/size_limits.h"
#include "core/formats/sheet/cell_value.h"

#include <QObject>

namespace interfile {

void RowDraft::start(std::int64_t line, bool isHidden) {
    if (line <= row_.line)
        throw damaged(QObject::tr("its rows are out of order"));
    row_.line = line;
    row_.columns.clear();
    row_.texts.clear();
    row_.areNumbers.clear();
    row_.sum.reset();
    row_.isHidden = isHidden;
    row_.columnWithoutResult.reset();
    row_.abruptEnd.reset();
}

void RowDraft::addText(std::size_t column, std::string_view text) {
    row_.texts.bytes.append(text);
    endCell(column, false);
}

void RowDraft::addNumber(std::size_t column, std::string_view stored, const FormatCode& format, DateSystem system) {
    endCell(column, appendNumberCell(row_.texts.bytes, stored, format, system));
}

void RowDraft::addIsoDate(std::size_t column, std::string_view value, CellFormat format) {
    appendIsoDate(row_.texts.bytes, value, format);
    endCell(column, false);
}

void RowDraft::addTime(std::size_t column, double days, CellFormat format) {
    appendTimeCell(row_.texts.bytes, days, format);
    endCell(column, false);
}

void RowDraft::repeat(std::size_t column, std::size_t count) {
    if (count == 0 || row_.columns.empty() || row_.columns.back() != column)
        return;
    const std::string text(row_.texts[row_.columns.size() - 1]);
    for (std::size_t copy = 1; copy <= count; ++copy) {
        row_.texts.bytes.append(text);
        endCell(column + copy, row_.areNumbers.back());
    }
}

void RowDraft::noteNumber(std::size_t column) {
    if (!row_.columns.empty() && row_.columns.back() == column)
        row_.areNumbers.back() = true;
}

void RowDraft::noteFormula(std::size_t column, const Formula& formula) {
    const auto sum = sums_.see(formula, static_cast<std::int64_t>(column), row_.line);
    if (sum && (!row_.sum || (row_.sum->growsFrom > 0 && sum->growsFrom == 0)))
        row_.sum = sum;
}

void RowDraft::refuseIfTooLong(std::size_t bytes) const {
    if (bytes > maxRowBytes)
        throw rowTooLong(place_.at(row_.line));
}

Failure RowDraft::damaged(const QString& detail) const {
    return damagedWorkbook(place_.at(row_.line), detail);
}

void RowDraft::endCell(std::size_t column, bool isNumber) {
    if (row_.texts.bytes.size() == row_.texts.offsets.back())
        return;
    refuseIfTooLong(row_.texts.bytes.size());
    if (column >= maxFields)
        refuseTooManyFields(column + 1, place_.at(row_.line));
    if (!row_.columns.empty() && column <= row_.columns.back())
        throw damaged(QObject::tr("the cells of a row are out of order"));
    row_.texts.endString();
    row_.columns.push_back(column);
    row_.areNumbers.push_back(isNumber);
}

} // namespace interfile
