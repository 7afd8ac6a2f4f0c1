#include "core/base/wording.h"
#include "core/formats/sql/sqlite_decimals.h"
#include "core/formats/sql/writable_database.h"
#include "core/io/paths.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLocale>
#include <QRegularExpression>
#include <QtSql/QSqlDriver>

#include <sqlite3.h>
#include <thread>

namespace interfile::sql {
namespace {

using SqliteStatement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

/// SQLite has no dates of its own, so the values must show how a DATE column writes them.
ServerColumn sqliteColumn(const QString& name, const QString& type) {
    static const QRegularExpression number("INT|DEC|NUM|REAL|FLOA|DOUB");
    static const QRegularExpression text("CHAR|CLOB|TEXT|BLOB");
    static const QRegularExpression size(R"(\(\s*(\d+)\s*(?:,\s*(\d+))?)");
    if (type.contains(number))
        return {.name = name, .type = FieldType::Number, .decimals = size.match(type).captured(2).toInt()};
    if (type.contains(text))
        return {.name = name, .type = FieldType::Text, .length = size.match(type).captured(1).toInt()};
    return {.name = name};
}

QByteArray sqliteText(sqlite3_stmt* row, int column) {
    const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(row, column));
    return {text, sqlite3_column_bytes(row, column)};
}

/// `places` are those of a padded decimal.
std::string sqliteCell(sqlite3_stmt* row, int column, std::optional<int> places) {
    const int type = sqlite3_column_type(row, column);
    if (type == SQLITE_BLOB) {
        const auto* bytes = static_cast<const char*>(sqlite3_column_blob(row, column));
        return hexCell({bytes, sqlite3_column_bytes(row, column)});
    }
    if (type != SQLITE_FLOAT)
        return sqliteText(row, column).toStdString();
    const double number = sqlite3_column_double(row, column);
    if (places)
        return paddedDecimal(number, *places).toStdString();
    const bool isMiddling = std::abs(number) > 1e-9 && std::abs(number) < 1e21;
    return QByteArray::number(number, isMiddling ? 'f' : 'g', QLocale::FloatingPointShortest).toStdString();
}

class Sqlite final : public WritableDatabase {
public:
    Sqlite(const ServerAddress& address, Access access)
        : WritableDatabase("QSQLITE", address), path_(requireUtf8Path(realPathOf(address.database))),
          isNewFile_(!QFileInfo::exists(path_)) {
        if (isNewFile_ && access == Access::Read)
            throw serverFailure(address, QObject::tr("There is no such file. Check its name and its folder."));
        connection().setDatabaseName(QString::fromStdU16String(nativePath(path_).u16string()));
        open(access == Access::Read ? "QSQLITE_OPEN_READONLY" : "");
        handle_ = native<sqlite3*>(connection().driver()->handle());
        sqlite3_busy_handler(handle_, waitForLock, this);
        sqlite3_progress_handler(handle_, 10'000, givesUp, this);
        // SQLite would take the quoted name of a field that is not there for text. Old views may rely on that.
        sqlite3_db_config(handle_, SQLITE_DBCONFIG_DQS_DDL, static_cast<int>(access == Access::Read), nullptr);
        sqlite3_db_config(handle_, SQLITE_DBCONFIG_DQS_DML, static_cast<int>(address.query.isEmpty()), nullptr);
        addDecimalCollation(handle_);
    }

    ~Sqlite() override {
        rows_.reset();
        connection().close();
        if (isNewFile_ && QFileInfo(path_).size() == 0)
            QFile::remove(path_);
    }

    void interrupt() override { isInterrupted_ = true; }

    std::vector<ServerAddress> tables() override {
        std::vector<ServerAddress> found;
        for (const QStringList& name : ask("SELECT name FROM sqlite_master WHERE type IN ('table', 'view') "
                                           "AND substr(name, 1, 7) <> 'sqlite_' ORDER BY name COLLATE NOCASE"))
            found.push_back(addressOf({}, name[0]));
        return found;
    }

    TextRows ask(const QString& sql) override {
        TextRows rows;
        for (const SqliteStatement statement = prepared(sql); step(statement);) {
            QStringList& row = rows.emplace_back();
            for (int column = 0; column < sqlite3_column_count(statement.get()); ++column)
                row << toQString(sqliteText(statement.get(), column).toStdString());
        }
        return rows;
    }

    std::optional<StoredTable> findTable() override {
        const TextRows found = named("'table', 'view'");
        return found.isEmpty() ? std::nullopt : std::optional(StoredTable{ServerKind::Sqlite, path_, found[0][0]});
    }

    void insert(std::string_view rows) override {
        const SqliteStatement statement =
            prepared("INSERT INTO " + quotedTable() + " VALUES (" + QStringList(columnCount(), "?").join(',') + ')');
        for (Bytes scratch; !rows.empty();) {
            for (int column = 1; column <= columnCount(); ++column) {
                const std::string_view cell = cellText(takeStoredCell(rows), scratch);
                check(sqlite3_bind_text(statement.get(), column, cell.empty() ? nullptr : cell.data(),
                                        static_cast<int>(cell.size()), SQLITE_TRANSIENT));
            }
            step(statement);
            sqlite3_reset(statement.get());
        }
    }

private:
    static int givesUp(void* context) { return static_cast<int>(static_cast<const Sqlite*>(context)->isInterrupted_); }

    /// Returns whether to try again.
    static int waitForLock(void* context, int attempts) {
        constexpr std::chrono::milliseconds pause(20);
        auto* self = static_cast<Sqlite*>(context);
        // Once a wait has been in vain, explaining the failure does not wait again.
        if (attempts == 0 && !self->hasWaitedInVain_)
            self->lockWaitEnds_ = QDeadlineTimer(self->address().connectTimeout());
        std::this_thread::sleep_for(pause);
        self->hasWaitedInVain_ = self->lockWaitEnds_.hasExpired();
        return static_cast<int>(!self->isInterrupted_ && !self->hasWaitedInVain_);
    }

    void check(int result) const {
        if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
            throw failureOf(sqlite3_errmsg(handle_));
    }

    /// Null if `sql` has only space and comments. Leaves `sql` at what follows the statement.
    SqliteStatement takeStatement(const char*& sql) const {
        sqlite3_stmt* statement = nullptr;
        check(sqlite3_prepare_v2(handle_, sql, -1, &statement, &sql));
        return {statement, sqlite3_finalize};
    }

    SqliteStatement prepared(const QString& sql) const {
        const QByteArray text = sql.toUtf8();
        const char* rest = text.constData();
        SqliteStatement statement = takeStatement(rest);
        if (takeStatement(rest))
            throw wrongCall(QObject::tr("The query must be one statement, and has another after a semicolon."));
        return statement;
    }

    /// Returns whether there is a row.
    bool step(const SqliteStatement& statement) const {
        const int result = sqlite3_step(statement.get());
        check(result);
        return result == SQLITE_ROW;
    }

    /// The stored name of the address's table, if it is of one of these types.
    TextRows named(const QString& types) {
        return ask(QString("SELECT name FROM sqlite_master WHERE type IN (%1) AND name = '%2' COLLATE NOCASE")
                       .arg(types, QString(address().table).replace('\'', "''")));
    }

    ServerCursor::Description start(const QString& sql) override {
        const bool mayCompare = !address().query.isEmpty() || !named("'view'").isEmpty();
        if (mayCompare)
            upgradeOlderDecimals(sql, *this, handle_);
        rows_ = prepared(sql);
        if (sqlite3_stmt_readonly(rows_.get()) == 0)
            throw failureOf(sqlite3_errstr(SQLITE_READONLY));
        ServerCursor::Description description{.estimatedBytes = QFileInfo(path_).size()};
        for (int column = 0; column < sqlite3_column_count(rows_.get()); ++column) {
            const QString type = QString(sqlite3_column_decltype(rows_.get(), column)).toUpper();
            const ServerColumn& added = description.columns.emplace_back(
                sqliteColumn(fieldName(sqlite3_column_name(rows_.get(), column), column), type));
            paddedPlaces_.push_back(isPaddedDecimal(type) ? std::optional(added.decimals) : std::nullopt);
        }
        return description;
    }

    bool addCells(RowBatch& batch) override {
        if (!step(rows_))
            return false;
        for (int column = 0; const std::optional<int> places : paddedPlaces_)
            batch.addCell(sqliteCell(rows_.get(), column++, places));
        return true;
    }

    QString typeFor(const ColumnFit& fit) const override {
        constexpr std::array names{"TEXT", "INTEGER", "", "DATE", "DATETIME"};
        return fit.type() == ColumnType::Decimal ? sqliteDecimalType(fit)
                                                 : names.at(static_cast<std::size_t>(fit.type()));
    }

    QString path_;
    bool isNewFile_;
    sqlite3* handle_ = nullptr;
    std::atomic<bool> isInterrupted_ = false;
    QDeadlineTimer lockWaitEnds_;
    bool hasWaitedInVain_ = false;
    SqliteStatement rows_{nullptr, sqlite3_finalize};
    /// For each column of `rows_`.
    std::vector<std::optional<int>> paddedPlaces_;
};

} // namespace

std::unique_ptr<WritableDatabase> connectToSqlite(const ServerAddress& address, Access access) {
    return std::make_unique<Sqlite>(address, access);
}

} // namespace interfile::sql
