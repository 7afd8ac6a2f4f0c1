#include "ui/wizard/pair_change.h"

#include "ui/document/job_document.h"

namespace interfile {

void makePairs(JobDocument& document, const std::vector<NamedPair>& pairs) {
    const Plan* plan = document.plan();
    if (!plan)
        return;
    document.edit(pairs.size() == 1 ? QObject::tr("Change Pair") : QObject::tr("Pair Fields"), [&](Step& step) {
        // Once an update has a map, it carries only what that lists.
        for (const FieldPair& line : plan->comparison) {
            if (step.traits().carries() && line.pairedBy == FieldPair::PairedBy::Name)
                step.structure.pair(namesOf(line, document.prepared().scoped));
        }
        for (const NamedPair& names : pairs)
            step.structure.pair(names);
    });
}

NamedPair namesOf(const FieldPair& line, const PerSide<SharedTable>& tables) {
    NamedPair names;
    for (const Side side : bothSides) {
        if (const std::optional<std::size_t> position = line.field[side])
            names[side] = tables[side]->info.fields[*position].name;
    }
    return names;
}

bool pairsByHand(const JobDocument& document) {
    const Step& step = document.step();
    return step.matches() ? step.traits().pairsFields() : !step.structure.strict;
}

} // namespace interfile
