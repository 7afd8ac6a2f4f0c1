#include "core/report/trail.h"

#include "core/pipeline/accounts.h"
#include "core/table/field_names.h"

namespace interfile {
namespace {

/// And not converted or declared anew, nor, among many tables, perhaps paired with a field of another name.
bool isReadAsItIs(const Summary& summary, Side side, const Field& field) {
    const Step& step = summary.step;
    const StructureRules& rules = step.structure;
    const bool keepsNames = rules.map.empty() && rules.kept != KeptFields::Position && !rules.strict;
    return field.expression.isEmpty() && (!step.gathers() || (keepsNames && step.fileOptions.empty())) &&
           std::ranges::none_of(step.tables[side].options.fields, std::bind_front(isSameName, field.name),
                                &FieldDeclaration::name);
}

/// All but the bad rows, and those out of scope whose values could not all be read.
std::int64_t rowsSummed(const Account& account, const RowCounts& counts) {
    const auto hasSums = [](const Account::Line& line) {
        return std::ranges::any_of(line.sums, [](const auto& sum) { return sum.has_value(); });
    };
    if (!hasSums(account.whole))
        return account.whole.rows - counts.rejected;
    std::int64_t rows = 0;
    for (const Account::Line& part : account.parts)
        rows += hasSums(part) ? part.rows : 0;
    return rows;
}

} // namespace

std::vector<Intake> intakesOf(const Summary& summary) {
    std::vector<Intake> intakes;
    intakes.reserve(summary.files.size());
    for (const FileAccount& file : summary.files)
        intakes.push_back({Side::Primary, file.path, file.read, file.inScope});
    for (const Account& account : summary.files.empty() ? std::span(summary.accounts) : std::span<const Account>()) {
        if (!account.side)
            continue;
        const TableInfo& table = summary.infos[*account.side];
        const std::int64_t summed = rowsSummed(account, *summary.tables[*account.side]);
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
        for (std::size_t total = 0; const auto& summed : reader.summed[intake.side]) {
            const bool canCompare =
                summed && intake.summed.rows == intake.read && isReadAsItIs(reader, intake.side, summed->field);
            const auto written = canCompare ? writer.sumWritten(summed->field.name) : std::nullopt;
            handover.whole.sums.push_back(written);
            handover.parts.front().sums.push_back(written ? intake.summed.sums[total] : std::nullopt);
            ++total;
        }
        checkAccountsTie({handover}, reader.step.totals);
    }
}

} // namespace interfile
