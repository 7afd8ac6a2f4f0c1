#include "core/base/wording.h"
#include "core/formats/sql/lineage.h"
#include "core/formats/sql/postgresql_tls.h"
#include "core/formats/sql/writable_database.h"
#include "core/io/connection_breaker.h"

#include <QJsonDocument>
#include <QtSql/QSqlDriver>
#include <QtSql/QSqlError>
#include <QtSql/QSqlQuery>
#include <QtSql/QSqlResult>

#include <postgresql/libpq-fe.h>

namespace interfile::sql {
namespace {

/// From the catalog pg_type, where they are fixed.
enum class PgType : Oid {
    Boolean = 16,
    Bigint = 20,
    Smallint = 21,
    Integer = 23,
    Real = 700,
    Double = 701,
    Money = 790,
    Character = 1042,
    Varchar = 1043,
    Date = 1082,
    Timestamp = 1114,
    ZonedTimestamp = 1184,
    Numeric = 1700,
};

using PgResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

ServerColumn postgresqlColumn(const QString& name, PgType type, int modifier) {
    using enum PgType;
    // A modifier is -1, or four more than the length, or than the precision and the 11-bit signed scale side by side.
    const int size = std::max(modifier - 4, 0);
    switch (type) {
    case Bigint:
    case Smallint:
    case Integer:
    case Real:
    case Double:
        return {name, FieldType::Number};
    case Numeric:
        return {.name = name, .type = FieldType::Number, .decimals = (size & 0x400) == 0 ? size & 0x3ff : 0};
    case Date:
    case Timestamp:
    case ZonedTimestamp:
        return {name, FieldType::Date};
    case Character:
    case Varchar:
        return {name, FieldType::Text, size};
    case Money: // Written as the server's locale has it.
        return {name};
    default:
        return {name, FieldType::Text};
    }
}

std::string_view postgresqlCell(std::string_view text, PgType type) {
    if (type == PgType::Boolean && !text.empty())
        return text == "t" ? "true" : "false";
    if (type == PgType::ZonedTimestamp && text.ends_with("+00"))
        return text.substr(0, text.size() - 3);
    return type == PgType::Character ? text.substr(0, text.find_last_not_of(' ') + 1) : text;
}

/// To COPY, a line of just \. is the end of the data, unless it is in quotes.
std::string withQuotedEndMarks(std::string_view singleCellRows) {
    std::string rows;
    while (!singleCellRows.empty()) {
        const std::string_view cell = takeStoredCell(singleCellRows);
        rows.append(cell == R"(\.)" ? R"("\.")" : cell).push_back('\n');
    }
    return rows;
}

class Postgresql final : public WritableDatabase {
public:
    Postgresql(const ServerAddress& address, Access access)
        : WritableDatabase("QPSQL", address), rows_(connection().driver()->createResult()) {
        connection().setHostName(address.host);
        connection().setPort(address.port > 0 ? address.port : -1);
        connection().setDatabaseName(forLibpq(address.database));
        QTemporaryFile certificates;
        open(QString("application_name=Interfile;keepalives_idle=30;keepalives_interval=10;keepalives_count=3;"
                     "connect_timeout=%1;")
                 .arg(address.connectTimeout().count() + 1) +
             tlsSettingsFor(address, certificates).join(';'));
        handle_ = native<PGconn*>(connection().driver()->handle());
        PQsetNoticeProcessor(
            handle_, [](void*, const char*) {}, nullptr);
        breakConnection_ = connectionBreaker(PQsocket(handle_));
        // A server that knows this setting gives up a long query once its client has gone. Others refuse it.
        QSqlQuery(connection()).exec("SET client_connection_check_interval = '1s'");
        // Left alone, a scan joins another one halfway, and the rows' order changes from run to run.
        if (access == Access::Read) {
            checked(PQexec(handle_, "BEGIN READ ONLY; SET LOCAL TimeZone = 'UTC'; SET LOCAL extra_float_digits = 3; "
                                    "SET LOCAL bytea_output = hex; SET LOCAL synchronize_seqscans = off; "
                                    "SET LOCAL max_parallel_workers_per_gather = 0"));
        }
    }

    ~Postgresql() override {
        // Qt would otherwise fetch all the remaining rows, only to drop them.
        if (isReading())
            interrupt();
    }

    void interrupt() override { breakConnection_(); }

    std::vector<ServerAddress> tables() override {
        const TextRows names =
            ask("SELECT CASE WHEN pg_table_is_visible(c.oid) THEN '' ELSE n.nspname END, c.relname "
                "FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace "
                "WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname !~ '^(pg_|information_schema$)' "
                "AND has_schema_privilege(n.oid, 'USAGE') AND has_table_privilege(c.oid, 'SELECT') ORDER BY 1, 2");
        std::vector<ServerAddress> found;
        for (const QStringList& name : names)
            found.push_back(addressOf(name[0], name[1]));
        return found;
    }

