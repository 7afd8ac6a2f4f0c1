#include "core/formats/xlsx/workbook_writer.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/xlsx/cell_text.h"
#include "core/formats/xlsx/draft_workbook.h"
#include "core/io/spool.h"
#include "core/table/row_text.h"

namespace interfile::xlsx {
namespace {

constexpr std::size_t sheetColumns = 16'384;

Failure doesNotFit(const QString& reason) {
    return {Failure::Kind::Data, Message{.text = reason + QObject::tr(" Write the result as CSV instead.")}};
}

/// The rows wait in a spool until the last has been seen, since any may turn its field into text.
class WorkbookWriter final : public TableWriter {
public:
    WorkbookWriter(ByteSink& sink, const Fields& fields, const Context& context)
        : sink_(sink), context_(context), columns_(fields.begin(), fields.end()), spool_(std::in_place, context) {}

    void write(std::string_view rows) override {
        throwIfStopped(context_.stop);
        examineFieldsOnce();
        batch_.clear();
        batch_.append(rows);
        spool_->append(batch_);
        while (!rows.empty()) {
            if (++lines_ > sheetRows)
                throw doesNotFit(
                    QObject::tr("The result has more rows than a sheet holds: 1,048,576 with the header."));
            for (OutputColumn& column : columns_) {
                const std::string_view cell = cellText(takeStoredCell(rows), scratch_);
                refuseIfTooLong(cell, column);
                column.see(cell, lines_);
            }
        }
    }

    void finish() override {
        examineFieldsOnce();
        DraftWorkbook draft(context_);
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            draft.setText(0, column, columns_[column].field().name.toStdString());
            // A number or a date in too narrow a column shows as ####.
            draft.setWidth(column, std::clamp<std::size_t>(columns_[column].width() + 2, 9, 60));
        }
        std::size_t row = 1;
        for (std::int64_t offset = 0; offset < spool_->end();) {
            throwIfStopped(context_.stop);
            offset = spool_->read(offset, batch_);
            for (std::string_view rows = viewOf(batch_); !rows.empty(); ++row)
                moveRow(rows, draft, row);
            draft.verifyRowsAreStored();
        }
        spool_.reset();
        draft.packInto(sink_, context_.stop);
    }

    std::vector<Message> notes() const override {
        std::vector<Message> notes;
        for (const OutputColumn& column : columns_) {
            if (const auto note = column.note())
                notes.push_back(*note);
        }
        return notes;
    }

private:
    void examineFieldsOnce() {
        if (lines_ > 0)
            return;
        lines_ = 1;
        if (columns_.size() > sheetColumns)
            throw doesNotFit(QObject::tr("The result has more fields than the 16,384 that a sheet holds."));
        std::vector<Message> questions;
        for (const OutputColumn& column : columns_) {
            const Field& field = column.field();
            refuseIfTooLong(field.name.toStdString(), column);
            if (!field.openChoices(field.format.type).isEmpty())
                questions.push_back(openChoiceMessage(field, field.format.type, {}));
        }
        if (!questions.empty())
            throw Failure(Failure::Kind::Data, std::move(questions));
    }

    void refuseIfTooLong(std::string_view cell, const OutputColumn& column) const {
        if (!fitsInCell(cell)) {
            throw doesNotFit(QObject::tr("On line %1 of the result, the field %2 is longer than the 32,767 characters "
                                         "that a workbook's cell holds: %3.")
                                 .arg(QString::number(lines_), quoted(column.field().name), quoted(toQString(cell))));
        }
    }

    /// Takes the first of `rows`.
    void moveRow(std::string_view& rows, DraftWorkbook& draft, std::size_t row) {
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            const std::string_view cell = cellText(takeStoredCell(rows), scratch_);
            if (const auto value = columns_[column].valueOf(cell))
                draft.setValue(row, column, *value);
            else if (!cell.empty())
                draft.setText(row, column, cell);
        }
    }

    ByteSink& sink_;
    Context context_;
    std::vector<OutputColumn> columns_;
    std::optional<Spool> spool_;
    /// Of the sheet so far, with the header.
    std::int64_t lines_ = 0;
    Bytes batch_;
    Bytes scratch_;
};

} // namespace

std::unique_ptr<TableWriter> openWorkbookWriter(ByteSink& sink, const Fields& fields, const Context& context) {
    return std::make_unique<WorkbookWriter>(sink, fields, context);
}

} // namespace interfile::xlsx
