#pragma once

#include "core/similar/likeness.h"

#include <QString>

namespace interfile::similar {

/// Why the most similar name is not likely to be the right one.
enum class Doubt : std::uint8_t {
    None,
    OtherNumber,
    OtherLegalForm,
    Rival,     ///< Another name of the secondary is nearly as similar.
    TooUnlike, ///< Different things are often as alike.
    Taken,     ///< Another name of the primary has as good a claim to it.
    DecidedOtherwise,
    NotTheBest,
};

/// A sentence for the reviewer.
QString doubtInWords(Doubt doubt);

/// A name with the two of the secondary that are most like it.
struct Case {
    Likeness best;
    /// All zero if there is none.
    Likeness second;
};

/// Judges a case by what the secondary's own names show. Each of them is another thing than its nearest neighbour, so
/// they show how convincing a wrong partner can look in this table.
class Yardstick {
public:
    /// For each of the secondary's own names that is tried, and then for each of those that has a neighbour.
    void count(const Name& name);
    void learn(const Case& wrong);
    Doubt doubtAbout(const Case& found) const;

private:
    float bar() const;
    bool rulesOutOtherWords(const Likeness& likeness) const;

    std::int64_t names_ = 0;
    std::int64_t withLegalForm_ = 0;
    /// Falling.
    std::vector<float> strengths_;
};

/// Scores that are closer than this decide nothing.
inline constexpr float leastLead = 0.05F;

} // namespace interfile::similar
