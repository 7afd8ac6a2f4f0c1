#include "core/operations/operations.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/operations/append/append.h"
#include "core/operations/diff/diff.h"
#include "core/operations/export/export.h"
#include "core/operations/join/join.h"
#include "core/operations/link/link.h"
#include "core/operations/merge/merge.h"
#include "core/operations/reconcile/reconcile.h"
#include "core/operations/sort/sort.h"
#include "core/operations/summarize/summarize.h"
#include "core/operations/update/update.h"

namespace interfile {

const std::vector<AnyOperation>& allOperations() {
    static const std::vector<AnyOperation> all{Merge(), Append(),    Update(), Join(), Link(),
                                               Diff(),  Reconcile(), Export(), Sort(), Summarize()};
    return all;
}

AnyOperation operationNamed(const QString& name) {
    QStringList names;
    for (const AnyOperation& operation : allOperations()) {
        if (operation.name() == name)
            return operation;
        names << operation.name();
    }
    throw wrongCall(QObject::tr("%1 is none of: %2.").arg(quoted(name), names.join(", ")));
}

} // namespace interfile
