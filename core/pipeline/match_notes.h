#pragma once

#include "core/pipeline/summary.h"

namespace interfile {

/// What the user should know of how the rows met: repeated keys, and blank ones. `pairs` counts the pairs of partners.
std::vector<Message> notesOnMatching(const Step& step, const Summary& summary, std::int64_t pairs);

/// Whether its keys alone decide which rows are partners, so that it is worth counting how they meet.
bool hasCensus(const Step& step);

/// Whether both tables have rows, and none of them matched.
bool matchedNothing(const Summary& summary);

/// Says so, with the best of `hints` if there is one.
Message nothingMatchedNote(const Step& step, const std::vector<KeyCensus::Hint>& hints);

/// "ignoring leading zeros and ignoring case in Vendor".
QString hintInWords(const KeyCensus::Hint& hint);

} // namespace interfile
