#include "core/report/trail.h"

#include "core/pipeline/accounts.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

/// And not converted, declared anew, or paired with a field of another name.
bool isReadAsItIs(const Summary& summary, Side side, const QString& field) {
    const Step& step = summary.step;
    const auto isIt = std::bind_front(isSameName, field);
    // Only the primary of one or two tables is sure to keep its names.
    const StructureRules& rules = step.structure;
    const bool keepsNames =
        (side == Side::Primary && !step.gathers()) ||
        (rules.map.empty() && rules.kept != KeptFields::Position && !rules.strict &&
         std::ranges::none_of(step.key, [&](const KeyPart& part) { return isIt(part.field.primary); }));
    return keepsNames && step.fileOptions.empty() &&
           std::ranges::none_of(summary.infos[side].conversions, isIt, &Conversion::field) &&
           std::ranges::none_of(step.tables[side].options.fields, isIt, &FieldDeclaration::name);
}

} // namespace

std::vector<Intake> intakesOf(const Summary& summary) {
    std::vector<Intake> intakes;
    for (const FileAccount& file : summary.files)
        intakes.push_back({Side::Primary, file.path, file.read, file.inScope});
    for (const Account& account : summary.files.empty() ? std::span(summary.accounts) : std::span<const Account>()) {
        if (!account.side)
            continue;
        const TableInfo& table = summary.infos[*account.side];
        const std::int64_t summed = account.whole.rows - summary.tables[*account.side]->rejected;
        intakes.push_back(
            {*account.side, table.path, account.whole.rows, {table.place.table, summed, account.whole.sums}});
    }
    return intakes;
}

void checkStepsTie(std::span<const Summary> steps) {
    const Summary& reader = steps.back();
    for (const Intake& intake : intakesOf(reader)) {
        const auto index = stepIn(intake.path);
        if (!index)
            continue;
        const Summary& writer = steps[*index];
        Account handover{intake.side,
                         {QObject::tr("The rows of the %1").arg(intake.summed.label), writer.rowsWritten},
                         {{.rows = intake.read}}};
        for (std::size_t total = 0; const QString& field : reader.step.totals) {
            const qsizetype position = writer.step.totals.indexOf(field);
            const auto written =
                position < 0 ? std::nullopt : writer.accounts.back().whole.sums[static_cast<std::size_t>(position)];
            const auto read = intake.summed.sums[total++];
            const bool canCompare =
                written && read && intake.summed.rows == intake.read && isReadAsItIs(reader, intake.side, field);
            handover.whole.sums.push_back(canCompare ? written : std::nullopt);
            handover.parts.front().sums.push_back(canCompare ? read : std::nullopt);
        }
        checkAccountsTie({handover}, reader.step.totals);
    }
}

} // namespace interfile
