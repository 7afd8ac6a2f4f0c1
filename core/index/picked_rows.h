#pragma once

#include "core/index/stand_in_file.h"

namespace interfile {

/// A file of just the rows on `lines`, each read from the nearest of `bookmarks`. Both are ascending. With no lines,
/// the original is never opened.
std::shared_ptr<const TableFile> pickRows(StandInFile::Original original, std::vector<std::int64_t> lines = {},
                                          std::vector<Bookmark> bookmarks = {});

} // namespace interfile
