#pragma once

#include "core/base/buffer.h"

#include <string>
#include <vector>

namespace interfile::similar {

/// A word of a name, in the one spelling that all its usual spellings share.
struct Word {
    enum class Kind : std::uint8_t {
        Plain,
        Number,    ///< In digits, however it was written.
        Division,  ///< "North", "March", "Holdings". Like a number, it tells one of a kind from the others.
        Sign,      ///< One character of a script without spaces, such as Chinese.
        Filler,    ///< "the", "and", "de".
        LegalForm, ///< "Ltd", "GmbH".
    };

    /// A byte for each letter of any alphabet, so that a typing mistake counts the same in all.
    std::string letters;
    Kind kind = Kind::Plain;
    /// How much it tells of the name: the rarer in the tables, the more.
    std::uint8_t weight = 0;
    /// Whether a name of the secondary has it, so that it is probably no typing mistake.
    bool isKnown = false;
    /// Whether it ends in a point, as an abbreviation does.
    bool hasPoint = false;

    /// Whether it says who is meant, and is not just there for grammar or the law.
    bool tells() const { return kind != Kind::Filler && kind != Kind::LegalForm; }
};

using Name = std::vector<Word>;

/// A longer text is no name, and is like nothing.
inline constexpr std::size_t mostWords = 32;
inline constexpr std::size_t mostLetters = 250;

void appendName(Bytes& out, const Name& name);
/// Replaces `name` with the one that `bytes` are.
void readName(std::string_view bytes, Name& name);

} // namespace interfile::similar
