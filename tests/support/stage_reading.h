#pragma once

#include "core/table/table_reader.h"
#include "tests/support/scratch_folder.h"

namespace interfile::test {

/// Writes t.csv in `folder` and opens it. `declarations` are spelled as for `--field`.
SharedTable tableOf(const ScratchFolder& folder, const QByteArray& text, const QStringList& declarations = {});

/// All that a reader gives.
struct Reading {
    QList<QStringList> rows;
    QList<std::int64_t> lines;
    std::vector<BadRow> badRows;
    RowCounts counts;
};

Reading readWhole(const Table& table, std::size_t batchBytes = 4096);

/// The table of a file with these bytes, with commas between cells and semicolons between lines; or why it is refused,
/// or one of its rows is.
QString shown(const QByteArray& file, const ReadOptions& options = {});

} // namespace interfile::test
