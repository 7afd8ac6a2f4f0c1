#include "core/operations/join/join.h"

#include "core/job/option_values.h"
#include "core/pipeline/accounts.h"
#include "core/pipeline/pipeline.h"
#include "core/plan/plan_matching.h"

namespace interfile {
namespace {

QString outcomeOf(JoinKind kind) {
    return QStringList{QObject::tr("Every pair of matching rows"),
                       QObject::tr("Every pair of matching rows, and the primary's other rows"),
                       QObject::tr("Every pair of matching rows, and the secondary's other rows"),
                       QObject::tr("Every pair of matching rows, and both tables' other rows")}
        .at(static_cast<qsizetype>(kind));
}

} // namespace

Traits Join::traits() const {
    return {.tables = Traits::Tables::Two,
            .order = order == JoinOrder::Key ? Traits::Order::Checked : Traits::Order::Any,
            .pairing = Purpose::Matching,
            .addsEveryField = keep.isEmpty(),
            .hasSql = true};
}

Wording Join::wording() const {
    return {.name = "join",
            .title = QObject::tr("Join"),
            .purpose = QObject::tr("Write every pair of matching rows"),
            .example = "invoices.csv payments.csv --key Invoice --kind left -o paid.csv",
            .subject = QObject::tr("Join of %1 with %2"),
            .outcome = outcomeOf(kind)};
}

void Join::describe(Options& options) {
    options.add("kind", values::choice<JoinKind>(kind), QObject::tr("Whose unmatched rows are kept too (inner)"));
    options.add("order", values::choice<JoinOrder>(order),
                QObject::tr("Of the result; key needs sorted tables (primary)"));
    describeKept(options, keep);
}

void Join::bind(Planning& planning) const {
    const JoinShape rows{.keepsUnmatched = {kind == JoinKind::Left || kind == JoinKind::Full,
                                            kind == JoinKind::Right || kind == JoinKind::Full}};
    planKeys(planning, planning.step.key);
    planMatching(planning, [&](HeldFields& held) { planJoined(planning, held, rows, keep); });
}

void Join::run(Pipeline& pipeline) const {
    JoinedRows rows(pipeline.plan.join, pipeline.output());
    pipeline.explainResult(joinedParts(pipeline.step, pipeline.plan, *pipeline.matchInto(rows)));
}

} // namespace interfile
