#pragma once

#include "core/base/buffer.h"
#include "core/formats/xml/markup.h"
#include "core/formats/xml/xml_tag.h"

namespace interfile {

/// Scans the plain XML that spreadsheets write: UTF-8, tags with ASCII names, and text with XML's own references. It
/// takes only what is certainly well-formed, and judges nothing. At anything else, and at the end of the root element,
/// it stops for good and leaves the rest to a full parser.
class PlainXml {
public:
    enum class Token {
        Open,
        Close,
        Text,
        EndOfPiece, ///< Call `readOn`.
        NotPlain,   ///< Take the `rest`.
    };

    /// Reads at most `count` more bytes.
    void readOn(Markup& markup, std::size_t count);
    Token next();

    /// Of the last token, until the next call. Names are without their prefixes.
    XmlTag tag() const { return {name_, attributes_.span()}; }
    std::string_view name() const { return name_; }
    std::string_view text() const { return text_; }

    /// The prolog and the names of the open elements as start tags, which put a parser in the state for the `rest`.
    std::string preamble() const { return prolog_ + std::string(viewOf(openTags_)); }
    /// The line breaks that were scanned and are not in the `preamble`.
    std::uint64_t linesLeftOut() const { return lines_; }
    /// What has been read and not scanned.
    std::string_view rest() const { return {at_, end_}; }

private:
    // Each of these moves `at` past what it takes. If it fails, `at` is near the cause.
    bool takeStartTag(const char*& at);
    bool takeAttribute(const char*& at);
    bool takeEndTag(const char*& at);
    bool takeText(const char*& at);
    bool takeReference(const char*& at);
    void takeProlog();

    /// Ends in a zero byte at `end_`, which no rule takes.
    Bytes piece_;
    const char* at_ = "";
    const char* end_ = at_;
    bool hasStarted_ = false;
    bool canGoOn_ = true;

    std::string prolog_;
    Bytes openTags_;
    /// Of each of those: where its name starts, and where it does after its prefix.
    struct OpenName {
        std::uint32_t start;
        std::uint32_t prefixLength;
    };
    Buffer<OpenName> openNames_;
    std::uint64_t lines_ = 0;

    std::string_view name_;
    Buffer<XmlAttribute> attributes_;
    bool isEmptyElement_ = false;
    std::string_view text_;
    std::string character_;
};

} // namespace interfile
