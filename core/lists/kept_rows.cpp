#include "core/lists/kept_rows.h"

#include "core/base/failure.h"
#include "core/io/text_stream.h"

namespace interfile {
namespace {

class SpooledRows final : public Source<RowBatch> {
public:
    /// A null spool has no rows.
    SpooledRows(const Spool* spool, const TableInfo& info, std::int64_t offset)
        : spool_(spool), info_(info), offset_(offset) {}

    bool read(RowBatch& batch) override {
        if (spool_ == nullptr || offset_ == spool_->end())
            return false;
        batch.reset(info_.fields.size(), info_.place);
        auto& [text, starts, lines] = batch.storage;
        const std::int64_t start = std::exchange(offset_, spool_->read(offset_, text, starts, lines));
        batch.findings.bookmark = {start, batch.line(0)};
        batch.findings.work = std::ssize(text);
        return true;
    }

private:
    const Spool* spool_;
    const TableInfo& info_;
    std::int64_t offset_;
};

} // namespace

void BatchingWriter::write(std::string_view rows) {
    if (rows.empty())
        return;
    const std::size_t width = info_.fields.size();
    batch_.reset(width, info_.place);
    batch_.findings.work = std::ssize(rows);
    auto& [text, starts, lines] = batch_.storage;
    text.append(rows);
    const bool hasLineBreaks = splitRowText(viewOf(text), starts);
    if (starts.back() != rows.size() || (starts.size() - 1) % width != 0)
        throw std::logic_error("a step has written rows that do not have its fields");
    const std::size_t count = (starts.size() - 1) / width;
    lines.resize(count);
    for (std::size_t row = 0; row < count; ++row)
        lines[row] = std::exchange(line_, line_ + (hasLineBreaks ? countLineBreaks(batch_.rowText(row)) : 1));
    take_(batch_);
}

void KeptRows::add(const RowBatch& batch, const Context& context) {
    if (!spool_)
        spool_.emplace(context);
    spool_->append(batch.storage.text, batch.storage.starts, batch.storage.lines);
    rowCount_ += std::ssize(batch.storage.lines);
    byteCount_ += std::ssize(batch.storage.text);
}

std::unique_ptr<Source<RowBatch>> KeptRows::rows(const ReadRequest& request) const {
    return std::make_unique<SpooledRows>(spool_ ? &*spool_ : nullptr, info_, request.from.value_or(Bookmark()).offset);
}

KeepingWriter::KeepingWriter(TableInfo info, std::optional<Limit> limit, Context context)
    : info_(std::move(info)), limit_(std::move(limit)), context_(std::move(context)),
      kept_(std::make_shared<KeptRows>(info_)), batches_(info_, [this](const RowBatch& batch) { keep(batch); }) {}

void KeepingWriter::write(std::string_view rows) {
    if (kept_)
        batches_.write(rows);
}

SharedTable KeepingWriter::table() const {
    if (!kept_)
        return nullptr;
    auto table = std::make_shared<Table>(Table{info_, {kept_}});
    table->info.size = kept_->byteCount();
    return table;
}

void KeepingWriter::keep(const RowBatch& batch) {
    if (!limit_ || kept_->rowCount() + std::ssize(batch.storage.lines) <= limit_->rows)
        kept_->add(batch, context_);
    else if (limit_->refusal)
        throw Failure(Failure::Kind::Data, *limit_->refusal);
    else
        kept_.reset();
}

} // namespace interfile
