#pragma once

#include "core/table/table_reader.h"

namespace interfile {

/// What was written for a table, so that later runs read less of it.
struct Indexed {
    /// Of the index, the manifest or the folder of segments.
    QString path;
    RowCounts counts;
    /// Zero for an index.
    std::int64_t segments = 0;
    std::vector<Message> notes;
    /// A sentence for each file that was written beside it.
    QStringList otherFiles;

    /// "Wrote vendors: 7,951 rows in 8 segments."
    QString inWords() const;
};

} // namespace interfile
