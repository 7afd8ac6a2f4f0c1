// Two sorts in a row make an index: the first puts the rows' lines in key order, and the second takes the ranks that
// they get there back to file order.

#include "core/index/index_builder.h"

#include "core/base/failure.h"
#include "core/combine/numbering.h"
#include "core/index/index_file.h"
#include "core/sort/external_sort.h"
#include "core/sort/key_encoder.h"

namespace interfile {
namespace {

/// Each row's key, with its line and size. It fills in what the record says of the file.
class KeyedLines final : public KeyedSource {
public:
    KeyedLines(const Table& table, const Key& key, IndexRecord& record, const Context& context)
        : record_(record), progress_(*context.progress),
          reader_(table, {bytesBetweenBookmarks(*table.files.front()), context.stop}), encoder_(key) {
        for (const KeyField& part : key)
            record.formats.claim(part.position, part.field, part.options.readsAs());
    }

    bool read(KeyedBatch& batch) override {
        if (!reader_.read(rows_))
            return false;
        encoder_.encode(rows_, batch.keys);
        if (!rows_.findings.badRows.empty())
            throw Failure(Failure::Kind::Data, rows_.findings.badRows.front().reason);
        stopAtQuestions(rows_);
        batch.rows.clear();
        for (std::size_t row = 0; row < rows_.size(); ++row) {
            appendSortable(batch.rows.bytes, rows_.line(row));
            appendSortable(batch.rows.bytes, std::ssize(rows_.rowText(row)));
            batch.rows.endString();
        }
        describe();
        progress_.advance(rows_.findings.work, rows_.size());
        return true;
    }

    const TableReader& reader() const { return reader_; }

private:
    void describe() {
        record_.formats.test(rows_);
        record_.emptyLines += rows_.findings.emptyLines;
        if (rows_.findings.bookmark)
            record_.bookmarks.push_back(*rows_.findings.bookmark);
    }

    IndexRecord& record_;
    Progress& progress_;
    TableReader reader_;
    KeyEncoder encoder_;
    RowBatch rows_;
};

/// Writes the sorted lines as entries, and gives each one's rank with the line as its key.
class RankedLines final : public KeyedSource {
public:
    RankedLines(KeyedSource& sorted, IndexWriter& writer, IndexRecord& record, std::int64_t tableSize)
        : sorted_(sorted), writer_(writer), record_(record),
          stretchBytes_(std::max<std::size_t>(static_cast<std::size_t>(tableSize) / 8192, 256)) {}

    bool read(KeyedBatch& batch) override {
        if (!sorted_.read(lines_)) {
            writer_.endEntries();
            return false;
        }
        batch.clear();
        for (std::size_t row = 0; row < lines_.size(); ++row) {
            const std::int64_t line = sortableAt(lines_.rows[row]);
            writer_.addEntry(lines_.keys[row], line);
            appendSortable(batch.keys.bytes, line);
            batch.keys.endString();
            appendSortable(batch.rows.bytes, record_.rows++);
            batch.rows.endString();
            record_.isInKeyOrder &= std::exchange(lastLine_, line) < line;
            addToStretch(static_cast<std::size_t>(sortableAt(lines_.rows[row].substr(sortableSize))));
        }
        return true;
    }

private:
    void addToStretch(std::size_t rowBytes) {
        constexpr std::size_t bookkeeping = 32;
        if (record_.stretches.empty() || record_.stretches.back().bytes >= stretchBytes_)
            record_.stretches.emplace_back();
        ++record_.stretches.back().rows;
        record_.stretches.back().bytes += rowBytes + bookkeeping;
    }

    KeyedSource& sorted_;
    IndexWriter& writer_;
    IndexRecord& record_;
    std::size_t stretchBytes_;
    KeyedBatch lines_;
    std::int64_t lastLine_ = 0;
};

std::vector<Message> notesOn(const Table& table, const TableReader& reader, const IndexRecord& record) {
    std::vector<Message> notes = table.info.notes;
    std::ranges::copy(reader.notes(), std::back_inserter(notes));
    if (record.bookmarks.empty() && record.rows > 0) {
        notes.push_back(
            {table.info.place, QObject::tr("The index replaces a presort, but a look-up will still read all rows, "
                                           "since only uncompressed UTF-8 text can be read from the middle.")});
    }
    return notes;
}

} // namespace

Indexed buildIndex(const Table& table, const Key& key, const Context& context) {
    const TableFile& file = *table.files.front();
    const std::size_t memory = context.resources.sortMemory() / 2;
    context.progress->phase = Phase::Reading;
    context.progress->workExpected += 3 * table.info.size;

    IndexWriter writer(table, key, *context.files);
    IndexRecord record{.fingerprint = fingerprintOf(table.info.path, context)};
    KeyedLines lines(table, key, record, context);
    ExternalSort byKey(lines, memory, table.info.size, context);
    RankedLines ranks(byKey, writer, record, table.info.size);
    ExternalSort byLine(ranks, memory, table.info.size, context);
    for (KeyedBatch batch; byLine.read(batch);) {
        context.progress->phase = Phase::Writing;
        for (std::size_t row = 0; row < batch.size(); ++row)
            writer.addPlace(sortableAt(batch.keys[row]), sortableAt(batch.rows[row]));
    }
    record.otherLines =
        lines.reader().counts().skipped - file.skippedLines() + lines.reader().counts().totalRowsSetAside();

    context.progress->phase = Phase::Saving;
    SealedWriter sealed = std::move(writer).finish(record);
    file.verifyUnchanged();
    throwIfStopped(context.stop);
    sealed.commit();
    return {.path = indexPathOf(table, key),
            .counts = lines.reader().counts(),
            .notes = notesOn(table, lines.reader(), record)};
}

} // namespace interfile
