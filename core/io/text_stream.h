#pragma once

#include "core/io/byte_stream.h"

#include <QStringDecoder>
#include <QStringEncoder>

namespace interfile {

/// The line end of mainframes, NEL.
inline constexpr std::string_view nextLine = "\xc2\x85";
/// A line with which DOS programs end a file.
inline constexpr std::string_view endOfFileMark = "\x1a";

/// How a file's bytes become text.
struct Encoding {
    /// As Qt's converter knows it.
    QString name = "UTF-8";
    bool hasMark = false;
    bool isCompressed = false;
    /// Whether each NEL arrives as CRLF, which is as long, so that offsets hold.
    bool translatesNextLine = false;

    bool isEbcdic() const;
    bool isUtf8() const { return name == "UTF-8"; }
    /// Whether the text can be read from the middle at no cost.
    bool isSeekable() const { return isUtf8() && !isCompressed; }
};

/// The encoding that the file's byte-order mark gives; otherwise `chosen`; otherwise UTF-8.
Encoding encodingOf(const InputFile& file, const QString& chosen);

/// A file's text from start to end, as UTF-8 without a byte-order mark.
///
/// The text is not yet checked. Bytes that are invalid in the file's encoding arrive, after a byte that UTF-8 never
/// has, on the same line, for the reader to report, since only the reader counts lines.
class TextStream {
public:
    /// Starts `offset` bytes into the text. Unless the encoding is seekable, that means reading all that comes before.
    TextStream(const InputFile& file, const Encoding& encoding, std::int64_t offset = 0);

    /// Appends the text of about `count` bytes. Returns false, having added nothing, at the end.
    bool appendTo(Bytes& text, std::size_t count);
    /// How many of the file's bytes have been used.
    std::int64_t position() const { return bytes_->position(); }

private:
    void decode(std::string_view bytes, Bytes& text);
    bool appendIfCutShort(Bytes& text);
    void translateNextLines(Bytes& text, std::size_t start);

    std::unique_ptr<ByteStream> bytes_;
    bool translatesNextLine_;
    std::size_t textToDrop_ = 0;
    /// Never moved, since Qt 6.4's then no longer notices its errors.
    std::unique_ptr<QStringDecoder> decoder_;
    /// In the file's encoding; empty once the end has been checked.
    QByteArray lineFeed_;
    QStringEncoder encoder_{QStringEncoder::Utf8};
    Bytes undecoded_;
};

/// Where the first line of `text` starts that is not valid UTF-8.
std::optional<std::size_t> firstInvalidLine(std::string_view text);

/// Counts LF, CRLF and CR as one each.
std::int64_t countLineBreaks(std::string_view text);

/// `text` is a TextStream's, from the start of a line that `firstInvalidLine` found.
Message invalidTextMessage(const Place& place, const Encoding& encoding, std::string_view text);

} // namespace interfile
