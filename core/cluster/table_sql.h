#pragma once

#include "core/cluster/key_sql.h"
#include "core/plan/plan.h"

namespace interfile::cluster {

/// The named queries of a WITH clause.
class NamedQueries {
public:
    /// Returns the name in quotes, and numbered so that it hides no table from a user's query.
    QString add(const QString& name, const QString& query);
    /// `query` after them all.
    QString before(const QString& query) const;

private:
    QStringList definitions_;
    QHash<QString, int> uses_;
};

/// One of a step's tables, as the local engine has prepared it and as the cluster declares it.
struct ClusterTable {
    ServerAddress address;
    std::vector<trino::Column> columns;
    /// For each field before any conversion, its column. A saved job may have them in another order.
    std::vector<std::size_t> sources;
    /// Converted and harmonized, with no scope.
    SharedTable prepared;
};

/// A table's rows after their conversions, scope and keys. The cells' columns start with a number, and no others do.
struct TableSql {
    /// All the rows, with `isInScope`.
    QString read;
    QString isInScope;
    /// For each conversion, whether it changed its cell.
    QStringList changes;

    /// The rows in scope, with `hasBlankKey` and the key's columns.
    QString keyed;
    QString hasBlankKey;
    /// The first is NULL in a row that can match nothing.
    QStringList key;
    /// Orders the values of the key's last part, in an as-of link.
    QString asOfOrder;

    /// One for each field.
    std::vector<Value> cells;
    /// The columns that give the rows their order, if the user has chosen one.
    QStringList order;
};

/// Adds the table's queries to `queries`. Throws a refusal.
TableSql tableAsSql(const Step& step, const Plan& plan, Side side, const ClusterTable& table, NamedQueries& queries);

/// "a NULLS FIRST, b NULLS FIRST", or all of it reversed.
QString orderList(const QStringList& columns, bool isReversed = false);

} // namespace interfile::cluster
