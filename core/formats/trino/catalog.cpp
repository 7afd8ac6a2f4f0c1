#include "core/formats/trino/catalog.h"

#include "core/formats/trino/sql_text.h"
#include "core/formats/trino/statement.h"

#include <QJsonDocument>

namespace interfile::trino {
namespace {

StoredTable storedAs(const QString& catalog, const QString& schema, const QString& table) {
    return {ServerKind::Trino, catalog.toLower(), sql("%1.%2", identifier(schema), identifier(table)).toLower()};
}

/// The rows about the address's table in one of the information schema's `views`.
QString rowsAbout(const ServerAddress& address, const QString& view) {
    return sql(R"(%1."information_schema".%2 WHERE "table_schema" = %3 AND "table_name" = %4)",
               identifier(address.database), identifier(view), literal(address.schema.toLower()),
               literal(address.table.toLower()));
}

} // namespace

std::optional<StoredTable> findTable(const ServerAddress& address, const std::stop_token& stop) {
    if (execute(address, "SELECT 1 FROM " + rowsAbout(address, "tables"), Effect::Reads, {.stop = stop}).isEmpty())
        return std::nullopt;
    return storedAs(address.database, address.schema, address.table);
}

std::vector<StoredTable> tablesBehind(const ServerAddress& address, const std::stop_token& stop) {
    const QJsonArray answer = execute(address, "EXPLAIN (TYPE IO, FORMAT JSON) SELECT * FROM " + relationOf(address),
                                      Effect::Reads, {.stop = stop});
    const QJsonDocument plan = QJsonDocument::fromJson(answer.at(0)[0].toString().toUtf8());
    std::vector<StoredTable> tables{storedAs(address.database, address.schema, address.table)};
    for (const QJsonValue input : plan["inputTableColumnInfos"].toArray()) {
        const QJsonValue name = input["table"]["schemaTable"];
        tables.push_back(
            storedAs(input["table"]["catalog"].toString(), name["schema"].toString(), name["table"].toString()));
    }
    return tables;
}

QStringList granteesOf(const ServerAddress& address, const std::stop_token& stop) {
    const QString query = sql(R"(SELECT DISTINCT "grantee" FROM %1 AND "grantee" <> current_user ORDER BY 1)",
                              rowsAbout(address, "table_privileges"));
    QStringList grantees;
    for (const QJsonValue row : execute(address, query, Effect::Reads, {.stop = stop}))
        grantees << row[0].toString();
    return grantees;
}

} // namespace interfile::trino
