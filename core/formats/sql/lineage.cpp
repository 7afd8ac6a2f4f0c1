#include "core/formats/sql/lineage.h"

#include "core/io/file_system.h"

namespace interfile::sql {
namespace {

QStringList firstCellsOf(const TextRows& rows) {
    QStringList cells;
    for (const QStringList& row : rows)
        cells << row.value(0);
    return cells;
}

bool isOneFile(const QString& path, const QString& other) {
    const auto first = path.isEmpty() ? std::nullopt : realFileSystem().status(path);
    const auto second = other.isEmpty() ? std::nullopt : realFileSystem().status(other);
    return first && second && first->isSameFileAs(*second);
}

/// Planning locks each table that the plan has, until the transaction ends. What a function reads shows only when it
/// runs, and then by the count of scans, since a function that catches an error gives its locks back.
bool readsInPostgresql(Database& database, const QString& oid) {
    const QString traces = QString("SELECT 1 FROM pg_locks WHERE pid = pg_backend_pid() AND relation = %1 UNION "
                                   "SELECT 1 FROM pg_stat_xact_all_tables WHERE relid = %1 "
                                   "AND (seq_scan > 0 OR idx_scan > 0)")
                               .arg(oid);
    const QString plan = firstCellsOf(database.ask("EXPLAIN (VERBOSE) " + database.selection())).join('\n');
    if (!database.ask(traces).isEmpty())
        return true;
    // The numbers below 16384 are PostgreSQL's own.
    const QStringList calls = firstCellsOf(
        database.ask("SELECT quote_ident(proname) || '(' FROM pg_proc WHERE oid >= 16384 OR proname ~ '_to_xml' "
                     "UNION SELECT oprname FROM pg_operator WHERE oid >= 16384"));
    if (std::ranges::none_of(calls, [&](const QString& call) { return plan.contains(call); }))
        return false;
    database.ask("EXPLAIN (ANALYZE, TIMING off) " + database.selection());
    return !database.ask(traces).isEmpty();
}

} // namespace

QString postgresqlIdentity(Database& database) {
    return firstCellsOf(database.ask("SELECT system_identifier || '/' || oid FROM pg_control_system(), pg_database "
                                     "WHERE datname = current_database()"))
        .value(0);
}

QStringList sqliteTablesBehind(const QString& query, Database& database) {
    constexpr qsizetype opcode = 1;
    constexpr qsizetype rootPage = 3;
    QStringList pages;
    bool opensVirtualTable = false;
    for (const QStringList& instruction : database.ask("EXPLAIN " + query)) {
        if (instruction.value(opcode) == "OpenRead" || instruction.value(opcode) == "ReopenIdx")
            pages << instruction.value(rootPage);
        opensVirtualTable = opensVirtualTable || instruction.value(opcode) == "VOpen";
    }
    // One of the file's own virtual tables, such as a full-text index, may read any table.
    return firstCellsOf(
        database.ask(QString("SELECT name FROM sqlite_master WHERE type = 'table' AND (name COLLATE NOCASE IN "
                             "(SELECT tbl_name FROM sqlite_master WHERE rootpage IN (%1)) "
                             "OR %2 AND EXISTS (SELECT 1 FROM sqlite_master WHERE type = 'table' AND rootpage = 0))")
                         .arg(pages.join(','), opensVirtualTable ? "1" : "0")));
}

bool readsTable(Database& database, const StoredTable& table) {
    const bool isSameProduct = database.product() == table.kind;
    if (table.kind == ServerKind::Postgresql)
        return isSameProduct && postgresqlIdentity(database) == table.database &&
               readsInPostgresql(database, table.table);
    if (!isOneFile(database.name(), table.database))
        return false;
    return table.table.isEmpty() || !isSameProduct ||
           sqliteTablesBehind(database.selection(), database).contains(table.table);
}

} // namespace interfile::sql
