#pragma once

#include "core/io/spool.h"
#include "core/table/table.h"
#include "core/table/table_writer.h"

namespace interfile {

/// Lines of one table, each with the reason why it takes no part. They wait in a spool, so that a list has one table
/// after the other however the threads ran.
class ListedLines {
public:
    explicit ListedLines(Context context) : context_(std::move(context)) {}

    void add(const Place& place, const QString& reason, const std::string& text);
    std::int64_t count() const { return count_; }
    /// With the `fieldsOfLines`.
    void writeTo(TableWriter& writer) const;

private:
    Context context_;
    std::optional<Spool> spool_;
    /// Those after the spool's.
    Bytes latest_;
    std::int64_t count_ = 0;
};

/// Lists a table's lines that are not rows, but for the empty ones, in the order of its files.
class LinesSetAside {
public:
    /// `table` must outlive it.
    LinesSetAside(const Table& table, const Context& context) : table_(table), lines_(context) {}

    /// Takes every batch of a reader that `quotesOtherLines`.
    void see(const RowBatch& batch);
    /// After the last.
    void finish();
    const ListedLines& lines() const { return lines_; }

private:
    void addTop(const TableFile& file);

    const Table& table_;
    ListedLines lines_;
    std::size_t nextFile_ = 0;
};

} // namespace interfile
