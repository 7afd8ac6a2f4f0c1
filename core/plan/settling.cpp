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

bool computes(const Job& job) {
    return !job.conversions.primary.empty() || !job.conversions.secondary.empty() || job.structure.harmonize;
}

bool readsEveryField(const Job& job, const PerSide<SharedTable>& tables) {
    const bool comparesByValue = job.operation == Operation::Update && tables.secondary &&
                                 (tables.secondary->info.dialect.format == Dialect::Format::Workbook ||
                                  isServerAddress(job.tables.secondary.path));
    return computes(job) || comparesByValue || job.structure.strict || !job.scope.ifTest.isEmpty() ||
           !job.scope.whileTest.isEmpty() ||
           std::ranges::any_of(std::array{job.output.path, job.unmatchedPaths.primary, job.unmatchedPaths.secondary},
                               keepsTypes);
}

/// An index or segments may spare a link most of the secondary, and have proved the formats of its keys.
FieldTest summedOrKeyed(const Job& job, Side side) {
    QStringList names = job.totals;
    for (const NamedPair& pair : job.structure.map) {
        if (job.totals.contains(pair.primary, Qt::CaseInsensitive))
            names << pair.secondary;
    }
    for (const KeyPart& part : job.key) {
        if (part.options.readsAs() != FieldType::Text && (job.operation != Operation::Link || side == Side::Primary))
            names << part.field[side];
    }
    // Its type decides in which order the latest value is sought.
    if (job.operation == Operation::Link && job.match.linkKind == LinkKind::AsOf && !job.key.empty() &&
        job.key.back().options.readsAs() == FieldType::Text)
        names << job.key.back().field[side];
    return [names](const Field& field) {
        return std::ranges::any_of(names, [&](const QString& name) { return isSameName(name, field.name); });
    };
}

} // namespace

PerSide<SharedTable> settledFor(const Job& job, PerSide<SharedTable> tables, const Context& context) {
    if (readsEveryField(job, tables))
        return allSettled(tables, context);
    for (const Side side : bothSides) {
        if (tables[side])
            tables[side] = withSettledTypes(tables[side], context.stop, summedOrKeyed(job, side));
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

bool mustBeJudgedAgain(const Job& job, const Summary& summary) {
    const auto isTyped = [](const KeyPart& part) { return part.options.readsAs() != FieldType::Text; };
    const bool judgesTypes = job.operation == Operation::Merge || job.operation == Operation::Update ||
                             (job.operation == Operation::Link && std::ranges::any_of(job.key, isTyped));
    return std::ranges::any_of(job.sides(), [&](Side side) {
        const bool isSpared = side == Side::Secondary && summary.rowsSpared > 0;
        return summary.tables[side]->hasLateValues && !isSpared &&
               (judgesTypes || summary.infos[side].isFolder || !job.expected[side].empty());
    });
}

} // namespace interfile
