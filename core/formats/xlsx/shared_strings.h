#pragma once

#include "core/base/buffer.h"
#include "core/formats/xml/package.h"

#include <mutex>

namespace interfile::xlsx {

/// The texts that a workbook's cells refer to by number. They are read once, and only as far as they are asked for:
/// spreadsheets number them from the top of the sheet, so the first rows need only the first few. Threads may share it.
class SharedStrings {
public:
    /// `part` is empty if the workbook has none. Nobody else may go on using `package`.
    SharedStrings(const Package& package, const QString& part);
    ~SharedStrings();
    SharedStrings(const SharedStrings&) = delete;
    SharedStrings& operator=(const SharedStrings&) = delete;

    /// Returns false if there is no such string. Throws Failure or Cancelled.
    bool appendTo(Bytes& out, std::size_t index, const std::stop_token& stop);
    /// Reads the rest, since damage to any of them shows only in the checksum at their end.
    void verify(const std::stop_token& stop);

private:
    class Reader;

    void readUpTo(std::size_t index, const std::stop_token& stop);

    std::mutex mutex_;
    Bytes texts_;
    /// Of every text, and then the end of the last.
    std::vector<std::size_t> starts_{0};
    /// Null once all have been read.
    std::unique_ptr<Reader> reader_;
};

} // namespace interfile::xlsx
