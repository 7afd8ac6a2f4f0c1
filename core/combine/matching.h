#pragma once

#include "core/combine/match_rules.h"
#include "core/combine/row_cells.h"
#include "core/io/context.h"
#include "core/sort/key_part.h"
#include "core/sort/keyed_batch.h"

namespace interfile {

// Update, join and link all rest on one step: bringing each primary row together with its partners. That step is
// declared here. It knows only keys and opaque rows, and has the same outcome in any memory budget.

/// Which rows are partners.
struct MatchPolicy {
    /// Of the secondary rows that share a key.
    enum class Partners { All, First, Last, Only };

    Partners partners = Partners::All;
    /// Whether the rows that are not chosen are superseded also where no primary row has their key.
    bool alwaysSupersedes = false;
    /// Where the first row is the partner: the fields in which a row that it supersedes may not differ from it.
    Sources mustAgreeIn;
    /// The encoded key that matches nothing; empty if every key may match.
    std::string blankKey;
    /// For matching as of the key's last part: the options of the parts before it.
    std::optional<std::vector<KeyOptions>> asOfGroup;
    /// The fates whose secondary rows the sink wants to see.
    std::array<bool, 3> reportsSecondary{};
    bool countsRepeats = false;
    /// Whether only the first primary row of a key comes with all its partners. The later ones then come with the first
    /// partner, and their further pairs are counted. Every row is still seen in a pair, but none takes longer for being
    /// in many.
    bool countsFurtherPairs = false;

    bool reports(Fate fate) const { return reportsSecondary[static_cast<std::size_t>(fate)]; }
    void report(Fate fate) { reportsSecondary[static_cast<std::size_t>(fate)] = true; }

    /// Of a secondary row whose key is not blank. `isChosen` says whether it is the first or the last, as asked.
    Fate fateOf(bool isKeyMatched, bool isChosen) const {
        if (partners != Partners::All && !isChosen && (isKeyMatched || alwaysSupersedes))
            return Fate::Superseded;
        return isKeyMatched ? Fate::Matched : Fate::Unmatched;
    }
};

/// Takes the outcome of matching, in the order of the result. Rows lie in Buffers, and last for the call.
class MatchSink : public Interface {
public:
    /// A primary row comes once with each of its partners, in their order.
    virtual void pair(std::string_view primary, std::string_view secondary, bool isFirstPartner) = 0;
    virtual void primaryAlone(std::string_view row) = 0;
    /// Each secondary row comes once, in its table's order, if the policy reports its fate.
    virtual void settleSecondary(std::string_view row, Fate fate) = 0;

    // These two come in no order and on any thread, but never during another call.

    /// If the policy counts repeats: for each key of the secondary that repeats in either table, its first row and how
    /// many rows have it.
    virtual void countRepeat(std::string_view /*row*/, PerSide<std::int64_t> /*rows*/) {}
    /// If the policy counts further pairs: each row that is in any, and in how many.
    virtual void countFurtherPairs(Side /*side*/, std::string_view /*row*/, std::int64_t /*pairs*/) {}
};

/// The two tables, which can be read more than once.
class MatchInputs : public Interface {
public:
    /// Starts from the side's first row. The side's earlier source ends.
    virtual KeyedSource& rows(Side side) = 0;
    /// The same for an extra reading before the primary's own, with rows that hold nothing worth keeping.
    virtual KeyedSource& primaryKeys() = 0;
    /// About how many bytes the secondary has.
    virtual std::size_t secondarySize() const = 0;
};

/// The secondary's rows, by their fate.
struct FateCounts {
    std::array<std::int64_t, 3> rows{};

    std::int64_t& operator[](Fate fate) { return rows[static_cast<std::size_t>(fate)]; }
};

/// Thrown if a key repeats and the policy allows only one partner, or the rows differ where they must agree.
struct RepeatedKey : std::exception {
    explicit RepeatedKey(std::int64_t number) : row(number) {}

    /// The first secondary row, from 0, that repeats a key in such a way.
    std::int64_t row;
};

/// Matches tables in any order. The primary's rows come in their order, and the secondary's are settled after them.
FateCounts match(MatchInputs& inputs, const MatchPolicy& policy, MatchSink& sink, const Context& context);

} // namespace interfile
