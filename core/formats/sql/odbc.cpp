#include "core/base/wording.h"
#include "core/formats/sql/database.h"
#include "core/formats/sql/odbc_statement.h"

#include <QOperatingSystemVersion>
#include <QtSql/QSqlDriver>

namespace interfile::sql {
namespace {

ServerColumn odbcColumn(const QString& name, SQLSMALLINT type, SQLULEN size, SQLSMALLINT decimals) {
    switch (type) {
    case SQL_TINYINT:
    case SQL_SMALLINT:
    case SQL_INTEGER:
    case SQL_BIGINT:
    case SQL_REAL:
    case SQL_FLOAT:
    case SQL_DOUBLE:
        return {name, FieldType::Number};
    case SQL_DECIMAL:
    case SQL_NUMERIC:
        return {.name = name, .type = FieldType::Number, .decimals = std::max<int>(decimals, 0)};
    case SQL_DATE:
    case SQL_TIMESTAMP:
    case SQL_TYPE_DATE:
    case SQL_TYPE_TIMESTAMP:
        return {name, FieldType::Date};
    case SQL_CHAR:
    case SQL_WCHAR:
    case SQL_VARCHAR:
    case SQL_WVARCHAR:
        return {name, FieldType::Text, size < maxRowBytes ? static_cast<int>(size) : 0};
    default:
        return {name, FieldType::Text};
    }
}

class Odbc final : public Database {
public:
    explicit Odbc(const ServerAddress& address) : Database("QODBC", address) {
        connection().setDatabaseName(address.database);
        open(QString("SQL_ATTR_ACCESS_MODE=SQL_MODE_READ_ONLY;SQL_ATTR_ODBC_VERSION=SQL_OV_ODBC3;"
                     "SQL_ATTR_LOGIN_TIMEOUT=%1")
                 .arg(address.connectTimeout().count() + 1));
        driver_ = {.connection = native<SQLHANDLE>(connection().driver()->handle()),
                   .fail = [this](const QString& reason) { throw failureOf(reason); }};
        // Windows translates properly for a driver that knows no Unicode.
        driver_.isWide = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows || hasWideText();
        // Read-only access is only a wish to many drivers, so all happens in a transaction that is rolled back.
        connection().transaction();
    }

    ~Odbc() override {
        rows_.reset();
        connection().rollback();
    }

    /// A driver may block while it cancels, too, so a blocked call is left to end by itself.
    void interrupt() override {}

    ServerKind product() const override {
        for (const ServerKind kind : {ServerKind::Sqlite, ServerKind::Postgresql}) {
            if (infoOn(SQL_DBMS_NAME) == serverKindName(kind))
                return kind;
        }
        return ServerKind::Odbc;
    }

    QString name() override {
        if (product() == ServerKind::Sqlite)
            return ask("SELECT file FROM pragma_database_list WHERE name = 'main'").value(0).value(0);
        return infoOn(SQL_DATABASE_NAME);
    }

    /// Qt's own list lacks the schemas.
    std::vector<ServerAddress> tables() override {
        constexpr qsizetype schema = 1;
        constexpr qsizetype table = 2;
        OdbcStatement listing(driver_);
        listing.listTables();
        std::vector<ServerAddress> found;
        for (const QStringList& row : allRowsOf(listing))
            found.push_back(addressOf(row.value(schema), row.value(table)));
        return found;
    }

    TextRows ask(const QString& sql) override {
        OdbcStatement statement(driver_);
        statement.run(sql);
        return allRowsOf(statement);
    }

private:
    static TextRows allRowsOf(const OdbcStatement& statement) {
        TextRows rows;
        while (statement.fetch()) {
            QStringList& row = rows.emplace_back();
            for (std::size_t column = 0; column < statement.columns().size(); ++column)
                row << toQString(statement.cell(column));
        }
        return rows;
    }

    bool hasWideText() const {
        const auto found = attempt([this] {
            OdbcStatement types(driver_);
            types.listTypesLike(SQL_WVARCHAR);
            return types.fetch();
        });
        return std::holds_alternative<bool>(found) && std::get<bool>(found);
    }

    /// Empty if the driver does not tell.
    QString infoOn(SQLUSMALLINT subject) const {
        std::array<char, 1024> text{};
        SQLSMALLINT length = 0;
        SQLGetInfo(driver_.connection, subject, text.data(), text.size() - 1, &length);
        return QString::fromLocal8Bit(text.data()).trimmed();
    }

    QString nameQuote() const override {
        const QString quote = infoOn(SQL_IDENTIFIER_QUOTE_CHAR);
        return quote.isEmpty() ? "\"" : quote;
    }

    ServerCursor::Description start(const QString& sql) override {
        OdbcStatement statement(driver_);
        statement.run(sql);
        ServerCursor::Description description;
        for (int position = 0; const auto& [name, type, size, decimals] : statement.columns())
            description.columns.push_back(odbcColumn(fieldName(name, position++), type, size, decimals));
        rows_ = std::move(statement);
        return description;
    }

    bool addCells(RowBatch& batch) override {
        if (!rows_ || !rows_->fetch())
            return false;
        for (std::size_t column = 0; column < rows_->columns().size(); ++column)
            batch.addCell(rows_->cell(column));
        return true;
    }

    OdbcStatement::Driver driver_;
    std::optional<OdbcStatement> rows_;
};

} // namespace

std::unique_ptr<Database> connectToOdbc(const ServerAddress& address) {
    return std::make_unique<Odbc>(address);
}

} // namespace interfile::sql
