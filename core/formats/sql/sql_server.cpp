#include "core/formats/sql/sql_server.h"

#include "core/formats/sql/lineage.h"
#include "core/formats/sql/session.h"
#include "core/io/file_system.h"
#include "core/io/paths.h"
#include "core/io/spool.h"
#include "core/table/field_names.h"

namespace interfile::sql {
namespace {

class SqlCursor final : public ServerCursor {
public:
    SqlCursor(const ServerAddress& address, const std::stop_token& stop)
        : stop_(stop), session_(address, Access::Read, stop),
          description_(session_.ask([](Database& database) { return database.select(); }, stop)) {}

    Description description() const override { return description_; }

    bool fetch(RowBatch& batch, std::size_t bytes) override {
        const auto rows = std::make_shared<RowBatch>(std::move(batch));
        const auto fill = [rows, bytes](Database& database) {
            while (database.readRow(*rows)) {
                if (rows->footprint() >= bytes)
                    return true;
            }
            return false;
        };
        const bool hasMore = session_.ask(fill, stop_);
        batch = std::move(*rows);
        return hasMore;
    }

private:
    std::stop_token stop_;
    Session session_;
    Description description_;
};

/// Holds the rows back in a temporary file. Only the last one settles the columns' types, and the transaction, with its
/// locks, then lasts no longer than the loading.
class NewSqlTable final : public NewServerTable {
public:
    NewSqlTable(ServerAddress address, const Fields& fields, IfExists ifExists, QStringList sources,
                const Context& context)
        : address_(std::move(address)), names_(namesOf(fields)), ifExists_(ifExists), sources_(std::move(sources)),
          context_(context), spool_(context) {
        for (const Field& field : fields)
            fits_.emplace_back(field.format.type);
        // Finds a wrong password, a missing right or a table in the way before the work, and commits nothing.
        Session(address_, Access::Write, context_.stop).tell(describing(&WritableDatabase::rehearse), context_.stop);
    }

    ~NewSqlTable() override {
        session_.reset();
        // Another run may have put a table there meanwhile.
        if (newFile_ && fileInfoOf(address_.database).size() == 0)
            newFile_->revert();
    }

    void write(std::string_view rows) override {
        pending_.append(rows);
        while (!rows.empty()) {
            for (ColumnFit& fit : fits_)
                fit.see(takeStoredCell(rows));
        }
        if (pending_.size() >= std::min(8 * context_.resources.batchBytes(), mebibyte))
            storePending();
    }

    void finish() override {
        storePending();
        context_.progress->phase = Phase::Saving;
        context_.progress->workExpected += spool_.end();
        if (address_.kind == ServerKind::Sqlite && !context_.files->status(address_.database)) {
            newFile_ = context_.files->createOutput(address_.database, IfExists::Refuse, sources_);
            newFile_->commit();
        }
        Session& session = session_.emplace(address_, Access::Write, context_.stop);
        session.tell(describing(&WritableDatabase::createTable), context_.stop);
        for (std::int64_t offset = 0; offset < spool_.end();) {
            const auto rows = std::make_shared<Bytes>();
            offset = spool_.read(offset, *rows);
            session.tell([rows](WritableDatabase& database) { database.insert(viewOf(*rows)); }, context_.stop);
            context_.progress->advance(static_cast<std::int64_t>(rows->size()), 0);
        }
        session.tell(&WritableDatabase::refit, context_.stop);
    }

    /// A stop comes too late here: the run would be called cancelled with its table in place.
    void commit() override {
        session_.value().tell([](WritableDatabase& database) { database.commit(); }, {});
        session_.reset();
    }

private:
    /// A call of `step` with the table as it is known so far.
    std::function<void(WritableDatabase&)> describing(decltype(&WritableDatabase::createTable) step) const {
        return [step, names = names_, fits = fits_, ifExists = ifExists_](WritableDatabase& database) {
            (database.*step)(names, fits, ifExists);
        };
    }

    void storePending() {
        if (!pending_.empty())
            spool_.append(pending_);
        pending_.clear();
    }

    ServerAddress address_;
    QStringList names_;
    IfExists ifExists_;
    QStringList sources_;
    Context context_;
    std::vector<ColumnFit> fits_;
    Bytes pending_;
    Spool spool_;
    /// An empty file, made before SQLite would make one that all may read.
    std::unique_ptr<OutputFile> newFile_;
    std::optional<Session> session_;
};

void refuseOdbc(const ServerAddress& output) {
    if (output.kind == ServerKind::Odbc) {
        throw wrongCall(
            QObject::tr("ODBC tables are only read. Write the result to a file, or to a SQLite or PostgreSQL table."));
    }
}

class SqlServer final : public Server {
public:
    std::unique_ptr<ServerCursor> read(const ServerAddress& address, const Context& context) const override {
        return std::make_unique<SqlCursor>(address, context.stop);
    }

    std::vector<ServerAddress> listTables(const ServerAddress& address, const Context& context) const override {
        return Session(address, Access::Read, context.stop)
            .ask([](Database& database) { return database.tables(); }, context.stop);
    }

    std::optional<StoredTable> tableAt(const ServerAddress& address, const Context& context) const override {
        refuseOdbc(address);
        return Session(address, Access::Write, context.stop)
            .ask([](Database& database) { return dynamic_cast<WritableDatabase&>(database).findTable(); },
                 context.stop);
    }

    bool reads(const ServerAddress& address, const StoredTable& table, const Context& context) const override {
        return Session(address, Access::Read, context.stop)
            .ask([table](Database& database) { return readsTable(database, table); }, context.stop);
    }

    std::unique_ptr<NewServerTable> createTable(const ServerAddress& address, const Fields& fields, IfExists ifExists,
                                                const QStringList& sources, const Context& context) const override {
        refuseOdbc(address);
        return std::make_unique<NewSqlTable>(address, fields, ifExists, sources, context);
    }
};

} // namespace

const Server& server() {
    static const SqlServer instance;
    return instance;
}

} // namespace interfile::sql
