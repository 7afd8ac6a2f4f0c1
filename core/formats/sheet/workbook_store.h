#pragma once

#include "core/base/buffer.h"
#include "core/io/context.h"

#include <mutex>

namespace interfile {

/// Bytes that a WorkbookStore has kept. Threads may share it.
class KeptBytes {
public:
    std::size_t size() const { return size_; }
    /// Empty if they are in the file.
    std::string_view held() const { return viewOf(held_); }
    /// In the file.
    std::int64_t offset() const { return offset_; }
    /// At most `count` of them. The result lies in a Buffer: this one's or `scratch`. Throws Failure.
    std::string_view read(Bytes& scratch, std::size_t from = 0, std::size_t count = std::string_view::npos) const;

private:
    friend class WorkbookStore;

    Bytes held_;
    std::shared_ptr<const TemporaryFile> file_;
    std::int64_t offset_ = 0;
    std::size_t size_ = 0;
};

/// What has been parsed of some workbooks, however many and however large: in memory as far as their share of the
/// budget goes, and beyond that in one temporary file. Threads may share it.
class WorkbookStore {
public:
    /// Rows are read in their order, which a file serves well. Texts are looked up, so they get most of the memory.
    enum class Content { Rows, Texts };

    explicit WorkbookStore(const Context& context);

    /// Its share of the budget.
    std::size_t memory() const { return resources_.memory / 8; }

    /// Throws Failure.
    KeptBytes keep(std::string_view bytes, Content content);

    /// Whoever holds this may leave a parser halfway through its sheet, with its buffers and its open file. Null if too
    /// many do.
    std::shared_ptr<const void> leaveToPause();

private:
    FileSystem* files_;
    Resources resources_;
    std::mutex mutex_;
    std::size_t heldBytes_ = 0;
    std::shared_ptr<TemporaryFile> file_;
    std::int64_t bytesInFile_ = 0;
    std::shared_ptr<const void> leave_ = std::make_shared<bool>();
};

using SharedStore = std::shared_ptr<WorkbookStore>;

} // namespace interfile
