#pragma once

#include "core/io/text_stream.h"
#include "core/table/row_batch.h"

namespace interfile::fixed {

/// The start of `text` that holds `count` characters, or all of it.
std::string_view firstCharacters(std::string_view text, std::size_t count);

/// A text file's lines, checked for their encoding and length.
///
/// Lines end at LF, CRLF, CR, or the next-line character of mainframes.
class LineReader {
public:
    /// With a `recordLength` the file has no line ends, and each line is that many characters.
    LineReader(const InputFile& file, const Encoding& encoding, Bookmark start, std::size_t recordLength = 0);

    /// Without its line end, and in a Buffer until the next call. Empty at the end.
    std::optional<std::string_view> next();

    /// Of the line that `next` will give.
    Bookmark upcoming() const { return upcoming_; }
    /// That of the line that `next` gave last.
    std::string_view lineEnd() const { return lineEnd_; }
    /// How many of the file's bytes have been used.
    std::int64_t position() const { return stream_.position(); }

private:
    std::string_view rest() const { return viewOf(text_).substr(used_); }
    std::optional<std::string_view> wholeLine();
    std::optional<std::string_view> wholeRecord() const;
    void readMore();

    Place place_;
    Encoding encoding_;
    std::size_t recordLength_;
    TextStream stream_;
    Bytes text_;
    std::size_t used_ = 0;
    bool hasMore_ = true;
    Bookmark upcoming_;
    std::string_view lineEnd_;
};

} // namespace interfile::fixed
