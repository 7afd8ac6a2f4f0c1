#pragma once

#include "core/base/buffer.h"
#include "core/io/context.h"

namespace interfile {

/// Fills `bytes` with what was written at `offset`. Throws Failure.
void readExactly(const TemporaryFile& file, std::int64_t offset, std::span<char> bytes);

/// A temporary file of buffers, for the rows that do not fit in memory. One thread appends; any may read what has
/// been appended.
class Spool {
public:
    explicit Spool(const Context& context) : file_(context.createTemporary()) {}

    /// Where the next buffer will start.
    std::int64_t end() const { return end_; }

    /// Appends the buffers in one write.
    template <typename... T>
    void append(const Buffer<T>&... buffers) {
        record_.clear();
        (addToRecord(buffers), ...);
        file_->write(viewOf(record_));
        end_ += static_cast<std::int64_t>(record_.size());
    }

    /// Reads back the buffers that start at `offset`, and returns the offset after them.
    template <typename... T>
    std::int64_t read(std::int64_t offset, Buffer<T>&... buffers) const {
        (readBuffer(offset, buffers), ...);
        return offset;
    }

private:
    template <typename T>
    void addToRecord(const Buffer<T>& buffer) {
        const std::size_t count = buffer.size();
        addToRecord(&count, sizeof count);
        addToRecord(buffer.data(), count * sizeof(T));
    }

    template <typename T>
    void readBuffer(std::int64_t& offset, Buffer<T>& buffer) const {
        std::size_t count = 0;
        readOn(offset, &count, sizeof count);
        buffer.clear();
        readOn(offset, buffer.extend(count), count * sizeof(T));
    }

    void addToRecord(const void* data, std::size_t size) { record_.append({static_cast<const char*>(data), size}); }
    void readOn(std::int64_t& offset, void* data, std::size_t size) const;

    std::unique_ptr<TemporaryFile> file_;
    std::int64_t end_ = 0;
    Bytes record_;
};

} // namespace interfile
