#pragma once

#include "core/run/run.h"
#include "tests/support/scratch_folder.h"

namespace interfile::test {

/// A job of one step that reads p.csv and s.csv in `folder`, and writes or replaces out.csv. `key` is spelled as for
/// `--key`.
Job jobIn(const ScratchFolder& folder, const AnyOperation& operation, const QStringList& key = {});

/// Of a job of one step.
Step& onlyStep(Job& job);
const Step& onlyStep(const Job& job);

/// "done", "cancelled", or a failure's kind and messages: "data: p.csv, line 3: ...".
QString ending(const Outcome<JobSummary>& outcome);

/// Rehearses `job` as a user would who knows that each table has one header row, no footer, and these `declarations`,
/// spelled as for `--field`, but says so only when a question asks.
void answerWhatIsAsked(Job& job, const PerSide<QStringList>& declarations);

/// A table with the fields `id` and `memo`, whose distinct ids are far from sorted.
QByteArray shuffledTable(int rows);

} // namespace interfile::test

/// Verifies that a text has a part, and shows the text if not.
// It makes a copy, since `text` may be part of a temporary.
#define QVERIFY_CONTAINS(text, part)                                                                                   \
    do {                                                                                                               \
        const QString wholeText = QString() + (text);                                                                  \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                                     \
    } while (false)
