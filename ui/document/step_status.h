#pragma once

#include "ui/document/findings.h"
#include "ui/document/job_document.h"

namespace interfile {

/// What a table is called in the window: "ledger.csv", "result of step 1".
QString shownNameOf(const QString& path);

/// "2 Look up vendors", as plain text.
QString titleOfStep(const Step& step, std::size_t index);

/// How a step stands, for the row of steps.
struct StepStatus {
    enum class State { Waiting, Ready, Doubtful, Asking, Stopped };

    State state = State::Waiting;
    /// "3,588 of 3,600", "question".
    QString brief;
    /// The same in full sentences.
    QString detail;
};

StepStatus statusOfStep(const JobDocument& document, std::size_t index);

/// "3 of 4 primary rows match". Empty for a step that matches no rows, and until its forecast is there.
QString matchesInWords(const Findings& found);

} // namespace interfile
