#include "core/formats/sheet/stored_sheet.h"

#include "core/formats/sheet/open_workbooks.h"
#include "core/formats/sheet/row_block.h"

#include <QObject>

namespace interfile {
namespace {

constexpr std::uint64_t unpackedBytesOfAnyFile = 256 * mebibyte;
constexpr std::uint64_t unpackedBytesPerByte = 1000;

} // namespace

RowStore::RowStore(const InputFile& file, const Context& context)
    : place_(file.place()), store_(workbookStoreOf(context)),
      room_(unpackedBytesOfAnyFile + unpackedBytesPerByte * static_cast<std::uint64_t>(file.size())) {}

std::size_t RowStore::add(const Bytes& block) {
    blocks_.push_back(store_->keep(viewOf(block), WorkbookStore::Content::Rows));
    return blocks_.size() - 1;
}

void RowStore::countUnpacked(std::uint64_t bytes) {
    if (bytes > room_) {
        throw Failure(
            Failure::Kind::Data,
            {place_, QObject::tr("With all its repeated rows and cells, the file unpacks to more than the limit, "
                                 "which is 256 MiB and 1,000 times its own size. Save its table as CSV.")});
    }
    room_ -= bytes;
}

class StoredSheet::Reader final : public SheetReader {
public:
    Reader(const StoredSheet& sheet, std::stop_token stop) : sheet_(sheet), stop_(std::move(stop)) {}

    const SheetRow* next() override {
        if (repeatsLeft_ > 0) {
            --repeatsLeft_;
            ++row_.line;
        } else if (!rest_.empty() || loadBlock()) {
            repeatsLeft_ = takeFromBlock(rest_, row_) - 1;
            row_.line += sheet_.blocks_[nextBlock_ - 1].linesAbove;
        } else {
            return nullptr;
        }
        row_.abruptEnd = row_.line == sheet_.lastLine_ ? sheet_.abruptEnd : std::nullopt;
        return &row_;
    }

    double shareRead() const override {
        return sheet_.lastLine_ == 0 ? 1 : static_cast<double>(row_.line) / static_cast<double>(sheet_.lastLine_);
    }

private:
    bool loadBlock() {
        throwIfStopped(stop_);
        if (nextBlock_ == sheet_.blocks_.size())
            return false;
        rest_ = sheet_.store_->load(sheet_.blocks_[nextBlock_++].number, scratch_);
        return true;
    }

    const StoredSheet& sheet_;
    std::stop_token stop_;
    std::size_t nextBlock_ = 0;
    Bytes scratch_;
    std::string_view rest_;
    SheetRow row_;
    std::int64_t repeatsLeft_ = 0;
};

void StoredSheet::add(const SheetRow& row, std::int64_t count) {
    const std::size_t bytes = row.texts.bytes.size() + row.columns.size() * bytesOfBlockCell;
    if (row.isBlank()) {
        store_->countUnpacked(bytes);
        return;
    }
    store_->countUnpacked((bytes + bytesOfBlockCell) * static_cast<std::uint64_t>(count));
    appendToBlock(unstored_, row, count);
    lastLine_ = row.line + count - 1;
    if (unstored_.size() >= rowBlockBytes)
        finish();
}

void StoredSheet::finish() {
    if (!unstored_.empty())
        blocks_.push_back({store_->add(std::exchange(unstored_, {}))});
}

void StoredSheet::append(const StoredSheet& other) {
    for (const Block& block : other.blocks_)
        blocks_.push_back({block.number, lastLine_ + block.linesAbove});
    for (const MergedRange& range : other.merged)
        merged.push_back(
            {lastLine_ + range.firstLine, lastLine_ + std::min(range.lastLine, other.lastLine_), range.column});
    lastLine_ += other.lastLine_;
    abruptEnd = other.abruptEnd;
}

std::unique_ptr<SheetReader> StoredSheet::read(const std::stop_token& stop) const {
    return std::make_unique<Reader>(*this, stop);
}

} // namespace interfile
