#include "core/cluster/row_order.h"

#include "core/base/wording.h"
#include "core/cluster/cluster.h"
#include "core/formats/trino/trino_server.h"

namespace interfile::cluster {
namespace {

void requireOrder(const Step& step, Side side, const QString& dependence) {
    const auto address = addressIn(step.tables[side].path);
    if (!address || address->kind != ServerKind::Trino || !step.tables[side].options.orderBy.isEmpty())
        return;
    // A query loses its own order when it becomes part of another.
    if (trino::hasRowOrder(*address) && !runsOnCluster(step))
        return;
    throw Failure(Failure::Kind::Request,
                  Message{{side, address->name()},
                          QObject::tr("A cluster's table has no row order, and %1.").arg(dependence),
                          {{Fix::Action::ChooseRowOrder}}});
}

} // namespace

void requireOrderOfScope(const Step& step) {
    if (step.scope.from > 1 || step.scope.count || !step.scope.whileTest.isEmpty())
        requireOrder(step, Side::Primary, QObject::tr("First, Next and While need one"));
    for (const Side side : step.sides()) {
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
