#include "core/formats/xlsx/table_sheet.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/xlsx/cell_text.h"
#include "core/table/row_text.h"

namespace interfile::xlsx {
namespace {

constexpr std::size_t sheetColumns = 16'384;
/// In characters. Longer text wraps.
constexpr std::size_t widestColumn = 60;

/// A number or a date in too narrow a column shows as ####, and a name must leave room for its filter's button.
std::size_t widthOf(const OutputColumn& column) {
    const auto name = static_cast<std::size_t>(column.field().name.size());
    return std::clamp<std::size_t>(std::max(column.width() + column.width() / 8 + 2, name + name / 8 + 4), 9,
                                   widestColumn);
}

} // namespace

QString tooManyRows(const QString& content) {
    return QObject::tr("A sheet cannot hold %1: there are more rows than its 1,048,576 with the header.").arg(content);
}

TableSheet::TableSheet(const Fields& fields, QString content, QString advice)
    : content_(std::move(content)), advice_(std::move(advice)), columns_(fields.begin(), fields.end()) {}

void TableSheet::typeCellsByName(std::size_t position, const Fields& fields) {
    naming_ = position;
    for (const Field& field : fields)
        named_.emplace(field.name.toStdString(), field);
}

void TableSheet::see(std::string_view rows) {
    if (lines_ == 0) {
        lines_ = 1;
        examineFields();
    }
    while (!rows.empty()) {
        if (++lines_ > sheetRows)
            refuse(tooManyRows(content_));
        for (std::size_t position = 0; OutputColumn & column : columns_) {
            const std::string_view cell = cellText(takeStoredCell(rows), scratch_);
            refuseIfTooLong(cell, column.field());
            OutputColumn& judge = judgeOf(position++, cell);
            judge.see(cell, lines_);
            column.widenTo(judge.width());
        }
    }
}

std::vector<Message> TableSheet::notes() const {
    std::vector<Message> notes;
    for (const OutputColumn& column : columns_) {
        if (const auto note = column.note())
            notes.push_back(*note);
    }
    return notes;
}

DraftSheet& TableSheet::start(DraftWorkbook& workbook, const QString& name, const QString& remark) const {
    // In characters, when they are shrunk to about 8 points.
    constexpr std::size_t acrossPortrait = 110;
    constexpr std::size_t acrossLandscape = 200;
    SheetLayout layout{.name = name, .tableRows = static_cast<std::size_t>(lines_), .remark = remark};
    std::size_t across = 0;
    for (const OutputColumn& column : columns_) {
        layout.widths.push_back(static_cast<double>(widthOf(column)));
        across += widthOf(column);
    }
    layout.isLandscape = across > acrossPortrait;
    layout.pagesAcross = across / acrossLandscape + 1;

    DraftSheet& draft = workbook.startSheet(layout);
    CellLook header{.isBold = true, .fill = 0xeef1f6, .lines = CellLook::Lines::Below};
    for (std::size_t position = 0; const OutputColumn& column : columns_) {
        // Above figures, a name keeps clear of its filter's button.
        header.alignsRight = !column.isText();
        header.indent = header.alignsRight ? std::uint8_t{2} : indentOf(position);
        draft.setText({0, position++}, column.field().name.toStdString(), header);
    }
    return draft;
}

void TableSheet::write(DraftSheet& draft, std::string_view rows, const Looks& looks) {
    for (; !rows.empty(); ++rowsWritten_) {
        for (std::size_t position = 0; position < columns_.size(); ++position) {
            const CellPlace place{static_cast<std::size_t>(rowsWritten_) + 1, position};
            const std::string_view cell = cellText(takeStoredCell(rows), scratch_);
            CellLook look = looks ? looks(rowsWritten_, position) : CellLook();
            if (const auto value = judgeOf(position, cell).valueOf(cell)) {
                draft.setNumber(place, value->number, value->format, look);
            } else if (!cell.empty() || look != CellLook()) {
                look.indent = indentOf(position);
                look.wraps = cell.size() > widestColumn && characterCount(cell) > widestColumn;
                draft.setText(place, cell, look);
            }
        }
    }
}

void TableSheet::refuse(const QString& reason) const {
    throw Failure(Failure::Kind::Data, Message{.text = reason + ' ' + advice_});
}

void TableSheet::examineFields() const {
    if (columns_.size() > sheetColumns)
        refuse(QObject::tr("%1 has more fields than the 16,384 that a sheet holds.").arg(capitalized(content_)));
    std::vector<Message> questions;
    for (const OutputColumn& column : columns_) {
        const Field& field = column.field();
        refuseIfTooLong(field.name.toStdString(), field);
        if (field.isInDoubt())
            questions.push_back(openChoiceMessage(field, field.format.type, {}));
    }
    if (!questions.empty())
        throw Failure(Failure::Kind::Data, std::move(questions));
}

std::uint8_t TableSheet::indentOf(std::size_t position) const {
    return position > 0 && columns_[position].isText() && !columns_[position - 1].isText() ? 1 : 0;
}

void TableSheet::refuseIfTooLong(std::string_view cell, const Field& field) const {
    if (fitsInCell(cell))
        return;
    const QString reason =
        QObject::tr("On line %1 of %2, the field %3 is longer than the 32,767 characters that a workbook's cell holds: "
                    "%4.")
            .arg(QString::number(lines_), content_, quoted(field.name), quoted(toQString(cell)));
    refuse(reason);
}

OutputColumn& TableSheet::judgeOf(std::size_t position, std::string_view cell) {
    if (position == naming_) {
        const auto found = named_.find(cell);
        namedInRow_ = found == named_.end() ? nullptr : &found->second;
    }
    return naming_ && position > *naming_ && namedInRow_ != nullptr ? *namedInRow_ : columns_[position];
}

} // namespace interfile::xlsx
