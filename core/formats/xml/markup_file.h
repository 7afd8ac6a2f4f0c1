#pragma once

#include "core/formats/xml/markup.h"
#include "core/io/text_stream.h"

namespace interfile {

/// The encoding of a file of markup: that of its byte-order mark; otherwise `chosen`; otherwise the one that it
/// declares; otherwise UTF-8. One choice may be meant for several files, so a file that declares UTF-8 and is valid in
/// it stays so.
Encoding encodingOfMarkup(const InputFile& file, const QString& chosen, const std::stop_token& stop);

/// A file's text as valid UTF-8, without the white space at its start.
class MarkupFile final : public Markup {
public:
    MarkupFile(const InputFile& file, const Encoding& encoding)
        : file_(file), encoding_(encoding), stream_(file, encoding) {}

    /// Throws a Failure that asks for an encoding if the text is not valid in its own.
    std::size_t read(std::span<char> buffer) override;
    double shareRead() const override;
    bool isDecoded() const override { return true; }
    Failure damaged(const QString& detail) const override;

private:
    void readPiece();

    InputFile file_;
    Encoding encoding_;
    TextStream stream_;
    bool hasEnded_ = false;
    bool hasStarted_ = false;
    /// Its first `checked_` bytes end before `line_`, or in it. The rest wait for the next piece.
    Bytes piece_;
    std::size_t checked_ = 0;
    std::int64_t line_ = 1;
    std::string_view unread_;
};

/// The name of the first element of what may be XML, without its prefix. Empty unless it has an attribute, as a root
/// has its namespace.
QString rootElementOf(const QString& text);

} // namespace interfile
