#include "core/operations/diff/diff.h"

#include "core/base/wording.h"
#include "core/job/option_values.h"
#include "core/operations/diff/difference_rows.h"
#include "core/pipeline/pipeline.h"
#include "core/table/field_names.h"
#include "core/table/option_text.h"

namespace interfile {
namespace {

Diff::Tolerance parseTolerance(const QString& text) {
    const auto [before, amount] = splitAtMark(text, '=');
    return {amount ? unescapeName(before) : QString(), values::parseAmount(amount.value_or(before))};
}

QString spellTolerance(const Diff::Tolerance& tolerance) {
    return (tolerance.field.isEmpty() ? QString() : escapeName(tolerance.field) + '=') +
           values::spellAmount(tolerance.amount);
}

} // namespace

Traits Diff::traits() const {
    return {.tables = Traits::Tables::Two, .keyIsOptional = true, .pairing = Purpose::Comparing};
}

Wording Diff::wording() const {
    return {.name = "diff",
            .title = QObject::tr("Differences"),
            .purpose = QObject::tr("List the rows that were added, removed and changed; the primary is the older"),
            .example = "vendors-march.csv vendors-april.csv --key Vendor --workpaper changes.xlsx -o changes.csv",
            .subject = QObject::tr("Differences from %1 to %2"),
            .outcome = QObject::tr("The removed and the changed rows, and then the added ones")};
}

void Diff::describe(Options& options) {
    options.add("ignore", values::fieldNames(ignored), QObject::tr("Do not compare this field of the primary; repeats"))
        .toldIfGiven(QObject::tr("Ignored"), ignored.join(", "))
        .fields = {.side = Side::Primary, .names = ignored, .one = QObject::tr("the ignoring of %1")};
    Option& option =
        options.add("tolerance", values::list("[FIELD=]AMOUNT", tolerances, parseTolerance, spellTolerance),
                    QObject::tr("Numbers this far apart, or dates so many days, are the same.\n"
                                "Without FIELD it holds for every field of numbers; repeats"));
    option.fields = {.side = Side::Primary, .one = QObject::tr("the tolerance for %1")};
    for (const auto& [field, amount] : tolerances) {
        option.fields->names << field;
        option.told(QObject::tr("Tolerance"),
                    QObject::tr("Up to %1 in %2")
                        .arg(values::spellAmount(amount),
                             field.isEmpty() ? QObject::tr("every field of numbers") : quoted(field)));
    }
}

void Diff::run(Pipeline& pipeline) const {
    DifferenceRows rows(pipeline);
    const auto secondarySize = static_cast<std::size_t>(pipeline.infoOf(Side::Secondary).size);
    const std::int64_t byOrder = pairVersions(
        {.rowsOf = [&](Side side, Rekeying rekey) -> KeyedSource& { return pipeline.rowsOf(side, std::move(rekey)); },
         .fields = pipeline.plan.compared,
         .hasKey = !pipeline.step.key.empty(),
         .secondarySize = secondarySize},
        rows, pipeline.context);
    rows.conclude(ignored);
    if (byOrder > 0) {
        pipeline.summary.notes.push_back(
            {.text =
                 counted(byOrder, QObject::tr("%1 changed row has a key that repeats, and was paired by its order."),
                         QObject::tr("%1 changed rows have keys that repeat, and were paired in their order.")) +
                 ' ' + QObject::tr("If you add a field to the key, it may tell them apart.")});
    }
}

} // namespace interfile
