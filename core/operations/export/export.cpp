#include "core/operations/export/export.h"

#include "core/pipeline/pipeline.h"
#include "core/plan/planning.h"

namespace interfile {

Traits Export::traits() const {
    return {.takesKey = false, .hasSql = true};
}

Wording Export::wording() const {
    return {.name = "export",
            .title = QObject::tr("Export"),
            .purpose = QObject::tr("Read a table, convert and filter it, and write it again"),
            .example = "ledger.txt --footer 1 --if 'Amount > 0' -o ledger.csv",
            .subject = QObject::tr("Export of %1"),
            .outcome = QObject::tr("The table's rows in their order")};
}

void Export::bind(Planning& planning) const {
    planStacking(planning);
}

void Export::run(Pipeline& pipeline) const {
    pipeline.explainResult(pipeline.stackRows());
}

} // namespace interfile
