#pragma once

#include "core/base/side.h"
#include "core/similar/name.h"

namespace interfile::similar {

/// How two names compare, in the weights of their words.
struct Likeness {
    /// Of the words that both have, counted in both.
    float shared = 0;
    /// What those lose by typing mistakes and shortenings.
    float blurred = 0;
    /// Of the words that only one has.
    PerSide<float> own;
    /// Whether two words that are taken for each other may just as well be different ones.
    bool hasDoubtfulWord = false;
    /// Whether that is the first of at most two, as in a person's name.
    bool doubtsGivenName = false;
    /// Whether the first word of either has no partner.
    bool startsOtherwise = false;
    /// Whether each has a number that the other lacks, or just one of them. A code such as XL or B counts as one beside
    /// another.
    bool numbersDiffer = false;
    bool lacksNumber = false;
    PerSide<bool> hasLegalForm;
    bool legalFormsDiffer = false;
    /// Whether a filler or a legal form is in one only, or the words stand in another order.
    bool differsInTrifles = false;

    bool hasSameWords() const { return shared > 0 && blurred == 0 && own == PerSide<float>(); }
    /// From 0 to 1, which is for the same words.
    float score() const;
};

Likeness compare(const Name& primary, const Name& secondary);

} // namespace interfile::similar
