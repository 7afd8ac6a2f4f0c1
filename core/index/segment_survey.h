#pragma once

#include "core/formats/manifest.h"
#include "core/sort/key_part.h"
#include "core/table/table_reader.h"

namespace interfile {

/// A folder's files under one key field, and whether they are segments.
struct SegmentSurvey {
    /// Without fingerprints.
    Manifest manifest;
    /// Why the folder is not segmented: bad rows, files out of order, and ranges that overlap. The first ten.
    std::vector<Message> obstacles;
    RowCounts counts;
    std::vector<Message> notes;
};

/// Reads every file. Throws Failure or Cancelled.
SegmentSurvey surveySegments(const Table& folder, const KeyField& field, const Context& context);

/// The positions of the segments that have rows, by their first keys.
std::vector<std::size_t> inKeyOrder(const std::vector<Segment>& segments);

/// Pairs of positions whose ranges share a value. Each segment that overlaps any other is in at least one.
std::vector<std::pair<std::size_t, std::size_t>> overlapsIn(const std::vector<Segment>& segments);

} // namespace interfile
