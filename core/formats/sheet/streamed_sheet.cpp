#include "core/formats/sheet/streamed_sheet.h"

#include "core/formats/sheet/row_block.h"

#include <QScopeGuard>

namespace interfile {

/// A parser, and the rows that it has given since the last block.
struct StreamedSheet::Pass {
    std::shared_ptr<const void> leaveToPause;
    /// Null before the first row, and after the last or a failure.
    std::unique_ptr<SheetParser> parser;
    Bytes rows;
    /// Of the last row that is in a block or here. A new parser passes over the rows up to it.
    std::int64_t lastLine = 0;

    double share = 0;
    bool hasEnded = false;
    std::vector<MergedRange> merged;
    std::optional<Failure> damage;

    /// Until the rows make a block, or there are no more.
    void fill(const ParserMaker& makeParser, const std::stop_token& stop) {
        try {
            while (!hasEnded && rows.size() < rowBlockBytes) {
                if (!parser)
                    parser = makeParser();
                take(parser->next(stop));
            }
        } catch (const Failure& failure) {
            parser.reset();
            // A disk or a share may come back.
            if (failure.kind() == Failure::Kind::System)
                throw;
            damage = failure;
            hasEnded = true;
        }
    }

    void take(const SheetRow* row) {
        share = parser->shareParsed();
        if (row == nullptr) {
            merged = std::exchange(parser, nullptr)->takeMergedDown();
            hasEnded = true;
        } else if (row->line > lastLine) {
            appendToBlock(rows, *row);
            lastLine = row->line;
        }
    }
};

class StreamedSheet::Reader final : public SheetReader {
public:
    Reader(const StreamedSheet& sheet, std::stop_token stop) : sheet_(sheet), stop_(std::move(stop)) {}

    const SheetRow* next() override {
        while (rest_.empty()) {
            const Block* block = sheet_.block(nextBlock_, pass_, stop_);
            if (block == nullptr && sheet_.damage_)
                throw Failure(*sheet_.damage_);
            if (block == nullptr)
                return nullptr;
            rest_ = block->rows.read(scratch_);
            blockBytes_ = rest_.size();
            shareAbove_ = std::exchange(shareAtEnd_, block->share);
            ++nextBlock_;
        }
        takeFromBlock(rest_, row_);
        return &row_;
    }

    double shareRead() const override {
        const double left = rest_.empty() ? 0 : static_cast<double>(rest_.size()) / static_cast<double>(blockBytes_);
        return shareAtEnd_ - left * (shareAtEnd_ - shareAbove_);
    }

private:
    const StreamedSheet& sheet_;
    std::stop_token stop_;
    std::shared_ptr<Pass> pass_;
    std::size_t nextBlock_ = 0;
    Bytes scratch_;
    SheetRow row_;

    /// Of the present block.
    std::string_view rest_;
    std::size_t blockBytes_ = 0;
    double shareAbove_ = 0;
    double shareAtEnd_ = 0;
};

StreamedSheet::StreamedSheet(SharedStore store, ParserMaker makeParser)
    : store_(std::move(store)), makeParser_(std::move(makeParser)) {}

std::unique_ptr<SheetReader> StreamedSheet::read(const std::stop_token& stop) const {
    return std::make_unique<Reader>(*this, stop);
}

std::vector<MergedRange> StreamedSheet::mergedDown(const std::stop_token& stop) const {
    std::shared_ptr<Pass> pass;
    for (std::size_t number = 0; block(number, pass, stop) != nullptr; ++number) {
    }
    return merged_;
}

const StreamedSheet::Block* StreamedSheet::block(std::size_t number, std::shared_ptr<Pass>& pass,
                                                 const std::stop_token& stop) const {
    std::unique_lock lock(mutex_);
    const auto isKnown = [&] { return number < blocks_.size() || hasEnded_; };
    parserIsFree_.wait(lock, stop, [&] { return isKnown() || !isParsing_; });
    throwIfStopped(stop);
    if (!isKnown()) {
        pass = joinPass();
        advance(*pass, lock, stop);
    }
    if (number < blocks_.size())
        return &blocks_[number];
    return nullptr;
}

std::shared_ptr<StreamedSheet::Pass> StreamedSheet::joinPass() const {
    std::shared_ptr<Pass> pass = pass_.lock();
    if (!pass) {
        pass_ = pass = std::make_shared<Pass>(Pass{.leaveToPause = store_->leaveToPause(), .lastLine = lastLine_});
        pausedPass_ = pass->leaveToPause ? pass : nullptr;
    }
    return pass;
}

void StreamedSheet::advance(Pass& pass, std::unique_lock<std::mutex>& lock, const std::stop_token& stop) const {
    Block block;
    {
        isParsing_ = true;
        lock.unlock();
        const auto release = qScopeGuard([&] {
            lock.lock();
            isParsing_ = false;
            parserIsFree_.notify_all();
        });
        pass.fill(makeParser_, stop);
        block = {store_->keep(viewOf(pass.rows), WorkbookStore::Content::Rows), pass.share};
        pass.rows.clear();
    }
    blocks_.push_back(std::move(block));
    lastLine_ = pass.lastLine;
    if (pass.hasEnded) {
        hasEnded_ = true;
        merged_ = std::move(pass.merged);
        damage_ = pass.damage;
        pausedPass_.reset();
    }
}

} // namespace interfile
