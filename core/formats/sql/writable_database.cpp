#include "core/formats/sql/writable_database.h"

#include "core/base/wording.h"

namespace interfile::sql {

void WritableDatabase::rehearse(const QStringList& names, std::span<const ColumnFit> fits, IfExists ifExists) {
    if (const auto older = findTable(); older && ifExists == IfExists::Replace)
        fittingsOf(*older, *this);
    else
        createTable(names, fits, ifExists);
}

void WritableDatabase::createTable(const QStringList& names, std::span<const ColumnFit> fits, IfExists ifExists) {
    checkName(address().table);
    QStringList columns;
    for (const QString& name : names) {
        checkName(name);
        columns << quotedName(name) + ' ' + typeFor(fits[static_cast<std::size_t>(columns.size())]);
    }
    names_ = names;
    const bool locksWholeFile = product() == ServerKind::Sqlite;
    ask(locksWholeFile ? "BEGIN IMMEDIATE" : "BEGIN");
    if (const auto older = findTable()) {
        if (ifExists == IfExists::Refuse)
            throw existingTableFailure(address());
        if (!locksWholeFile)
            ask("LOCK TABLE " + quotedTable());
        fittings_ = fittingsOf(*older, *this);
        ask("DROP TABLE " + quotedTable());
    }
    ask("CREATE TABLE " + quotedTable() + " (" + columns.join(", ") + ')');
}

void WritableDatabase::refit() {
    for (const Fitting& fitting : fittings_) {
        if (!fitting.column.isEmpty() && !names_.contains(fitting.column))
            continue;
        ask("SAVEPOINT fitting");
        try {
            ask(fitting.statement);
        } catch (const Failure& failure) {
            ask("ROLLBACK TO fitting");
            if (!fitting.guard.isEmpty()) {
                throw Failure(Failure::Kind::Data,
                              {{.table = address().account()},
                               QObject::tr("The table %1 cannot be replaced, since it could not keep its %2. %3")
                                   .arg(quoted(address().table), fitting.guard, failure.messages().front().text)});
            }
        }
        ask("RELEASE fitting");
    }
}

} // namespace interfile::sql
