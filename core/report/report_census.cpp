#include "core/base/wording.h"
#include "core/report/report_sections.h"
#include "core/sort/key_options.h"

namespace interfile::report {
namespace {

Grid overlapGrid(const KeyCensus& census, const Step& step) {
    Grid grid{{{QObject::tr("Rows whose key is"), 60},
               {step.titleOf(Side::Primary), 20, true},
               {step.titleOf(Side::Secondary), 20, true}}};
    const auto add = [&](const QString& label, const PerSide<std::int64_t>& rows) {
        grid.rows.push_back({{{label}, countCell(rows.primary), countCell(rows.secondary)}});
    };
    add(QObject::tr("In both tables"), census.matched);
    add(QObject::tr("In this table only"), census.unmatched);
    return grid;
}

Grid repeatsGrid(const KeyCensus& census, const Step& step) {
    Grid grid{{{QObject::tr("Most duplicate keys"), 40},
               {QObject::tr("%1 rows").arg(step.titleOf(Side::Primary)), 20, true},
               {QObject::tr("%1 rows").arg(step.titleOf(Side::Secondary)), 20, true},
               {QObject::tr("Added to a join"), 20, true}}};
    for (const KeyCensus::RepeatedKey& key : census.mostRepeated) {
        grid.rows.push_back(
            {{{key.label}, countCell(key.rows.primary), countCell(key.rows.secondary), countCell(key.rowsAdded())}});
    }
    return grid;
}

Grid hintsGrid(const KeyCensus& census) {
    Grid grid{{{QObject::tr("Key options that would match more"), 70}, {QObject::tr("More rows"), 30, true}}};
    for (const KeyCensus::Hint& hint : census.hints) {
        QStringList changes;
        for (const Fix& fix : hint.fixes)
            changes << QObject::tr("%1: %2").arg(fix.field, keyOptionsInWords(fix.value.split(',')));
        grid.rows.push_back({{{changes.join("; ")}, countCell(hint.gain)}});
    }
    return grid;
}

} // namespace

Section censusSection(const Summary& summary) {
    if (!summary.census)
        return {};
    const KeyCensus& census = *summary.census;
    QString text = QObject::tr("The keys are %1.").arg(census.relationship());
    if (census.rowsAdded > 0)
        text += ' ' + QObject::tr("In a join, duplicate keys add %1.").arg(countedRows(census.rowsAdded));
    Section section{QObject::tr("Keys and matches"), {Paragraph{text}, overlapGrid(census, summary.step)}};
    if (!census.hints.empty())
        section.blocks.emplace_back(hintsGrid(census));
    if (!census.mostRepeated.empty())
        section.blocks.emplace_back(repeatsGrid(census, summary.step));
    return section;
}

} // namespace interfile::report
