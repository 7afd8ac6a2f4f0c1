#pragma once

#include "core/combine/row_cells.h"
#include "core/plan/file_alignment.h"

namespace interfile {

/// Which field of each gathered file is which.
struct FilePairing {
    /// As the first file that has each describes it.
    Fields fields;
    /// For each file, where it has each of those.
    std::vector<Sources> sources;
};

/// Each file pairs with the fields so far as a merge's secondary does, under the part of the map whose names it has.
/// Throws a Failure for a map that names a field which no file has, unless the job was saved for other files.
FilePairing pairFiles(const Step& step, std::span<const SharedTable> files);

/// Settles which of the fields that some files lack are kept, and asks about those that no rule covers. Returns notes
/// on the others.
std::vector<Message> judgeLeftovers(const Step& step, const FilePairing& pairing, FileComparison& comparison);

/// "02.csv, 03.csv and 9 more".
QString filesInWords(const FileComparison& comparison, std::span<const std::size_t> files);

} // namespace interfile
