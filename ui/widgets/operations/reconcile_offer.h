#pragma once

#include "core/operations/reconcile/proposal.h"
#include "ui/tasks/derived.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace interfile {

class JobDocument;

/// Offers the settings that the tables' first rows suggest, while a reconciliation has none.
class ReconcileOffer : public QWidget {
    Q_OBJECT

public:
    explicit ReconcileOffer(JobDocument* document, QWidget* parent = nullptr);

private:
    void refresh();

    JobDocument* document_;
    QPushButton* accept_;
    QLabel* explanation_;
    Derived<PerSide<SharedTable>, ReconcileProposal> proposals_;
    Finding<ReconcileProposal> shown_;
};

} // namespace interfile
