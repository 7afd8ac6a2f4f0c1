#pragma once

#include "core/io/context.h"
#include "core/structure/comparison.h"
#include "core/table/read_options.h"

namespace interfile {

/// A way to remove one difference between two paired fields.
struct Proposal {
    enum class Kind { DateFormat, NumberFormat, SerialDate, LeadingZeros, Case, Padding, Length };

    Kind kind = Kind::DateFormat;
    NamedPair pair;
    /// The table that it changes.
    Side side = Side::Secondary;
    /// "Write dates as YYYY-MM-DD".
    QString title;
    /// Empty where no cell changes, as when a field widens, or while `choices` is not.
    std::optional<Conversion> conversion;
    /// Whether harmonizing applies it. The others are the user's choice.
    bool losesNothing = false;
    /// Declarations on its side, one of which the user must make first: day or month first, which decimal mark.
    std::vector<Fix> choices;

    /// The ways to go on with it, all on its side: its choices, or else Harmonize, or else its conversion.
    std::vector<Fix> fixes() const;
};

/// For the pairs of `comparison`, in its order, from the tables' first rows. Throws Failure or Cancelled.
std::vector<Proposal> proposeFixes(const PerSide<SharedTable>& tables, const Comparison& comparison,
                                   const Context& context);

} // namespace interfile
