#include "ui/widgets/operations/operation_list.h"

#include "core/operations/operations.h"
#include "ui/document/file_names.h"
#include "ui/widgets/common/theme.h"

#include <QFileInfo>

namespace interfile {

const std::vector<OperationEntry>& operationList() {
    static const std::vector<OperationEntry> entries{
        {operationNamed("merge"), QObject::tr("Stack every row of both tables in key order."),
         QObject::tr("Save the Merged Table"), QObject::tr("%1-merged"), nullptr, "operation-merge"},
        {operationNamed("append"), QObject::tr("Put any number of tables below each other."),
         QObject::tr("Save the Appended Table"), QObject::tr("%1-appended"), createAppendPanel, "operation-append"},
        {operationNamed("update"), QObject::tr("Bring changes and new rows into the primary."),
         QObject::tr("Save the Updated Table"), QObject::tr("%1-updated"), createUpdatePanel, "operation-update"},
        {operationNamed("join"), QObject::tr("Set every pair of matching rows side by side."),
         QObject::tr("Save the Joined Table"), QObject::tr("%1-joined"), createJoinPanel, "operation-join"},
        {operationNamed("link"), QObject::tr("Find one secondary row for each primary row."),
         QObject::tr("Save the Result of the Look-up"), QObject::tr("%1-looked-up"), createLinkPanel, "operation-link"},
        {operationNamed("diff"), QObject::tr("See what changed from one to the other."),
         QObject::tr("Save the Differences"), QObject::tr("%1-differences"), createDiffPanel, "operation-diff"},
        {operationNamed("reconcile"), QObject::tr("Match transactions, and list open items."),
         QObject::tr("Save the Reconciliation"), QObject::tr("%1-reconciled"), createReconcilePanel,
         "operation-reconcile"},
        {operationNamed("summarize"), QObject::tr("Count the rows and sum the amounts by group."),
         QObject::tr("Save the Summary"), QObject::tr("%1-summary"), createSummarizePanel, "operation-summarize"},
        {operationNamed("sort"), QObject::tr("Put one table's rows in the order that you choose."),
         QObject::tr("Save the Sorted Table"), QObject::tr("%1-sorted"), nullptr, "operation-sort"},
        {operationNamed("export"), QObject::tr("Save one table, or part of it, as CSV or for Excel."),
         QObject::tr("Save the Exported Table"), QObject::tr("%1-exported"), nullptr, "operation-export"},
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
