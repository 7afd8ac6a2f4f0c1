#pragma once

// An index is a sealed file with two runs of blocks. Its numbers take seven bits to a byte, the lowest first.
//
//   entries  Every row in key order, for a link to find the ones that it needs. A block starts with its last key. An
//            entry is the length that its key shares with the one before, the rest of the key, and the row's line.
//   places   Every row in file order, for a merge to put it in its place: how far its line is from the one before, and
//            its rank in key order.

#include "core/formats/proven_formats.h"
#include "core/io/fingerprint.h"
#include "core/io/sealed_file.h"
#include "core/sort/key_part.h"
#include "core/table/table.h"

namespace interfile {

struct IndexRecord {
    /// Rows that are neighbours in key order.
    struct Stretch {
        std::int64_t rows = 0;
        /// That holding them takes.
        std::size_t bytes = 0;
    };

    struct Blocks {
        std::int64_t start = 0;
        std::int64_t end = 0;
    };

    Fingerprint fingerprint;
    /// The key, and how the table was read.
    QStringList reading;
    ProvenFormats formats;
    std::int64_t rows = 0;
    /// Below the header: total rows, a footer and other lines that are not rows.
    std::int64_t otherLines = 0;
    std::int64_t emptyLines = 0;
    bool hasRepeats = false;
    bool isInKeyOrder = true;
    /// Ascending; none if the file cannot be read from the middle.
    std::vector<Bookmark> bookmarks;

    std::vector<Stretch> stretches;
    Blocks entries;
    Blocks places;
};

struct Index {
    SealedFile file;
    IndexRecord record;
    /// False for one of version 1 that has keys as they are no longer read. It then only stands for a presort.
    bool hasTrueKeys = true;
};

/// Beside the table's file, and different for each key and sheet.
QString indexPathOf(const Table& table, const Key& key);

/// About how far apart the bookmarks of a file are.
std::size_t bytesBetweenBookmarks(const TableFile& file);

/// The index at `indexPathOf`, if it is whole and describes the table as it is read now. Throws Failure or Cancelled.
std::variant<Index, Flaw> openIndex(const Table& table, const Key& key, const Context& context);

/// Takes all entries, and then all places.
class IndexWriter {
public:
    IndexWriter(const Table& table, const Key& key, FileSystem& files);

    void addEntry(std::string_view key, std::int64_t line);
    void endEntries();
    void addPlace(std::int64_t line, std::int64_t rank);
    /// Fills in what `record` says of the key and the blocks. The file then waits for its commit.
    SealedWriter finish(IndexRecord record) &&;

private:
    void endEntryBlock();

    SealedWriter file_;
    QStringList reading_;
    IndexRecord::Blocks entries_;
    Bytes block_;
    std::string key_;
    std::int64_t line_ = 0;
    bool hasRepeats_ = false;
};

class EntryCursor {
public:
    /// `index` must outlive the cursor.
    explicit EntryCursor(const Index& index) : index_(index), offset_(index.record.entries.start) {}

    /// Moves to the next entry, and may pass over those whose keys are below `floor`. False at the end.
    bool advance(std::string_view floor);
    const std::string& key() const { return key_; }
    std::int64_t line() const { return line_; }

private:
    const Index& index_;
    std::int64_t offset_;
    Bytes block_;
    std::string_view rest_;
    std::string key_;
    std::int64_t line_ = 0;
};

class PlaceCursor {
public:
    /// `index` must outlive the cursor.
    explicit PlaceCursor(const Index& index) : index_(index), offset_(index.record.places.start) {}

    /// Of the row on `line`, which must be greater at each call. Empty if the index knows no such row.
    std::optional<std::int64_t> rankOf(std::int64_t line);

private:
    const Index& index_;
    std::int64_t offset_;
    Bytes block_;
    std::string_view rest_;
    std::int64_t line_ = 0;
};

} // namespace interfile
