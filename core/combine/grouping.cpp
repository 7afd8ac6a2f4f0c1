// Groups are summed in a hash table until it is full. The rows of the keys that come later are sorted, on disk if need
// be, and summed as they leave the sort. Either way all rows of a group are summed in one place and in their order.

#include "core/combine/grouping.h"

#include "core/base/failure.h"
#include "core/combine/group_table.h"
#include "core/combine/merge.h"
#include "core/sort/external_sort.h"

namespace interfile {
namespace {

/// In the progress's bytes of input: what it takes to sort one row and write it.
constexpr std::int64_t workOfSortedRow = 64;

/// The groups of rows that are in key order.
class GroupsOfSortedRows final : public KeyedSource {
public:
    GroupsOfSortedRows(KeyedSource& rows, const GroupShape& shape, const Context& context)
        : rows_(rows), groups_(shape, 0), context_(context), hasRows_(rows.read(batch_)) {}

    bool read(KeyedBatch& groups) override {
        groups.clear();
        while (hasRows_ && groups.footprint() < context_.resources.batchBytes()) {
            groups_.clear();
            const Groups::Place group = groups_.start(batch_.keys[row_], batch_.rows[row_]);
            for (advance(); hasRows_ && compareKeys(batch_.keys[row_], groups_.key(group)) == 0; advance())
                groups_.add(group, batch_.rows[row_]);
            groups.add(groups_.key(group), groups_.rowOf(group));
            laterRows_ += groups_.rowCount(group) - 1;
        }
        return groups.size() > 0;
    }

    std::int64_t laterRows() const { return laterRows_; }

private:
    void advance() {
        if (++row_ < batch_.size())
            return;
        row_ = 0;
        hasRows_ = rows_.read(batch_);
    }

    KeyedSource& rows_;
    Groups groups_;
    const Context& context_;
    KeyedBatch batch_;
    bool hasRows_;
    std::size_t row_ = 0;
    std::int64_t laterRows_ = 0;
};

/// Tells the progress of the rows that leave a sort.
class RowsWithProgress final : public KeyedSource {
public:
    RowsWithProgress(KeyedSource& rows, Progress& progress) : rows_(rows), progress_(progress) {}

    bool read(KeyedBatch& batch) override {
        const bool hasRows = rows_.read(batch);
        progress_.workDone += hasRows ? workOfSortedRow * static_cast<std::int64_t>(batch.size()) : 0;
        return hasRows;
    }

private:
    KeyedSource& rows_;
    Progress& progress_;
};

/// Sums all rows that the table has room for, and gives the rest to `overflow`.
void fillTable(KeyedSource& rows, GroupTable& table, ExternalSort& overflow, const Context& context) {
    std::vector<std::size_t> refused;
    for (KeyedBatch batch; rows.read(batch);) {
        throwIfStopped(context.stop);
        const std::size_t before = table.size();
        table.add(batch, refused);
        for (const std::size_t row : refused)
            overflow.add(batch.keys[row], batch.rows[row]);
        context.progress->workExpected +=
            workOfSortedRow * static_cast<std::int64_t>(table.size() - before + refused.size());
    }
}

} // namespace

std::int64_t writeGroups(KeyedSource& rows, const GroupShape& shape, RowOutput& output, const Context& context) {
    // The table may take twice its share while it grows.
    const std::size_t share = context.resources.sortMemory() / 4;
    ExternalSort overflow(share, context);
    ExternalSort summed(share, context);
    std::int64_t laterRows = 0;
    {
        GroupTable table(shape, share);
        fillTable(rows, table, overflow, context);
        context.progress->phase = Phase::Writing;
        Groups& groups = table.groups();
        for (Groups::Place group = Groups::first; group != groups.end(); group = groups.next(group)) {
            summed.add(groups.key(group), groups.rowOf(group));
            laterRows += groups.rowCount(group) - 1;
        }
    }
    RowsWithProgress earlyGroups(summed, *context.progress);
    RowsWithProgress lateRows(overflow, *context.progress);
    GroupsOfSortedRows lateGroups(lateRows, shape, context);
    merge(std::array<KeyedSource*, 2>{&earlyGroups, &lateGroups}, output);
    return laterRows + lateGroups.laterRows();
}

} // namespace interfile
