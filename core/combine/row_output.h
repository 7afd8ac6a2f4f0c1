#pragma once

#include "core/base/buffer.h"
#include "core/base/handoff.h"
#include "core/base/resources.h"
#include "core/base/string_column.h"
#include "core/table/table_writer.h"

#include <thread>

namespace interfile {

/// Collects an operation's rows into batches for a writer, which works on them on a thread of its own.
class RowOutput {
public:
    /// `writer` must outlive the output.
    RowOutput(TableWriter& writer, const Resources& resources);
    ~RowOutput() { handoff_.close(); }
    RowOutput(const RowOutput&) = delete;
    RowOutput& operator=(const RowOutput&) = delete;

    /// One row of row text, in a Buffer. Throws what the writer threw.
    void add(std::string_view row) {
        appendFromBuffer(batch_, row);
        endRow();
    }

    /// Takes the rows without copying them, and leaves `rows` empty.
    void addAll(StringColumn& rows);

    /// Where a row is put together instead: stored cells, each with one more byte behind it.
    Bytes& text() { return batch_; }
    void endRow() {
        batch_.back() = '\n';
        ++rowCount_;
        if (batch_.size() >= batchBytes_) [[unlikely]]
            send();
    }

    /// Returns when the writer has finished with every row.
    void finish();

    std::int64_t rowCount() const { return rowCount_; }

private:
    void send();
    void writeBehind();

    TableWriter& writer_;
    std::size_t batchBytes_;
    Bytes batch_;
    std::int64_t rowCount_ = 0;
    Handoff<Bytes> handoff_;
    std::jthread thread_;
};

} // namespace interfile
