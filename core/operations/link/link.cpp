#include "core/operations/link/link.h"

#include "core/base/wording.h"
#include "core/job/option_values.h"
#include "core/operations/link/as_of_order.h"
#include "core/pipeline/accounts.h"
#include "core/pipeline/pipeline.h"
#include "core/plan/plan_matching.h"
#include "core/table/option_text.h"

namespace interfile {
namespace {

QString outcomeOf(LinkKind kind) {
    return QStringList{
        QObject::tr("Every primary row, with the fields of its match if it has one"),
        QObject::tr("The primary rows that have a match, with its fields"),
        QObject::tr("The primary rows that have a match, as they are"),
        QObject::tr("The primary rows that have no match"),
        QObject::tr("Every primary row, with the secondary row in force at the value of the key's last field")}
        .at(static_cast<qsizetype>(kind));
}

} // namespace

Traits Link::traits() const {
    return {.tables = Traits::Tables::Two,
            .pairing = Purpose::Matching,
            .usualDuplicates = Duplicates::First,
            .looksUp = true,
            .seeksLatest = kind == LinkKind::AsOf,
            .addsEveryField = keep.isEmpty() && !onlyFilters(),
            .segmentedBy = segmentedBy,
            .hasSql = true};
}

Wording Link::wording() const {
    return {.name = "link",
            .title = QObject::tr("Look up"),
            .purpose = QObject::tr("Look up one row for each primary row"),
            .example = "ledger.csv vendors.csv --key Vendor=Number:nozeros --keep Name -o named.csv",
            .subject = QObject::tr("Look-up of %1 in %2"),
            .outcome = outcomeOf(kind)};
}

void Link::describe(Options& options) {
    options.add("kind", values::choice<LinkKind>(kind),
                QObject::tr("All rows; the matched; those, without new fields; the unmatched;\n"
                            "or all, with the latest value at or before the key's last part (exact)"));
    describeKept(options, keep);
    options.start(Option::Group::Keys);
    options
        .add("segby", values::parsed("FIELD", segmentedBy, unescapeName, escapeName),
             QObject::tr("Stop unless the secondary is split into segments by this key field"))
        .toldIfGiven(QObject::tr("Segments"), QObject::tr("Required, on %1").arg(quoted(segmentedBy)))
        .fields = {Side::Secondary,
                   {segmentedBy},
                   QObject::tr("the requirement of segments by %1"),
                   QObject::tr("the requirement of segments")};
}

void Link::bind(Planning& planning) const {
    std::vector<KeyPart> parts = planning.step.key;
    if (kind == LinkKind::AsOf && !parts.empty())
        parts.back().options = asOfOptions(planning, parts.back());
    planKeys(planning, parts);
    const JoinShape rows{.keepsPairs = kind != LinkKind::Exclude,
                         .keepsUnmatched = {kind != LinkKind::Select && kind != LinkKind::Include}};
    planMatching(planning, [&](HeldFields& held) {
        planJoined(planning, held, rows, onlyFilters() ? std::nullopt : std::optional(keep));
        if (!planning.step.duplicates)
            planning.plan.policy.mustAgreeIn = planning.plan.join.added;
    });
}

void Link::run(Pipeline& pipeline) const {
    JoinedRows rows(pipeline.plan.join, pipeline.output());
    pipeline.explainResult(joinedParts(pipeline.step, pipeline.plan, *pipeline.matchInto(rows)));
}

} // namespace interfile
