#include "core/operations/sort/sort.h"

#include "core/pipeline/pipeline.h"
#include "core/plan/planning.h"

namespace interfile {

Traits Sort::traits() const {
    return {.order = Traits::Order::Made};
}

Wording Sort::wording() const {
    return {.name = "sort",
            .title = QObject::tr("Sort"),
            .purpose = QObject::tr("Sort a table by a key; equal rows keep their order"),
            .example = "ledger.csv --key Vendor --key Amount:number,desc -o sorted.csv",
            .subject = QObject::tr("Sort of %1"),
            .outcome = QObject::tr("The table's rows in key order")};
}

void Sort::bind(Planning& planning) const {
    planKeys(planning, planning.step.key);
    planStacking(planning);
}

void Sort::run(Pipeline& pipeline) const {
    pipeline.explainResult(pipeline.stackRows());
}

} // namespace interfile
