#pragma once

// The reconciliation of a run on a cluster. As in a local run, each figure is counted on its own: of the rows as they
// are read, as they are matched, and in the table that was written.

#include "core/cluster/step_sql.h"
#include "core/pipeline/summary.h"

#include <QJsonArray>

namespace interfile::cluster {

/// Counts and sums the tables' rows by what becomes of them.
QString inputTalliesQuery(const Step& step, const Plan& plan, const StepSql& parts);

/// Counts and sums the result, which is in `relation`.
QString resultTallyQuery(const Plan& plan, const StepSql& parts, const QString& relation);

/// The answers to those two.
class Tallies {
public:
    void add(const QJsonArray& rows);

    /// Throws if the secondary repeats a key and the plan forbids that.
    void refuseRepeatedKeys(const Step& step, const Place& secondary) const;
    /// Needs only the first answer, and the summary's `infos`. Adds the notes on matching.
    void countTables(const Step& step, Summary& summary) const;
    /// Throws a Failure unless the accounts tie.
    void makeAccounts(const Step& step, const Plan& plan, Summary& summary) const;

private:
    struct Row {
        std::int64_t count = 0;
        QStringList figures;
    };

    std::int64_t figure(const QString& name, qsizetype index) const {
        return rows_[name].figures.value(index).toLongLong();
    }
    /// Takes the sums from the figures that start at `first`.
    Tally tally(const QString& name, const Tally::SummedFields& totals, std::size_t first = 0) const;

    QHash<QString, Row> rows_;
};

} // namespace interfile::cluster
