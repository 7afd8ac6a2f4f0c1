#include "core/plan/prepare.h"

#include "core/base/wording.h"
#include "core/expression/conversion.h"
#include "core/plan/drift.h"
#include "core/plan/file_alignment.h"
#include "core/plan/own_conversions.h"
#include "core/plan/plan.h"
#include "core/table/field_names.h"
#include "core/table/value_check.h"

namespace interfile {
namespace {

using Kind = Conversion::Kind;

bool isComputed(const TableInfo& table, const QString& field) {
    return std::ranges::any_of(table.conversions, [&](const Conversion& conversion) {
        return conversion.kind == Kind::Compute && isSameName(conversion.field, field);
    });
}

/// The expressions that `field` goes through.
QStringList expressionsOf(const TableInfo& table, const QString& field) {
    QStringList expressions;
    for (const Conversion& conversion : table.conversions) {
        if (isSameName(conversion.field, field))
            expressions << conversion.expression;
    }
    return expressions;
}

/// How the fields will pair once the secondary has the primary's computed fields too.
struct Partners {
    Comparison comparison;
    /// Followed by those that it is yet to get.
    TableInfo secondary;
};

Partners partnersFor(const Step& step, const TableInfo& primary, const TableInfo& secondary) {
    Partners partners{compareFor(step, primary, secondary), secondary};
    if (!step.traits().stacks())
        return partners;
    const FieldIndex index(secondary.fields);
    for (std::size_t position = 0; position < primary.fields.size(); ++position) {
        const Field& field = primary.fields[position];
        if (!partners.comparison[position].field.secondary && isComputed(primary, field.name) &&
            !index.find(field.name))
            partners.secondary.fields.push_back(field);
    }
    // Now that the tables may have as many fields, others may pair by position.
    if (partners.secondary.fields.size() > secondary.fields.size())
        partners.comparison = compareFor(step, primary, partners.secondary);
    return partners;
}

FieldAliases aliasesOf(const TableInfo& primary, const Partners& partners) {
    FieldAliases aliases;
    for (std::size_t position = 0; position < primary.fields.size(); ++position) {
        const auto partner = partners.comparison[position].field.secondary;
        aliases[primary.fields[position].name] = partner ? partners.secondary.fields[*partner].name : QString();
    }
    return aliases;
}

/// A partner that the secondary has in its file keeps its cells, and so does one that it computes in the same way.
SharedTable withPrimarysComputedFields(SharedTable secondary, const TableInfo& primary, const Partners& partners,
                                       const std::stop_token& stop) {
    const FieldAliases aliases = aliasesOf(primary, partners);
    const FieldIndex primaryIndex(primary.fields);
    const TableInfo& own = partners.secondary;
    const FieldIndex ownIndex(secondary->info.fields);
    std::vector<Conversion> conversions;
    for (const auto& [kind, field, expression] : primary.conversions) {
        const QString partner = aliases[primary.fields[primaryIndex.find(field).value()].name];
        if (partner.isEmpty() || !isComputed(primary, field))
            continue;
        const bool isNew = !ownIndex.find(partner);
        if (!isNew && (!isComputed(own, partner) || expressionsOf(own, partner) == expressionsOf(primary, field)))
            continue;
        conversions.push_back({isNew ? kind : Kind::Convert, partner, expression});
        if (!isNew && kind == Kind::Compute) {
            secondary = withNote(secondary, partner,
                                 QObject::tr("The primary's expression %1 is used, in place of the secondary's %2.")
                                     .arg(quoted(expression), quoted(expressionsOf(own, partner).back())));
        }
    }
    return withConversions(secondary, conversions, stop, aliases);
}

/// The secondary, made to fit the primary as far as the job asks.
SharedTable alignedSecondary(const Step& step, const PerSide<SharedTable>& tables, const Context& context) {
    const TableInfo& primary = tables.primary->info;
    const bool sharesFields = step.traits().stacks() && !primary.conversions.empty();
    if (!step.structure.harmonize && !sharesFields)
        return tables.secondary;
    // A map in error is the plan's to report, beside the tables' other problems.
    const Outcome<Partners> outcome = attempt([&] { return partnersFor(step, primary, tables.secondary->info); });
    const auto* partners = std::get_if<Partners>(&outcome);
    if (!partners)
        return tables.secondary;
    const SharedTable secondary =
        step.structure.harmonize ? harmonizedSecondary(tables, partners->comparison, context) : tables.secondary;
    return sharesFields ? withPrimarysComputedFields(secondary, primary, *partners, context.stop) : secondary;
}

/// A field whose format is in doubt cannot be checked, and the comparison refuses it.
SharedTable withEveryValueChecked(const SharedTable& table) {
    std::vector<std::size_t> positions;
    for (std::size_t position = 0; position < table->info.fields.size(); ++position) {
        const Field& field = table->info.fields[position];
        if (field.format.type != FieldType::Text && !field.isInDoubt())
            positions.push_back(position);
    }
    return withCheckedValues(table, positions);
}

} // namespace

SharedTable answered(SharedTable table) {
    if (!table->info.questions.empty())
        throw Failure(Failure::Kind::Data, table->info.questions.front());
    return table;
}

PreparedTables prepareTables(const Step& step, const PerSide<SharedTable>& opened, const Context& context) {
    if (step.scope != Scope() && !step.traits().takesScope) {
        throw Failure(Failure::Kind::Request,
                      Message{.text = QObject::tr("An update cannot have a scope, since the rows outside it would be "
                                                  "missing from the updated table.")});
    }
    PreparedTables prepared{.expectable = opened};
    PerSide<SharedTable> tables;
    for (const Side side : bothSides) {
        if (!opened[side])
            continue;
        const SharedTable aligned = withFilesAligned(step, opened[side], context);
        if (!opened[side]->parts.empty())
            prepared.expectable[side] = aligned;
        tables[side] = asExpected(aligned, step.expected[side]);
    }
    // Gathered files have each been converted before they were judged.
    prepared.harmonized = prepared.converted = step.gathers() ? tables : withOwnConversions(step, tables, context.stop);
    if (tables.primary && tables.secondary && step.sides().size() == 2)
        prepared.harmonized.secondary = alignedSecondary(step, prepared.converted, context);

    prepared.scoped = prepared.harmonized;
    for (const Side side : bothSides) {
        if (tables[side] && step.structure.strict && step.traits().stacks())
            prepared.scoped[side] = withEveryValueChecked(prepared.scoped[side]);
    }
    if (tables.primary)
        prepared.scoped.primary = withScope(prepared.scoped.primary, step.scope, step.sums());
    // Otherwise the newer version's rows outside the scope would pass for added.
    if (tables.secondary && step.traits().compares())
        prepared.scoped.secondary = withScope(prepared.scoped.secondary, step.scope, step.sums());
    return prepared;
}

} // namespace interfile
