#include "core/operations/diff/version_pairing.h"

#include "core/combine/record_table.h"
#include "core/combine/row_group.h"
#include "core/io/record_file.h"
#include "core/operations/diff/contested_rows.h"

namespace interfile {

// Most rows of two versions are the same. So the secondary goes into a hash table, as far as memory allows, and each
// primary row that equals the first free one of its key is settled at once. From the first that does not, the key's
// primary rows are deferred. A deferred row that is alone with at most one free row needs no more thought. The rest is
// contested, and sorted.

namespace {

using Record = RecordTable::Record;

/// What a row that waits has before its key and its text.
struct Waiting {
    /// The last record with its key.
    Record* last = nullptr;
    std::size_t keySize = 0;
};

class VersionPairing {
public:
    VersionPairing(const Versions& versions, VersionSink& sink, const Context& context)
        : versions_(versions), sink_(sink), context_(context), contrast_(versions.fields),
          table_(memoryForTable(), versions.secondarySize), deferred_(memoryForWaiting(), context),
          overflow_(memoryForWaiting(), context) {}

    std::int64_t run() && {
        loadSecondary();
        settleEqualRows();
        const std::size_t used = table_.footprint() + 4 * memoryForWaiting();
        const std::size_t memory = context_.resources.sortMemory();
        ContestedRows contested(versions_, std::max(memory - std::min(used, memory), memory / 8), context_);
        if (hasContests_ || overflow_.size() > 0)
            enterContests(contested);
        contested.settle(sink_);
        writeDeferred(contested);
        writeAdded(contested);
        return contested.pairsByOrder();
    }

private:
    /// A table that cannot fit leaves most of the memory to the sorts.
    std::size_t memoryForTable() const {
        const std::size_t memory = context_.resources.sortMemory() / 8;
        return versions_.secondarySize / 2 * 3 < 7 * memory ? 7 * memory : 2 * memory;
    }
    std::size_t memoryForWaiting() const { return std::min(context_.resources.memory / 128, 4 * mebibyte); }

    KeyedSource& rowsOf(Side side) const {
        if (versions_.hasKey)
            return versions_.rowsOf(side, {});
        return versions_.rowsOf(
            side, [contrast = RowContrast(versions_.fields), side](RowBatch& rows, StringColumn& keys) mutable {
                keys.clear();
                for (std::size_t row = 0; row < rows.size(); ++row) {
                    contrast.appendClass(side, rows.rowText(row), keys.bytes);
                    keys.endString();
                }
            });
    }

    void wait(RowGroup& rows, Record* last, std::string_view key, std::string_view row) {
        const Waiting head{last, versions_.hasKey ? key.size() : 0};
        appendPlain(rows.nextRow(), head);
        appendFromBuffer(rows.nextRow(), key.substr(0, head.keySize));
        rows.add(row);
        context_.progress->workExpected.fetch_add(std::ssize(row), std::memory_order_relaxed);
    }

    /// Calls `visit(last, key, row, number)`.
    template <typename Visit>
    static void forEachWaiting(RowGroup& rows, const Visit& visit) {
        rows.forEach([&](std::string_view text, std::int64_t number) {
            const auto head = plainAt<Waiting>(text);
            visit(head.last, text.substr(sizeof head, head.keySize), text.substr(sizeof head + head.keySize), number);
        });
    }

    void loadSecondary() {
        KeyedSource& rows = rowsOf(Side::Secondary);
        for (KeyedBatch batch; rows.read(batch);) {
            if (overflow_.size() == 0 && table_.tryToAdd(batch))
                continue;
            for (std::size_t row = 0; row < batch.size(); ++row)
                wait(overflow_, nullptr, batch.keys[row], batch.rows[row]);
        }
        table_.index({}, context_.stop, [](Record&, std::size_t, Record*) {});
    }

    // A record `isMatched` once it has a partner, and then leaves the ring of its key unless it is the last. That one
    // counts the key's deferred rows in its `hits`.

