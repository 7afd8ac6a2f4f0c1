#include "core/formats/server/server_table.h"

#include "core/formats/server/snapshot.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

class SnapshotRows final : public Source<RowBatch> {
public:
    SnapshotRows(Snapshot& snapshot, const TableInfo& info, const ReadRequest& request)
        : snapshot_(snapshot), demand_(snapshot), info_(info), stop_(request.stop),
          offset_(request.from ? request.from->offset : 0), workLeft_(info.size) {}

    bool read(RowBatch& batch) override {
        batch.reset(info_.fields.size(), info_.place);
        const auto next = snapshot_.read(offset_, batch.storage, stop_);
        if (!next)
            return false;
        batch.findings.bookmark = {std::exchange(offset_, *next), batch.line(0)};
        batch.findings.work = std::min(workLeft_, static_cast<std::int64_t>(batch.storage.text.size()));
        workLeft_ -= batch.findings.work;
        return true;
    }

private:
    Snapshot& snapshot_;
    Snapshot::Demand demand_;
    const TableInfo& info_;
    std::stop_token stop_;
    std::int64_t offset_;
    std::int64_t workLeft_;
};

class ServerTable final : public TableFile {
public:
    ServerTable(const Server& server, const ServerAddress& address, const Place& place, const Context& context)
        : snapshot_(server, address, place, context) {
        const auto [columns, estimatedBytes, notes, longestPause] = snapshot_.description(context.stop);
        info_ = {.place = place, .size = estimatedBytes};
        if (columns.empty())
            throw Failure(Failure::Kind::Data, {info_.place, QObject::tr("The server's answer has no fields.")});
        QStringList names;
        std::ranges::transform(columns, std::back_inserter(names), &ServerColumn::name);
        for (const QString& name : uniqueNames(names))
            addField(name, columns[info_.fields.size()]);
        for (const QString& note : notes)
            info_.notes.push_back({info_.place, note});
    }

    const TableInfo& info() const override { return info_; }
    std::vector<FieldDeclaration> declarations() const override { return declarations_; }
    std::int64_t skippedLines() const override { return 0; }
    std::int64_t leadingEmptyLines() const override { return 0; }
    void verifyUnchanged() const override {}

    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override {
        return std::make_unique<SnapshotRows>(snapshot_, info_, request);
    }

private:
    void addField(const QString& name, const ServerColumn& column) {
        info_.fields.push_back({.name = name, .sample = {.length = column.length, .decimals = column.decimals}});
        if (column.type) {
            const ValueFormat format{*column.type, {NumberFormat::Mark::Point}};
            declarations_.push_back({.name = name, .format = format, .givesFormat = column.type != FieldType::Text});
        }
    }

    mutable Snapshot snapshot_;
    TableInfo info_;
    std::vector<FieldDeclaration> declarations_;
};

} // namespace

std::unique_ptr<const TableFile> openServerTable(const Server& server, const ServerAddress& address, const Place& place,
                                                 const Context& context) {
    if (address.table.isEmpty() && address.query.isEmpty()) {
        throw Failure(Failure::Kind::Request,
                      {{place.side, address.account()},
                       QObject::tr("The address names no table. End it with ?table=NAME or ?query=SELECT ...")});
    }
    return std::make_unique<ServerTable>(server, address, place, context);
}

QString storageInWords(const TableInfo& table) {
    const auto address = addressIn(table.path);
    return address ? serverKindName(address->kind) : table.dialect.inWords();
}

} // namespace interfile
