#include "core/forecast/key_cells.h"

#include <QChar>

namespace interfile {
namespace {

class SpooledRows final : public Source<RowBatch> {
public:
    SpooledRows(const Spool* spool, const RowBatch& last) : spool_(spool), last_(last) {}

    bool read(RowBatch& batch) override {
        if (spool_ != nullptr && offset_ < spool_->end()) {
            batch.reset(last_.fieldCount(), {});
            const std::int64_t end = spool_->read(offset_, batch.storage.text, batch.storage.starts);
            batch.findings.work = end - std::exchange(offset_, end);
            const std::size_t rows = (batch.storage.starts.size() - 1) / batch.fieldCount();
            std::fill_n(batch.storage.lines.extend(rows), rows, 0);
            return true;
        }
        batch = last_;
        return !std::exchange(isAtEnd_, true);
    }

private:
    const Spool* spool_;
    const RowBatch& last_;
    std::int64_t offset_ = 0;
    bool isAtEnd_ = false;
};

} // namespace

class KeyCells::File final : public TableFile {
public:
    explicit File(const KeyCells& cells) : cells_(cells) {}

    const TableInfo& info() const override { return info_; }
    std::int64_t skippedLines() const override { return 0; }
    std::int64_t leadingEmptyLines() const override { return 0; }
    void verifyUnchanged() const override {}
    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& /*request*/) const override {
        return std::make_unique<SpooledRows>(cells_.spool_ ? &*cells_.spool_ : nullptr, cells_.rows_);
    }

private:
    const KeyCells& cells_;
    TableInfo info_;
};

KeyCells::KeyCells(std::size_t fieldCount, Context context) : context_(std::move(context)) {
    rows_.reset(fieldCount, {});
}

void KeyCells::add(std::string_view row) {
    for (const char byte : row)
        seenBytes_[static_cast<unsigned char>(byte)] = true;
    for (std::size_t field = 1; field < rows_.fieldCount(); ++field)
        rows_.addStoredCell(takeStoredCell(row));
    rows_.addStoredCell(row.substr(0, row.size() - 1));
    rows_.endRow(0);
    ++size_;
    if (rows_.footprint() >= context_.resources.batchBytes())
        flush();
}

void KeyCells::flush() {
    if (!spool_)
        spool_.emplace(context_);
    spool_->append(rows_.storage.text, rows_.storage.starts);
    rows_.truncate(0);
}

SharedTable KeyCells::finish() {
    auto table = std::make_shared<Table>();
    table->info.fields.resize(rows_.fieldCount());
    table->info.size = spool_ ? spool_->end() : 0;
    table->files.push_back(std::make_shared<File>(*this));
    return table;
}

KeyCells::Characters KeyCells::characters() const {
    Characters found;
    for (std::size_t byte = 0; byte < seenBytes_.size(); ++byte) {
        const QChar character = QChar::fromLatin1(static_cast<char>(byte));
        if (!seenBytes_[byte] || byte == '\n')
            continue;
        found.beyondAscii |= byte > 127;
        found.letters |= character.isLetter();
        found.zeros |= byte == '0';
        found.symbols |= !character.isLetterOrNumber();
    }
    return found;
}

} // namespace interfile
