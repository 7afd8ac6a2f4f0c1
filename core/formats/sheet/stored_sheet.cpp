#include "core/formats/sheet/stored_sheet.h"

#include "core/base/limits.h"

#include <QObject>

namespace interfile {
namespace {

constexpr std::size_t blockBytes = 64 * kibibyte;
constexpr std::size_t mostHeldBytes = mebibyte;
constexpr std::uint64_t unpackedBytesOfAnyFile = 256 * mebibyte;
constexpr std::uint64_t unpackedBytesPerByte = 1000;

/// A row is stored as this, then a StoredCell for each cell, and then their texts.
struct StoredRow {
    std::int64_t line = 0;
    std::int64_t count = 0;
    std::size_t cells = 0;
    std::optional<ColumnSum> sum;
    std::optional<std::size_t> columnWithoutResult;
    bool isHidden = false;
};

struct StoredCell {
    std::uint32_t end = 0;
    std::uint16_t column = 0;
    bool isNumber = false;
};

template <typename T>
void put(Bytes& block, const T& value) {
    std::memcpy(block.extend(sizeof value), &value, sizeof value);
}

template <typename T>
T take(std::string_view& block) {
    T value;
    block.copy(reinterpret_cast<char*>(&value), sizeof value);
    block.remove_prefix(sizeof value);
    return value;
}

} // namespace

RowStore::RowStore(const InputFile& file, Context context)
    : place_(file.place()), context_(std::move(context)),
      room_(unpackedBytesOfAnyFile + unpackedBytesPerByte * static_cast<std::uint64_t>(file.size())) {}

std::size_t RowStore::add(const Bytes& block) {
    if (!spool_ && heldBytes_ + block.size() > mostHeldBytes)
        spool_.emplace(context_);
    if (spool_) {
        offsets_.push_back(spool_->end());
        spool_->append(block);
    } else {
        held_.push_back(block);
        heldBytes_ += block.size();
    }
    return held_.size() + offsets_.size() - 1;
}

void RowStore::load(std::size_t number, Bytes& block) const {
    if (number < held_.size())
        block = held_[number];
    else
        spool_->read(offsets_[number - held_.size()], block);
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
            takeRow();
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
        sheet_.store_->load(sheet_.blocks_[nextBlock_++].number, block_);
        rest_ = viewOf(block_);
        return true;
    }

    void takeRow() {
        const auto stored = take<StoredRow>(rest_);
        repeatsLeft_ = stored.count - 1;
        row_.line = sheet_.blocks_[nextBlock_ - 1].linesAbove + stored.line;
        row_.sum = stored.sum;
        row_.columnWithoutResult = stored.columnWithoutResult;
        row_.isHidden = stored.isHidden;
        row_.columns.resize(stored.cells);
        row_.areNumbers.resize(stored.cells);
        row_.texts.clear();
        for (std::size_t index = 0; index < stored.cells; ++index) {
            const auto cell = take<StoredCell>(rest_);
            row_.columns[index] = cell.column;
            row_.areNumbers[index] = cell.isNumber;
            row_.texts.offsets.push(cell.end);
        }
        row_.texts.bytes.append(rest_.substr(0, row_.texts.offsets.back()));
        rest_.remove_prefix(row_.texts.offsets.back());
    }

    const StoredSheet& sheet_;
    std::stop_token stop_;
    std::size_t nextBlock_ = 0;
    Bytes block_;
    std::string_view rest_;
    SheetRow row_;
    std::int64_t repeatsLeft_ = 0;
};

void StoredSheet::add(const SheetRow& row, std::int64_t count) {
    const std::size_t bytes = row.texts.bytes.size() + row.columns.size() * sizeof(StoredCell);
    if (row.isBlank()) {
        store_->countUnpacked(bytes);
        return;
    }
    store_->countUnpacked((bytes + sizeof(StoredCell)) * static_cast<std::uint64_t>(count));
    put(unstored_, StoredRow{row.line, count, row.columns.size(), row.sum, row.columnWithoutResult, row.isHidden});
    for (std::size_t cell = 0; cell < row.columns.size(); ++cell)
        put(unstored_, StoredCell{row.texts.offsets[cell + 1], static_cast<std::uint16_t>(row.columns[cell]),
                                  row.areNumbers[cell]});
    unstored_.append(row.texts.bytes.span());
    lastLine_ = row.line + count - 1;
    if (unstored_.size() >= blockBytes)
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
