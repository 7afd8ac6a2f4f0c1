#pragma once

#include "core/similar/name.h"

namespace interfile::similar {

/// How well a typing mistake or a shortening explains that two words differ.
struct WordLikeness {
    /// Whether they are one word. Many names differ in just a letter: Hamburg and Homburg, Daniel and Daniela.
    enum class Trust {
        None,
        Beside, ///< Only beside a rarer word that both names have.
        Full,
    };

    /// From 0 to below 1.
    float share = 0;
    Trust trust = Trust::None;
};

/// `mayBeCutOff` for the last word of a name so long that its field may have been too short.
WordLikeness likenessOfWords(const Word& primary, const Word& secondary, bool mayBeCutOff);

} // namespace interfile::similar
