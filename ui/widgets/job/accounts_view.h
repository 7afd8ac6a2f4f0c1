#pragma once

#include "core/pipeline/summary.h"
#include "core/report/job_summary.h"

#include <QFrame>

namespace interfile {

/// A run's verdict, the totals that its files state, its accounts, and the files that it wrote beside its result.
class AccountsView : public QFrame {
    Q_OBJECT

public:
    /// In a job of several steps, a tab for each chooses whose accounts are shown.
    explicit AccountsView(const JobSummary& run, QWidget* parent = nullptr);

signals:
    /// In the chart of the last step's changes.
    void changedFieldChosen(const QString& name);
};

} // namespace interfile
