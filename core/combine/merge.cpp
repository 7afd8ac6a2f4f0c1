#include "core/combine/merge.h"

#include "core/sort/merging_cursor.h"

namespace interfile {

void merge(std::span<KeyedSource* const> tables, RowOutput& output) {
    if (tables.size() == 1) {
        for (KeyedBatch batch; tables.front()->read(batch);)
            output.addAll(batch.rows);
        return;
    }
    for (MergingCursor cursor(tables); !cursor.atEnd(); cursor.advance())
        output.add(cursor.row());
}

} // namespace interfile
