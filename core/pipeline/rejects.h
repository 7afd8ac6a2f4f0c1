#pragma once

#include "core/io/spool.h"
#include "core/table/field.h"
#include "core/table/row_batch.h"
#include "core/table/table_writer.h"

namespace interfile {

enum class BadRows { Stop, SetAside, PassOver };

/// Settles one table's bad rows.
///
/// Rows that are set aside wait in a spool, so that the file lists one table after the other however the threads ran.
class Rejects {
public:
    Rejects(BadRows rule, Context context) : rule_(rule), context_(std::move(context)) {}

    /// Takes every batch, since setting rows aside is advised only where most would stay.
    void settle(const RowBatch& rows);
    std::int64_t count() const { return count_; }

    /// Of the rejects file.
    static Fields fields() { return {{.name = "table"}, {.name = "line"}, {.name = "reason"}, {.name = "text"}}; }
    void writeTo(TableWriter& writer) const;

private:
    BadRows rule_;
    Context context_;
    std::optional<Spool> spool_;
    std::int64_t count_ = 0;
    std::int64_t otherRows_ = 0;
};

} // namespace interfile
