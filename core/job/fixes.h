#pragma once

#include "core/job/job.h"

// A fix is an edit to a job. Most stand for one option with one value, and are applied by taking that.

namespace interfile {

/// Makes the change that `fix`, from a message about `place`, stands for. Where the step gathers many files, a way of
/// reading holds for the file that `place` names, or for all if it names none. Returns false, with the step as it was,
/// for a fix that needs the user to supply something: an encoding, a separator, a number of lines, a file or a folder.
bool applyFix(Step& step, const Fix& fix, const Place& place);
/// The same, in the step that `place` names or else the first, and for the fixes that concern the whole job too.
bool applyFix(Job& job, const Fix& fix, const Place& place);

/// Whether `applyFix` would change the reading of one file alone.
bool holdsForOneFile(const Step& step, const Fix& fix, const Place& place);

/// The step's `--key` options, after `fixes`.
QString keyOptionsWith(const std::vector<Fix>& fixes, Step step);
/// The option that applies `fix`: "--presort secondary".
QString fixAsOption(const Fix& fix, const Place& place, const Step& step);
/// A message with its place and its fixes as options, on one line.
QString messageWithOptions(const Message& message, const Step& step);

} // namespace interfile
