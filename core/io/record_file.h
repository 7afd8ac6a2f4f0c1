#pragma once

#include "core/base/plain_bytes.h"
#include "core/io/context.h"

namespace interfile {

/// Small records that are read back by their place, in any order. Past `memory` bytes they go to a temporary file.
/// Once the last has been added, any thread may read them.
class RecordFile {
public:
    RecordFile(std::size_t memory, Context context) : memory_(memory), context_(std::move(context)) {}

    /// Returns the record's place. Places start at 0, and rise.
    std::int64_t add(std::string_view record);
    /// The place after the last record.
    std::int64_t end() const { return inFile_ + static_cast<std::int64_t>(tail_.size()); }

    /// Reads a little ahead, so that records in their order cost few calls. The file must outlive it.
    class Reader {
    public:
        explicit Reader(const RecordFile& file) : file_(file) {}

        /// The record lies in a Buffer, until the next call.
        std::string_view at(std::int64_t place);
        /// The place after the record that was read last.
        std::int64_t next() const { return next_; }

    private:
        std::string_view bytesAt(std::int64_t place, std::size_t count);

        const RecordFile& file_;
        Bytes window_;
        std::int64_t windowStart_ = 0;
        std::int64_t next_ = 0;
    };

private:
    std::size_t memory_;
    Context context_;
    std::unique_ptr<TemporaryFile> file_;
    std::int64_t inFile_ = 0;
    Bytes tail_;
};

/// Such a value, which `bytes` start with.
template <typename T>
T plainAt(std::string_view bytes) {
    T value;
    std::memcpy(&value, &bytes.front(), sizeof value);
    return value;
}

} // namespace interfile
