#pragma once

#include "core/job/decision.h"
#include "core/operations/reconcile/match_log.h"
#include "core/pipeline/pipeline.h"

namespace interfile {

/// What became of the rows of a reconciliation.
struct ReconciledTallies {
    struct Group {
        PerSide<Tally> rows;
        /// Of the result.
        std::int64_t lines = 0;
        /// The sum of the field `difference`.
        Decimal difference;
    };

    Group matched;
    Group suggested;
    Group open;
    /// The matches and the suggestions of each rule.
    std::map<MatchRule, std::array<std::int64_t, 2>> byRule;
    DecisionCounts decisions;
};

/// Writes a reconciliation's result and its lists.
class ReconciledRows {
public:
    /// `pipeline` must outlive this.
    explicit ReconciledRows(Pipeline& pipeline);

    using Rows = PerSide<std::vector<std::string_view>>;
    void writeMatch(Match match, const Rows& rows);
    void writeOpen(Side side, std::string_view row);
    const ReconciledTallies& tallies() const { return tallies_; }

private:
    Decimal differenceOf(const Rows& rows) const;
    void writeLines(RowOutput* output, const Match& match, std::string_view status, std::string_view difference,
                    const Rows& rows);
    void appendSide(Bytes& text, Side side, std::string_view row) const;
    void listAcceptance(const Match& match, std::string_view difference, const Rows& rows);
    void listSuggestion(const Match& match, std::string_view difference, const Rows& rows);
    void advance(std::size_t bytes);

    Pipeline& pipeline_;
    bool reversesSign_ = pipeline_.step.traits().reversesSign;
    RowOutput* const matchedList_ = pipeline_.list(List::Matched);
    RowOutput* const suggestedList_ = pipeline_.list(List::Suggested);
    RowOutput* const acceptedList_ = pipeline_.list(List::Accepted);
    RowOutput* const suggestions_ = pipeline_.list(List::Suggestions);
    const PerSide<RowOutput*> openLists_{pipeline_.list(List::UnmatchedPrimary),
                                         pipeline_.list(List::UnmatchedSecondary)};
    PerSide<RowLabels> labels_{RowLabels(pipeline_.infoOf(Side::Primary)),
                               RowLabels(pipeline_.infoOf(Side::Secondary))};
    PerSide<Sources> ownFields_;
    ReconciledTallies tallies_;
    std::int64_t matches_ = 0;
    std::size_t bytesUntold_ = 0;
    RowCells cells_;
};

} // namespace interfile
