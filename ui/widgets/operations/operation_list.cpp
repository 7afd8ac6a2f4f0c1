#include "ui/widgets/operations/operation_list.h"

#include "core/operations/operations.h"
#include "ui/document/file_names.h"
#include "ui/widgets/common/theme.h"

#include <QFileInfo>

namespace interfile {

const std::vector<OperationEntry>& operationList() {
    static const std::vector<OperationEntry> entries{
        {operationNamed("merge"),
         QObject::tr("Put the rows of both tables into one sorted list. Unlike Power Query's Merge, it adds rows and "
                     "not fields."),
         QObject::tr("Save the Merged Table"), QObject::tr("%1-merged"), nullptr, "operation-merge", "merge.md"},
        {operationNamed("append"),
         QObject::tr("Put many files or sheets below each other, like Append in Power Query."),
         QObject::tr("Save the Appended Table"), QObject::tr("%1-appended"), createAppendPanel, "operation-append",
         "months.md"},
        {operationNamed("update"), QObject::tr("Apply changes and new rows to a master table."),
         QObject::tr("Save the Updated Table"), QObject::tr("%1-updated"), createUpdatePanel, "operation-update",
         "update.md"},
        {operationNamed("join"),
         QObject::tr("Set every pair of matching rows side by side, like Merge in Power Query."),
         QObject::tr("Save the Joined Table"), QObject::tr("%1-joined"), createJoinPanel, "operation-join",
         "look-up.md#join"},
        {operationNamed("link"), QObject::tr("Bring in fields from another table by a key, like VLOOKUP or XLOOKUP."),
         QObject::tr("Save the Result of the Look-up"), QObject::tr("%1-looked-up"), createLinkPanel, "operation-link",
         "look-up.md"},
        {operationNamed("diff"),
         QObject::tr("Compare two versions of a table, and list what was added, removed and changed."),
         QObject::tr("Save the Differences"), QObject::tr("%1-differences"), createDiffPanel, "operation-diff",
         "differences.md"},
        {operationNamed("reconcile"),
         QObject::tr("Match a bank statement with the books, or any two lists of amounts, and list the open items."),
         QObject::tr("Save the Reconciliation"), QObject::tr("%1-reconciled"), createReconcilePanel,
         "operation-reconcile", "reconciling.md"},
        {operationNamed("summarize"),
         QObject::tr("Count the rows and sum the amounts by group, like a PivotTable or SUMIFS."),
         QObject::tr("Save the Summary"), QObject::tr("%1-summary"), createSummarizePanel, "operation-summarize",
         "summarize.md"},
        {operationNamed("sort"), QObject::tr("Put one table's rows in the order that you choose."),
         QObject::tr("Save the Sorted Table"), QObject::tr("%1-sorted"), nullptr, "operation-sort", "summarize.md"},
        {operationNamed("export"), QObject::tr("Save one table, or part of it, as CSV or for Excel."),
         QObject::tr("Save the Exported Table"), QObject::tr("%1-exported"), nullptr, "operation-export",
         "summarize.md"},
    };
    return entries;
}

const OperationEntry& entryOf(const AnyOperation& operation) {
    return *std::ranges::find(operationList(), operation.name(),
                              [](const OperationEntry& one) { return one.operation.name(); });
}

QIcon pictureOf(const AnyOperation& operation) {
    return icon(entryOf(operation).picture, Colour::Muted);
}

QString proposedFileName(const Job& job) {
    QString first = QFileInfo(standInFile(job.steps.front().tables.primary.path)).fileName();
    if (first.endsWith(".gz", Qt::CaseInsensitive))
        first.chop(3);
    return entryOf(job.steps.back().operation).fileStem.arg(QFileInfo(first).completeBaseName()) + ".csv";
}

} // namespace interfile