    void settleEqualRows() {
        KeyedSource& rows = rowsOf(Side::Primary);
        for (KeyedBatch batch; rows.read(batch);) {
            table_.findAll(batch, [&](std::size_t row, Record* last) {
                last = last != nullptr && !last->isMatched ? last : nullptr;
                if (last != nullptr && last->hits == 0 && takesFirstFree(batch.rows[row], *last))
                    return;
                wait(deferred_, last, batch.keys[row], batch.rows[row]);
                if (last != nullptr)
                    ++last->hits;
                hasContests_ |= last != nullptr && isContested(last);
            });
        }
    }

    bool takesFirstFree(std::string_view row, Record& last) {
        Record& first = table_.next(last);
        const Contrast contrast = contrast_.of(row, first.row());
        if (contrast > Contrast::Spelling)
            return false;
        sink_.pair(row, first.row(), contrast, contrast_);
        first.isMatched = true;
        last.next = first.next;
        return true;
    }

    /// Of a deferred row, by the last record of its key.
    bool isContested(const Record* last) {
        return overflow_.size() > 0 ||
               (last != nullptr && (last->hits > 1 || &table_.next(*last) != last || !versions_.hasKey));
    }

    void enterContests(ContestedRows& contested) {
        forEachWaiting(deferred_, [&](Record* last, std::string_view key, std::string_view row, std::int64_t number) {
            if (!isContested(last))
                return;
            contested.add(Side::Primary, number, key, row);
            for (Record* record = last; record != nullptr && !record->isChosen; record = &table_.next(*record))
                record->isChosen = true;
        });
        table_.forEach(context_.stop, [&](const Record& record, std::size_t number) {
            if (!record.isMatched && (record.isChosen || overflow_.size() > 0))
                contested.add(Side::Secondary, static_cast<std::int64_t>(number),
                              versions_.hasKey ? record.key() : record.key().substr(0, 0), record.row());
        });
        forEachWaiting(overflow_, [&](Record*, std::string_view key, std::string_view row, std::int64_t number) {
            contested.add(Side::Secondary, static_cast<std::int64_t>(table_.size()) + number, key, row);
        });
    }

    void writeDeferred(ContestedRows& contested) {
        forEachWaiting(deferred_, [&](Record* last, std::string_view, std::string_view row, std::int64_t number) {
            context_.progress->workDone.fetch_add(std::ssize(row), std::memory_order_relaxed);
            if (contested.isSettled(Side::Primary, number))
                return;
            const bool isSimple = last != nullptr && !isContested(last);
            if (isSimple)
                last->isMatched = true;
            if (const auto partner = isSimple ? last->row() : contested.partnerOf(number))
                sink_.pair(row, *partner, contrast_.of(row, *partner), contrast_);
            else
                sink_.removed(row);
        });
    }

    void writeAdded(const ContestedRows& contested) {
        table_.forEach(context_.stop, [&](const Record& record, std::size_t number) {
            if (!record.isMatched && !contested.isSettled(Side::Secondary, static_cast<std::int64_t>(number)))
                sink_.added(record.row());
        });
        forEachWaiting(overflow_, [&](Record*, std::string_view, std::string_view row, std::int64_t number) {
            context_.progress->workDone.fetch_add(std::ssize(row), std::memory_order_relaxed);
            if (!contested.isSettled(Side::Secondary, static_cast<std::int64_t>(table_.size()) + number))
                sink_.added(row);
        });
    }

    const Versions& versions_;
    VersionSink& sink_;
    const Context& context_;
    RowContrast contrast_;
    RecordTable table_;
    RowGroup deferred_;
    /// The secondary's rows after those in the table.
    RowGroup overflow_;
    bool hasContests_ = false;
};

} // namespace

std::int64_t pairVersions(const Versions& versions, VersionSink& sink, const Context& context) {
    return VersionPairing(versions, sink, context).run();
}

} // namespace interfile
