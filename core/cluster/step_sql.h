#pragma once

#include "core/cluster/table_sql.h"

namespace interfile::cluster {

/// A planned step as SQL. Its members are parts of queries that begin with `queries`.
struct StepSql {
    NamedQueries queries;
    PerSide<TableSql> tables;

    /// Gives the result's rows.
    QString result;
    /// The columns of those.
    std::vector<Value> resultCells;
    std::vector<Message> notes;

    // The rest is for the operations that match.

    /// Of the secondary's rows, each once: whether it loses to another with its key.
    QString isSpare = "false";
    /// The primary's rows beside their partners, and the rows alone that the result keeps.
    QString joined;
    PerSide<QString> isThere;
    /// Each table's cells in `joined`.
    PerSide<std::vector<Value>> joinedCells;
    /// Whether an update changes a row of `joined`, and the cells that it then has.
    QString isChanged = "false";
    std::vector<Value> joinedResult;
};

/// `plan` has no problems. Throws a refusal.
StepSql stepAsSql(const Step& step, const Plan& plan, const PerSide<ClusterTable>& tables);

/// That the key of the table called "p" equals that of the one called "s".
QString keysAreEqual(const QStringList& ofP, const QStringList& ofS);

} // namespace interfile::cluster
