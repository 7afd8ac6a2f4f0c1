#pragma once

#include "core/base/message.h"

#include <string_view>

namespace interfile {

struct KnownEncoding {
    QString name;
    /// "Western European"; empty for an uncommon encoding.
    QString script;

    /// "Western European (windows-1252)".
    QString inWords() const;
};

/// Those that files are commonly saved in, the commonest first.
std::vector<KnownEncoding> commonEncodings();
/// The standard names of all the others that can be read, sorted.
QStringList uncommonEncodings();

/// How a line would read if its file were in that encoding.
struct EncodingTrial {
    KnownEncoding encoding;
    /// Of a long line, the part around its first byte outside ASCII.
    QString text;
};

/// A message that only another encoding can answer. `line` is the bytes that showed it, or empty if a byte-order mark
/// has settled the file's encoding.
Message askingForEncoding(const Place& place, const QString& text, std::string_view line);

/// Whether it is such a message.
bool asksForEncoding(const Message& message);

/// The message's line in each common encoding that makes text of it. They are not ranked: only a reader can tell which
/// is right.
std::vector<EncodingTrial> tryEncodings(const Message& message);

} // namespace interfile
