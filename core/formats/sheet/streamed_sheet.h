#pragma once

#include "core/formats/sheet/workbook.h"
#include "core/formats/sheet/workbook_store.h"

#include <condition_variable>
#include <deque>

namespace interfile {

/// One pass over a sheet's file. It leaves out the rows that are blank.
class SheetParser : public Interface {
public:
    /// Lasts until the next call. Null at the end. Throws Failure, or Cancelled, after which it can go on.
    virtual const SheetRow* next(const std::stop_token& stop) = 0;
    /// From 0 to 1.
    virtual double shareParsed() const = 0;
    /// At the end.
    virtual std::vector<MergedRange> takeMergedDown() = 0;
};

/// A sheet that is parsed only as far as it is read, and once for all its readers. Whichever of them is ahead parses
/// the next block of rows, and the store keeps it for the others.
class StreamedSheet final : public Sheet {
public:
    using ParserMaker = std::function<std::unique_ptr<SheetParser>()>;

    StreamedSheet(SharedStore store, ParserMaker makeParser);

    std::unique_ptr<SheetReader> read(const std::stop_token& stop) const override;
    /// Parses the rest of the sheet, since a format may list them after the last row. A damaged sheet has none, so
    /// that its rows can be seen up to the damage, where a reader fails.
    std::vector<MergedRange> mergedDown(const std::stop_token& stop) const override;

private:
    class Reader;
    struct Pass;

    struct Block {
        KeptBytes rows;
        /// Of the sheet, at the end of these rows.
        double share = 0;
    };

    /// Null past the last. It lasts as long as the sheet. `pass` is the caller's hold on the parser.
    const Block* block(std::size_t number, std::shared_ptr<Pass>& pass, const std::stop_token& stop) const;
    std::shared_ptr<Pass> joinPass() const;
    /// Parses a block, with the lock released.
    void advance(Pass& pass, std::unique_lock<std::mutex>& lock, const std::stop_token& stop) const;

    SharedStore store_;
    ParserMaker makeParser_;

    mutable std::mutex mutex_;
    mutable std::condition_variable_any parserIsFree_;
    mutable bool isParsing_ = false;
    /// It lives while a reader needs it, and between readers if the store gives leave.
    mutable std::weak_ptr<Pass> pass_;
    mutable std::shared_ptr<Pass> pausedPass_;

    mutable std::deque<Block> blocks_;
    /// Of the last row in them.
    mutable std::int64_t lastLine_ = 0;
    mutable bool hasEnded_ = false;
    mutable std::vector<MergedRange> merged_;
    /// What is wrong with the sheet below the last block.
    mutable std::optional<Failure> damage_;
};

} // namespace interfile
