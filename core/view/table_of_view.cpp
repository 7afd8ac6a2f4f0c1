#include "core/view/table_of_view.h"

#include "core/base/failure.h"
#include "core/browse/arranged_rows.h"

namespace interfile {
namespace {

class ViewedRows final : public Source<RowBatch> {
public:
    ViewedRows(const Table& table, const View& view, const Context& context)
        : table_(table), shown_(view.shownFields()), batchBytes_(context.resources.batchBytes()),
          arranged_(table, arrangementOf(view, table.info), context) {}

    bool read(RowBatch& batch) override {
        RowBlock block;
        block.rows.reset(table_.info.fields.size(), table_.info.place);
        if (!arranged_.fill(block, batchBytes_))
            return false;
        batch.reset(shown_.size(), table_.info.place);
        for (std::size_t row = 0; row < block.rows.size(); ++row) {
            if (block.badMarks[row])
                throw Failure(Failure::Kind::Data,
                              Message{table_.info.place.at(block.rows.line(row)), QObject::tr("This is a bad row.")});
            for (const std::size_t field : shown_)
                batch.addStoredCell(block.rows.stored(row, field));
            batch.endRow(nextLine_++);
        }
        batch.findings.work = std::ssize(block.rows.storage.text);
        return true;
    }

private:
    const Table& table_;
    std::vector<std::size_t> shown_;
    std::size_t batchBytes_;
    ArrangedRows arranged_;
    std::int64_t nextLine_ = 2;
};

class ViewedFile final : public TableFile {
public:
    ViewedFile(SharedTable table, View view, Resources resources)
        : table_(std::move(table)), view_(std::move(view)),
          resources_(std::move(resources)), info_{.place = table_->info.place, .size = table_->info.size} {
        for (const std::size_t field : view_.shownFields())
            info_.fields.emplace_back(table_->info.fields[field]).name = view_.fields[field].shownName();
    }

    const TableInfo& info() const override { return info_; }
    std::int64_t skippedLines() const override { return 0; }
    std::int64_t leadingEmptyLines() const override { return 0; }
    void verifyUnchanged() const override {}

    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override {
        Context context;
        context.resources = resources_;
        context.stop = request.stop;
        return std::make_unique<ViewedRows>(*table_, view_, context);
    }

private:
    SharedTable table_;
    View view_;
    Resources resources_;
    TableInfo info_;
};

} // namespace

SharedTable tableOfView(const SharedTable& table, const View& view, const Resources& resources) {
    if (view.isPlain())
        return table;
    const auto file = std::make_shared<ViewedFile>(table, view, resources);
    return std::make_shared<Table>(Table{file->info(), {file}});
}

} // namespace interfile
