#include "core/formats/sheet/workbook_store.h"

namespace interfile {

std::string_view KeptBytes::read(Bytes& scratch, std::size_t from, std::size_t count) const {
    if (!file_)
        return held().substr(from, count);
    scratch.clear();
    scratch.resize(std::min(count, size_ - from));
    readExactly(*file_, offset_ + static_cast<std::int64_t>(from), scratch.span());
    return viewOf(scratch);
}

WorkbookStore::WorkbookStore(const Context& context) : files_(context.files), resources_(context.resources) {}

KeptBytes WorkbookStore::keep(std::string_view bytes, Content content) {
    // The last quarter is for the parsers.
    const std::size_t room = content == Content::Texts ? memory() / 4 * 3 : memory() / 16;
    KeptBytes kept;
    kept.size_ = bytes.size();
    const std::scoped_lock lock(mutex_);
    if (bytes.empty() || heldBytes_ + bytes.size() <= room) {
        heldBytes_ += bytes.size();
        kept.held_.append(bytes);
        return kept;
    }
    // After a write that fails, the end of the file is unknown, and the next write starts another.
    std::shared_ptr<TemporaryFile> file = file_ ? std::move(file_) : files_->createTemporary(resources_.tempFolder);
    kept.offset_ = std::exchange(bytesInFile_, 0);
    file->write(bytes);
    bytesInFile_ = kept.offset_ + std::ssize(bytes);
    kept.file_ = file_ = file;
    return kept;
}

std::shared_ptr<const void> WorkbookStore::leaveToPause() {
    constexpr std::size_t bytesOfParser = mebibyte;
    constexpr std::size_t mostOpenFiles = 64;
    // Even the least budget allows one for each table of a step.
    const std::size_t most = std::clamp<std::size_t>(memory() / 4 / bytesOfParser, 2, mostOpenFiles);
    const std::scoped_lock lock(mutex_);
    return std::cmp_less_equal(leave_.use_count(), most) ? leave_ : nullptr;
}

} // namespace interfile
