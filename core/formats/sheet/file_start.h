#pragma once

#include "core/base/buffer.h"
#include "core/base/limits.h"
#include "core/io/input_file.h"

#include <QStringConverter>

namespace interfile {

/// What a file's format is known by.
struct FileStart {
    static constexpr std::size_t size = 64 * kibibyte;

    explicit FileStart(const InputFile& input);

    bool startsWith(std::string_view mark) const { return viewOf(bytes).starts_with(mark); }

    InputFile file;
    bool isCompressed;
    /// Unpacked, and at most `size`.
    Bytes bytes;
    /// That of a byte-order mark, or of UTF-16 that starts with a tag or an empty line.
    std::optional<QStringConverter::Encoding> evidentEncoding;
    /// Only its ASCII characters can be relied on.
    QString text;
};

} // namespace interfile
