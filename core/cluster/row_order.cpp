#include "core/cluster/row_order.h"

#include "core/base/wording.h"
#include "core/cluster/cluster.h"
#include "core/formats/trino/trino_server.h"

namespace interfile::cluster {
namespace {

void requireOrder(const Step& step, Side side, const QString& dependence) {
    for (const auto& [tableSide, table] : step.sources()) {
        const auto address = addressIn(table.path);
        if (tableSide != side || !address || address->kind != ServerKind::Trino || !table.options.orderBy.isEmpty())
            continue;
        // A query loses its own order when it becomes part of another.
        if (trino::hasRowOrder(*address) && !runsOnCluster(step))
            continue;
        throw Failure(Failure::Kind::Request,
                      Message{{side, address->name()},
                              QObject::tr("A cluster's table has no row order, and %1.").arg(dependence),
                              {{Fix::Action::ChooseRowOrder}}});
    }
}

bool fillsDown(const Step& step, Side side) {
    static const QRegularExpression call(R"(\bFILLDOWN\s*\()", QRegularExpression::CaseInsensitiveOption);
    const auto callsIt = [](const QString& expression) { return expression.contains(call); };
    return std::ranges::any_of(step.conversions[side], callsIt, &Conversion::expression) ||
           (side == Side::Primary && callsIt(step.scope.ifTest));
}

} // namespace

void requireOrderOfScope(const Step& step) {
    if (step.scope.from > 1 || step.scope.count || !step.scope.whileTest.isEmpty())
        requireOrder(step, Side::Primary, QObject::tr("a scope that goes by the order of the rows needs one"));
    for (const Side side : step.sides()) {
        if (fillsDown(step, side) && !runsOnCluster(step))
            requireOrder(step, side, QObject::tr("so no value above a cell"));
        if (step.tables[side].options.footer > 0)
            requireOrder(step, side, QObject::tr("so no last rows to leave out"));
    }
}

void requireOrderOfRepeats(const Step& step, const Summary& summary) {
    // A link that got this far unasked has repeats that agree in the fields that it adds. Only a total can see others.
    if (!step.duplicates && (step.totals.isEmpty() || step.traits().addsEveryField))
        return;
    if (const auto& counts = summary.tables.secondary; counts && counts->superseded > 0) {
        requireOrder(step, Side::Secondary,
                     counted(counts->superseded, QObject::tr("%1 row repeats a key, so it is unclear which to use"),
                             QObject::tr("%1 rows repeat a key, so it is unclear which to use")));
    }
}

} // namespace interfile::cluster
