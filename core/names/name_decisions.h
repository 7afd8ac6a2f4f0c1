#pragma once

#include "core/names/key_aliases.h"
#include "core/names/similar_keys.h"

namespace interfile {

/// The rule of a suggested name.
inline constexpr auto similarNameRule = "similar";

/// A key that only the primary has, and what the decisions make of it.
struct LoneKey {
    struct Match {
        NamedKey partner;
        Acceptance acceptance = Acceptance::OnReview;
    };

    NamedKey key;
    /// Its group as a decision names it. Empty for a key of one part.
    QString within;
    std::optional<Match> match;
    /// Without a match: the suggestions that are not rejected, the best first, and the doubt about that one.
    std::vector<SimilarKeys::Candidate> waiting;
    similar::Doubt doubt = similar::Doubt::None;

    bool isLikely() const { return !waiting.empty() && doubt == similar::Doubt::None; }
    /// With `partner`.
    Decision decision(Decision::Word word, const NamedKey& partner) const;
};

/// The primary's names whose suggestions wait for a decision.
struct WaitingNames {
    std::int64_t names = 0;
    std::int64_t likely = 0;
    /// That have those names.
    std::int64_t rows = 0;

    /// "212 more rows have a similar name."
    QString inWords() const;
};

struct DecidedNames {
    SharedAliases aliases;
    /// In names.
    DecisionCounts counts;
    WaitingNames waiting;
    /// Empty if all decisions were used.
    QString noteOnUnused;
};

/// Applies the step's decisions, and shows each lone key to `see`, in key order. Of two decisions on one pair the later
/// stands. Throws a Failure where two partners are accepted for one name, or Cancelled.
DecidedNames decideNames(const SimilarKeys& found, const Step& step, const Context& context,
                         const std::function<void(const LoneKey&)>& see = {});

/// "Country: DE", for the key's `cells` as row text. Empty for a key of one part.
QString groupInWords(std::string_view cells, const Key& key);

} // namespace interfile
