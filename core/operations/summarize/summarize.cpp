#include "core/operations/summarize/summarize.h"

#include "core/base/wording.h"
#include "core/pipeline/pipeline.h"
#include "core/plan/planning.h"

namespace interfile {
namespace {

/// A field that is in the key twice is shown once.
Sources fieldsOfKey(const Key& key) {
    Sources positions;
    for (const KeyField& part : key) {
        if (std::ranges::count(positions, part.position) == 0)
            positions.emplace_back(part.position);
    }
    return positions;
}

/// However the amounts are written, their sum has a point, a leading minus and nothing else.
Field fieldForSum(const Field& amount) {
    const int decimals = std::max(amount.sample.decimals, amount.format.number.impliedDecimals);
    return {.name = amount.name,
            .format = {FieldType::Number, {NumberFormat::Mark::Point}},
            .sample = {.hasValues = true,
                       .likelyType = FieldType::Number,
                       .length = amount.sample.length,
                       .decimals = decimals,
                       .isWhole = amount.sample.isWhole && decimals == 0}};
}

/// Gives each summed field of the table one field of the result. Returns their positions in the table.
Sources addSums(Planning& planning) {
    Plan& plan = planning.plan;
    const std::size_t first = plan.fields.size();
    Sources positions;
    for (std::size_t total = 0; total < plan.resultTotals.size(); ++total) {
        const Tally::SummedField& amount = *plan.tableTotals.primary[total];
        const auto index = static_cast<std::size_t>(std::ranges::find(positions, amount.position) - positions.begin());
        if (index == positions.size()) {
            positions.emplace_back(amount.position);
            plan.grouping.amounts.push_back(amount.field);
            planning.addField(fieldForSum(amount.field), {amount.position});
        }
        plan.resultTotals[total] = {first + index, plan.fields[first + index]};
    }
    return positions;
}

void noteTakenNames(Plan& plan) {
    const QStringList names = uniqueNames(namesOf(plan.fields));
    const std::size_t count = plan.grouping.keyFields.size();
    for (std::size_t position = count; position < plan.fields.size(); ++position) {
        const QString& wanted = plan.fields[position].name;
        const QString& given = names[static_cast<qsizetype>(position)];
        if (given == wanted)
            continue;
        const QString text = position == count
                                 ? QObject::tr("The name %1 is taken, so the number of rows is called %2.")
                                 : QObject::tr("The name %1 is taken, so that field's sum is called %2.");
        plan.notes.push_back({.text = text.arg(quoted(wanted), quoted(given))});
    }
}

} // namespace

Traits Summarize::traits() const {
    return {.groups = true};
}

Wording Summarize::wording() const {
    return {.name = "summarize",
            .title = QObject::tr("Summarize"),
            .purpose = QObject::tr("Count the rows and sum the amounts for each key"),
            .example = "ledger.csv --key Vendor --total Amount -o by-vendor.csv",
            .subject = QObject::tr("Summary of %1"),
            .outcome = QObject::tr("One row for each group, with the number of its rows and their sums")};
}

void Summarize::bind(Planning& planning) const {
    Plan& plan = planning.plan;
    planKeys(planning, planning.step.key);
    // The totals name fields of the table.
    planning.addPrimaryFields();
    planning.attempt(Problem::Topic::Output, [&] { planTotals(planning); });
    plan.fields.clear();
    plan.sources = {};

    const Sources& key = plan.grouping.keyFields = fieldsOfKey(plan.keys.primary);
    for (const std::optional<std::size_t>& position : key)
        planning.addField(planning.fieldsOf(Side::Primary)[*position], {position});
    planning.addField(fieldForSum({.name = "rows"}), {});
    Sources read = addSums(planning);
    read.insert(read.end(), key.begin(), key.end());
    plan.projections.primary = Projection(read);
    noteTakenNames(plan);
}

void Summarize::run(Pipeline& pipeline) const {
    std::int64_t laterRows = 0;
    std::vector<Account::Line> parts = pipeline.readRows([&](std::span<KeyedSource* const> tables) {
        laterRows = writeGroups(*tables.front(), pipeline.plan.grouping, pipeline.output(), pipeline.context);
    });
    parts.front().label = QObject::tr("Rows summarized");
    parts.push_back(
        {QObject::tr("Less the rows folded into their groups"), -laterRows, Tally::Sums(parts.front().sums.size())});
    pipeline.explainResult(parts);
}

} // namespace interfile
