#include "core/operations/append/append.h"

#include "core/pipeline/accounts.h"
#include "core/pipeline/pipeline.h"
#include "core/plan/planning.h"

namespace interfile {

Traits Append::traits() const {
    return {.tables = Traits::Tables::Any, .takesKey = false};
}

Wording Append::wording() const {
    return {.name = "append",
            .title = QObject::tr("Append"),
            .purpose = QObject::tr("Stack any number of files, folders and sheets, with no key"),
            .example = "months --total Amount then link vendors.csv --key Vendor -o year.csv",
            .subject = QObject::tr("Append of %1"),
            .outcome = QObject::tr("Every row of every table, one table after the other")};
}

void Append::bind(Planning& planning) const {
    planStacking(planning);
}

void Append::run(Pipeline& pipeline) const {
    pipeline.stackRows();
    std::vector<Account::Line> parts;
    std::ranges::transform(pipeline.summary.files, std::back_inserter(parts), &FileAccount::inScope);
    pipeline.explainResult(appendedParts(pipeline.plan, parts));
}

} // namespace interfile
