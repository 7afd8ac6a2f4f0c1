#include "core/formats/xlsx/workbook_writer.h"

#include "core/base/failure.h"
#include "core/formats/xlsx/table_sheet.h"
#include "core/io/spool.h"

#include <QObject>

namespace interfile::xlsx {
namespace {

/// The rows wait in a spool until the last has been seen, since any may turn its field into text.
class WorkbookWriter final : public TableWriter {
public:
    WorkbookWriter(ByteSink& sink, const Fields& fields, const Context& context)
        : sink_(sink), context_(context),
          sheet_(fields, QObject::tr("the result"), QObject::tr("Write the result as CSV instead.")),
          spool_(std::in_place, context) {}

    void write(std::string_view rows) override {
        throwIfStopped(context_.stop);
        sheet_.see(rows);
        batch_.clear();
        batch_.append(rows);
        spool_->append(batch_);
    }

    void finish() override {
        sheet_.see({});
        DraftWorkbook workbook(sink_, 1, context_);
        DraftSheet& draft = sheet_.start(workbook, "Sheet1");
        for (std::int64_t offset = 0; offset < spool_->end();) {
            throwIfStopped(context_.stop);
            offset = spool_->read(offset, batch_);
            sheet_.write(draft, viewOf(batch_));
        }
        spool_.reset();
        workbook.finish();
    }

    std::vector<Message> notes() const override { return sheet_.notes(); }

private:
    ByteSink& sink_;
    Context context_;
    TableSheet sheet_;
    std::optional<Spool> spool_;
    Bytes batch_;
};

} // namespace

std::unique_ptr<TableWriter> openWorkbookWriter(ByteSink& sink, const Fields& fields, const Context& context) {
    return std::make_unique<WorkbookWriter>(sink, fields, context);
}

} // namespace interfile::xlsx
