#include "core/plan/settling.h"

#include "core/formats/open_writer.h"
#include "core/formats/server/address.h"
#include "core/formats/table_types.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

bool keepsTypes(const QString& path) {
    return isServerAddress(path) || outputFormatOf(path).keepsTypes;
}

bool computes(const Step& step) {
    return !step.conversions.primary.empty() || !step.conversions.secondary.empty() || step.structure.harmonize ||
           std::ranges::count(step.fileOptions, "convert", [](const FileOption& one) { return one.option.name; }) > 0;
}

bool readsEveryField(const Step& step, const PerSide<SharedTable>& tables) {
    const bool comparesByValue =
        step.traits().carries() && tables.secondary &&
        (tables.secondary->info.dialect.hasStoredValues() || isServerAddress(step.tables.secondary.path));
    return computes(step) || comparesByValue || step.structure.strict || !step.scope.ifTest.isEmpty() ||
           !step.scope.whileTest.isEmpty() ||
           std::ranges::any_of(std::array{step.output.path, step.changesPath, step.unmatchedPaths.primary,
                                          step.unmatchedPaths.secondary},
                               keepsTypes);
}

/// An index or segments may spare a link most of the secondary, and have proved the formats of its keys.
FieldTest summedOrKeyed(const Step& step, Side side) {
    QStringList totals;
    for (const QString& total : step.totals)
        totals << step.nameBeforeSelection(total);
    QStringList names = totals + QStringList{step.traits().amount[side], step.traits().date[side]};
    for (const NamedPair& pair : step.structure.map) {
        if (totals.contains(pair.primary, Qt::CaseInsensitive))
            names << pair.secondary;
    }
    for (const KeyPart& part : step.key) {
        if (part.options.readsAs() != FieldType::Text && (!step.traits().looksUp || side == Side::Primary))
            names << part.field[side];
    }
    // Its type decides in which order the latest value is sought.
    if (step.traits().seeksLatest && !step.key.empty() && step.key.back().options.readsAs() == FieldType::Text)
        names << step.key.back().field[side];
    // A field that is blank or has whole numbers will seldom show anything else, so a diff only watches it.
    return [names, compares = step.traits().compares()](const Field& field) {
        const bool isWhole = field.format.type == FieldType::Number && field.sample.isWhole;
        return (compares && field.sample.hasValues && !isWhole) || listsName(names, field.name);
    };
}

SharedTable guessedFromAllRows(const SharedTable& table) {
    auto marked = std::make_shared<Table>(*table);
    marked->isGuessedFromAllRows = true;
    std::ranges::transform(marked->parts, marked->parts.begin(), guessedFromAllRows);
    return marked;
}

bool hasTypedKey(const Step& step) {
    return std::ranges::any_of(step.key, [](const KeyPart& part) { return part.options.readsAs() != FieldType::Text; });
}

bool judgesTypes(const Step& step) {
    const Traits traits = step.traits();
    return traits.stacks() || traits.carries() || (traits.looksUp && hasTypedKey(step));
}

} // namespace

bool restsOnTypes(const Step& step) {
    return readsEveryField(step, {}) || judgesTypes(step) || hasTypedKey(step) || step.traits().seeksLatest ||
           step.traits().reconciles || step.traits().compares();
}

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
        tables[side] = guessedFromAllRows(withSettledTypes(tables[side], context.stop));
    }
    return tables;
}

bool mustBeJudgedAgain(const Step& step, Side side, const TableInfo& table) {
    return judgesTypes(step) || table.isFolder || !step.expected[side].empty();
}

} // namespace interfile
