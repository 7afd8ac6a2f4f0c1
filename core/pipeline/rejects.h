#pragma once

#include "core/lists/listed_lines.h"

namespace interfile {

enum class BadRows { Stop, SetAside, PassOver };

/// Settles one table's bad rows.
class Rejects {
public:
    Rejects(BadRows rule, Context context) : rule_(rule), lines_(std::move(context)) {}

    /// Takes every batch, since setting rows aside is advised only where most would stay.
    void settle(const RowBatch& rows);
    std::int64_t count() const { return count_; }

    /// Those that were set aside.
    const ListedLines& lines() const { return lines_; }

private:
    BadRows rule_;
    ListedLines lines_;
    std::int64_t count_ = 0;
    std::int64_t otherRows_ = 0;
};

} // namespace interfile
