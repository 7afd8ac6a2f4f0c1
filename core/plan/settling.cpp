#include "core/plan/settling.h"

#include "core/formats/open_writer.h"
#include "core/formats/server/address.h"
#include "core/formats/table_types.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

bool keepsTypes(const QString& path) {
    return isServerAddress(path) || namesWorkbook(path);
}

bool computes(const Step& step) {
    return !step.conversions.primary.empty() || !step.conversions.secondary.empty() || step.structure.harmonize;
}

bool readsEveryField(const Step& step, const PerSide<SharedTable>& tables) {
    const bool comparesByValue = step.operation == Operation::Update && tables.secondary &&
                                 (tables.secondary->info.dialect.format == Dialect::Format::Workbook ||
                                  isServerAddress(step.tables.secondary.path));
    return computes(step) || comparesByValue || step.structure.strict || !step.scope.ifTest.isEmpty() ||
           !step.scope.whileTest.isEmpty() ||
           std::ranges::any_of(std::array{step.output.path, step.unmatchedPaths.primary, step.unmatchedPaths.secondary},
                               keepsTypes);
}

/// An index or segments may spare a link most of the secondary, and have proved the formats of its keys.
FieldTest summedOrKeyed(const Step& step, Side side) {
    QStringList names = step.totals;
    for (const NamedPair& pair : step.structure.map) {
        if (step.totals.contains(pair.primary, Qt::CaseInsensitive))
            names << pair.secondary;
    }
    for (const KeyPart& part : step.key) {
        if (part.options.readsAs() != FieldType::Text && (step.operation != Operation::Link || side == Side::Primary))
            names << part.field[side];
    }
    // Its type decides in which order the latest value is sought.
    if (step.operation == Operation::Link && step.match.linkKind == LinkKind::AsOf && !step.key.empty() &&
        step.key.back().options.readsAs() == FieldType::Text)
        names << step.key.back().field[side];
    return [names](const Field& field) {
        return std::ranges::any_of(names, [&](const QString& name) { return isSameName(name, field.name); });
    };
}

} // namespace

PerSide<SharedTable> settledFor(const Step& step, PerSide<SharedTable> tables, const Context& context) {
    if (readsEveryField(step, tables))
        return allSettled(tables, context);
    for (const Side side : bothSides) {
        if (tables[side])
            tables[side] = withSettledTypes(tables[side], context.stop, summedOrKeyed(step, side));
    }
    return tables;
}

PerSide<SharedTable> allSettled(PerSide<SharedTable> tables, const Context& context) {
    for (const Side side : bothSides) {
        if (!tables[side])
            continue;
        auto settled = std::make_shared<Table>(*withSettledTypes(tables[side], context.stop));
        settled->isGuessedFromAllRows = true;
        tables[side] = std::move(settled);
    }
    return tables;
}

bool mustBeJudgedAgain(const Step& step, const Summary& summary) {
    const auto isTyped = [](const KeyPart& part) { return part.options.readsAs() != FieldType::Text; };
    const bool judgesTypes = step.operation == Operation::Merge || step.operation == Operation::Update ||
                             (step.operation == Operation::Link && std::ranges::any_of(step.key, isTyped));
    return std::ranges::any_of(step.sides(), [&](Side side) {
        const bool isSpared = side == Side::Secondary && summary.rowsSpared > 0;
        return summary.tables[side]->hasLateValues && !isSpared &&
               (judgesTypes || summary.infos[side].isFolder || !step.expected[side].empty());
    });
}

} // namespace interfile
