#include "core/operations/merge/merge.h"

#include "core/pipeline/pipeline.h"
#include "core/plan/planning.h"
#include "core/structure/strict.h"

namespace interfile {

Traits Merge::traits() const {
    return {.tables = Traits::Tables::Two, .order = Traits::Order::Checked, .hasSql = true};
}

Wording Merge::wording() const {
    return {.name = "merge",
            .title = QObject::tr("Merge"),
            .purpose = QObject::tr("Stack two tables in key order"),
            .example = "north.csv south.csv --key Invoice --presort both -o all.csv",
            .subject = QObject::tr("Merge of %1 and %2"),
            .outcome = QObject::tr("Every row of both tables, in key order")};
}

void Merge::bind(Planning& planning) const {
    planKeys(planning, planning.step.key);
    if (planning.step.structure.strict && planning.hasKeys()) {
        for (const Message& message : strictKeyProblems(planning.plan.keys))
            planning.addProblem(Problem::Topic::Keys, Failure::Kind::Data, message);
    }
    compareTables(planning);
    planStacking(planning);
}

void Merge::run(Pipeline& pipeline) const {
    pipeline.explainResult(pipeline.stackRows());
}

} // namespace interfile
