#pragma once

#include "core/formats/sheet/workbook.h"
#include "core/formats/sheet/workbook_store.h"

namespace interfile {

/// The rows of all the sheets of one file.
class RowStore {
public:
    RowStore(const InputFile& file, const Context& context);

    /// Returns the block's number. Only one thread adds, and before any loads.
    std::size_t add(const Bytes& block);
    /// The result lies in a Buffer: the store's or `scratch`.
    std::string_view load(std::size_t number, Bytes& scratch) const { return blocks_[number].read(scratch); }
    /// Throws a Failure once the rows, with all their repeats, come to more than the limit.
    void countUnpacked(std::uint64_t bytes);

private:
    Place place_;
    SharedStore store_;
    std::uint64_t room_;
    std::vector<KeptBytes> blocks_;
};

/// A sheet of a file that is one document. All of that must be parsed to know its sheets, so their rows are kept, and
/// it is parsed only once.
class StoredSheet final : public Sheet {
public:
    explicit StoredSheet(std::shared_ptr<RowStore> store) : store_(std::move(store)) {}

    /// The row stands on `count` lines, from its own. It takes the room of one.
    void add(const SheetRow& row, std::int64_t count = 1);
    /// After the last `add`.
    void finish();
    /// Adds the rows of a finished sheet of the same store, on the lines below this one's.
    void append(const StoredSheet& other);

    /// Of the last row that is not blank, or 0.
    std::int64_t lastLine() const { return lastLine_; }
    const std::shared_ptr<RowStore>& store() const { return store_; }

    std::unique_ptr<SheetReader> read(const std::stop_token& stop) const override;
    std::vector<MergedRange> mergedDown(const std::stop_token& /*stop*/) const override { return merged; }

    std::vector<MergedRange> merged;
    /// The last row gets it.
    std::optional<RowBatch::Oddity> abruptEnd;

private:
    class Reader;

    struct Block {
        std::size_t number = 0;
        /// To be added to the lines of its rows.
        std::int64_t linesAbove = 0;
    };

    std::shared_ptr<RowStore> store_;
    std::vector<Block> blocks_;
    Bytes unstored_;
    std::int64_t lastLine_ = 0;
};

} // namespace interfile
