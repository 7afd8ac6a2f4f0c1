#pragma once

#include "core/job/job.h"

#include <QIcon>

namespace interfile {

class JobDocument;
class OperationPanel;

/// What the window has for an operation, beyond what the core says of it.
struct OperationEntry {
    AnyOperation operation;
    /// What comes of it, in one sentence.
    QString outcome;
    /// Of the dialog that names its result.
    QString saveTitle;
    /// Its result's name without an ending, with the first table's in place of %1.
    QString fileStem;
    /// Null for one without settings of its own.
    OperationPanel* (*createPanel)(JobDocument*) = nullptr;
    /// Among the icons.
    QString picture;
    /// In docs/.
    QString manualPage;
};

// Each is in a file of its own.
OperationPanel* createAppendPanel(JobDocument* document);
OperationPanel* createUpdatePanel(JobDocument* document);
OperationPanel* createJoinPanel(JobDocument* document);
OperationPanel* createLinkPanel(JobDocument* document);
OperationPanel* createDiffPanel(JobDocument* document);
OperationPanel* createReconcilePanel(JobDocument* document);
OperationPanel* createSummarizePanel(JobDocument* document);

/// Every operation, in the order in which they are offered.
const std::vector<OperationEntry>& operationList();
const OperationEntry& entryOf(const AnyOperation& operation);

/// A drawing of the operation's result, with each table's cells in that table's colour.
QIcon pictureOf(const AnyOperation& operation);
/// "vendors-updated.csv".
QString proposedFileName(const Job& job);

} // namespace interfile
