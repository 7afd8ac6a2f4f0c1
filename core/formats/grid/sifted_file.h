#pragma once

#include "core/formats/grid/line_survey.h"

namespace interfile {

/// `file` without the lines that are not rows. Its last batch has no rows, and tells of those lines in its findings.
///
/// Whether a line is a total depends on all the file's rows. A reader therefore only watches for the first sign of such
/// a line. At that sign the whole file is surveyed, once for all its readers, and a clean file never is.
std::unique_ptr<const TableFile> sifted(std::unique_ptr<const TableFile> file, Sifting sifting);

} // namespace interfile