    TextRows ask(const QString& sql) override { return askWith(sql, {}); }

    std::optional<StoredTable> findTable() override {
        const TextRows found =
            askWith("SELECT c.oid, nspname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace "
                    "WHERE c.oid = to_regclass($1)",
                    {qUtf8Printable(quotedTable())});
        if (found.isEmpty())
            return std::nullopt;
        pinSchema(found[0][1]);
        return StoredTable{ServerKind::Postgresql, postgresqlIdentity(*this), found[0][0]};
    }

    /// Row text is the CSV that COPY reads.
    void insert(std::string_view rows) override {
        const std::string text = columnCount() == 1 ? withQuotedEndMarks(rows) : std::string(rows);
        checked(PQexec(handle_, qUtf8Printable("COPY " + quotedTable() + " FROM STDIN (FORMAT csv)")));
        if (PQputCopyData(handle_, text.data(), static_cast<int>(text.size())) != 1 ||
            PQputCopyEnd(handle_, nullptr) != 1)
            throw failureOf(PQerrorMessage(handle_));
        checked(PQgetResult(handle_));
        PQclear(PQgetResult(handle_));
    }

private:
    PgResult checked(PGresult* answer) const {
        PgResult result(answer, PQclear);
        const ExecStatusType status = PQresultStatus(answer);
        if (status != PGRES_COMMAND_OK && status != PGRES_TUPLES_OK && status != PGRES_COPY_IN)
            throw failureOf(PQerrorMessage(handle_));
        return result;
    }

    /// This call takes just one statement, so no second one can end the transaction.
    TextRows askWith(const QString& sql, std::initializer_list<const char*> parameters) const {
        const PgResult result = checked(PQexecParams(handle_, qUtf8Printable(sql), static_cast<int>(parameters.size()),
                                                     nullptr, parameters.begin(), nullptr, nullptr, 0));
        TextRows rows(PQntuples(result.get()));
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < PQnfields(result.get()); ++column)
                rows[row] << toQString(PQgetvalue(result.get(), row, column));
        }
        return rows;
    }

    ServerCursor::Description start(const QString& sql) override {
        const QJsonValue plan = QJsonDocument::fromJson(ask("EXPLAIN (FORMAT JSON) " + sql)[0][0].toUtf8())[0]["Plan"];
        const double bytes = std::min(plan["Plan Rows"].toDouble() * plan["Plan Width"].toDouble(), 1e15);
        rows_.setForwardOnly(true);
        if (!rows_.exec(sql))
            throw failureOf(rows_.lastError().databaseText());
        const auto* result = native<PGresult*>(rows_.result()->handle());
        ServerCursor::Description description{.estimatedBytes = static_cast<std::int64_t>(bytes)};
        for (int column = 0; column < PQnfields(result); ++column) {
            const QString name = PQfname(result, column);
            types_.push_back(static_cast<PgType>(PQftype(result, column)));
            description.columns.push_back(postgresqlColumn(name, types_.back(), PQfmod(result, column)));
            if (types_.back() == PgType::ZonedTimestamp)
                description.notes << QObject::tr("The times in %1 are read as UTC.").arg(quoted(name));
        }
        return description;
    }

    /// A forward-only query has one row in each result.
    bool addCells(RowBatch& batch) override {
        if (!rows_.next()) {
            if (rows_.lastError().isValid())
                throw failureOf(rows_.lastError().databaseText());
            return false;
        }
        const auto* result = native<PGresult*>(rows_.result()->handle());
        for (int column = 0; const PgType type : types_)
            batch.addCell(postgresqlCell(PQgetvalue(result, 0, column++), type));
        return true;
    }

    QString typeFor(const ColumnFit& fit) const override {
        constexpr std::array names{"text", "bigint", "numeric", "date", "timestamp"};
        return names.at(static_cast<std::size_t>(fit.hasMinusZero() ? ColumnType::Text : fit.type()));
    }

    void checkName(const QString& name) const override {
        if (name.toUtf8().size() > 63) {
            throw Failure(Failure::Kind::Data,
                          {{.table = address().account()},
                           QObject::tr("PostgreSQL would cut the name %1 to 63 bytes. Shorten it.").arg(quoted(name))});
        }
    }

    QSqlQuery rows_;
    PGconn* handle_ = nullptr;
    std::function<void()> breakConnection_;
    std::vector<PgType> types_;
};

} // namespace

std::unique_ptr<WritableDatabase> connectToPostgresql(const ServerAddress& address, Access access) {
    return std::make_unique<Postgresql>(address, access);
}

} // namespace interfile::sql
