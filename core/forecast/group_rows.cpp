#include "core/forecast/group_rows.h"

#include "core/sort/key_encoder.h"
#include "core/table/table_reader.h"

namespace interfile {
namespace {

/// Reads on until it has a full batch, since the rows of a group may lie far apart.
class RowsWithKey final : public Source<RowBatch> {
public:
    RowsWithKey(const Table& table, const Key& key, RowBatch model, const ReadRequest& request)
        : table_(table), reader_(table, request), encoder_(key), batchBytes_(request.batchBytes) {
        encoder_.encode(model, wanted_);
    }

    bool read(RowBatch& found) override {
        found.reset(table_.info.fields.size(), table_.info.place);
        while (wanted_.size() > 0 && (found.size() == 0 || found.footprint() < batchBytes_) && reader_.read(rows_)) {
            encoder_.encode(rows_, keys_);
            for (std::size_t row = 0; row < rows_.size(); ++row) {
                if (keys_[row] == wanted_[0])
                    found.addRow(rows_, row);
            }
        }
        return found.size() > 0;
    }

private:
    const Table& table_;
    TableReader reader_;
    KeyEncoder encoder_;
    std::size_t batchBytes_;
    StringColumn wanted_;
    RowBatch rows_;
    StringColumn keys_;
};

class GroupFile final : public TableFile {
public:
    /// `model` has one row, with the group's key.
    GroupFile(SharedTable table, Key key, RowBatch model)
        : table_(std::move(table)), key_(std::move(key)), model_(std::move(model)) {}

    const TableInfo& info() const override { return table_->info; }
    std::int64_t skippedLines() const override { return 0; }
    std::int64_t leadingEmptyLines() const override { return 0; }
    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override {
        return std::make_unique<RowsWithKey>(*table_, key_, model_, request);
    }
    void verifyUnchanged() const override {
        for (const auto& file : table_->files)
            file->verifyUnchanged();
    }

private:
    SharedTable table_;
    Key key_;
    RowBatch model_;
};

} // namespace

SharedTable rowsOfGroup(const SharedTable& table, const Plan& plan, const QStringList& cells) {
    QStringList row(std::ssize(table->info.fields));
    for (qsizetype cell = 0; const std::optional<std::size_t>& position : plan.grouping.keyFields)
        row[static_cast<qsizetype>(*position)] = cells.value(cell++);
    RowBatch model;
    model.reset(table->info.fields.size(), table->info.place);
    for (const QString& cell : std::as_const(row))
        model.addCell(cell.toStdString());
    model.endRow(0);
    const SharedTable checked = withCheckedTotals(table, plan.tableTotals.primary);
    return std::make_shared<Table>(
        Table{table->info, {std::make_shared<GroupFile>(checked, plan.keys.primary, std::move(model))}});
}

} // namespace interfile
