#pragma once

#include "core/pipeline/summary.h"

namespace interfile {

/// A row as a reviewer sees it.
struct ReviewedRow {
    struct Cell {
        QString text;
        /// How it differs from the other side of the match: "+2 days". Empty if it does not.
        QString difference;
    };

    Side side = Side::Primary;
    /// By which a decision names it.
    QString label;
    /// One for each of the review's columns.
    std::vector<Cell> cells;
    /// Of a candidate: whether it is open, and not in another suggestion.
    bool isFree = false;
};

struct Suggestion {
    /// The decision that accepts it.
    Decision acceptance;
    bool isLikely = false;
    QString reason;
    /// The primary's first.
    std::vector<ReviewedRow> rows;
    /// Other rows that could take the place of their side, the likeliest first.
    std::vector<ReviewedRow> candidates;
    bool hasMoreCandidates = false;

    Decision rejection() const { return {Decision::Word::Reject, acceptance.rows}; }
    Decision acceptanceWith(const ReviewedRow& candidate) const;
};

/// What there is to decide about a step's matches.
struct Review {
    /// So many are gone through at a time. The next come up as these are decided.
    static constexpr std::size_t mostSuggestions = 1000;

    Summary summary;
    QStringList columns;
    std::vector<Suggestion> suggestions;
    /// With all their fields.
    PerSide<SharedTable> openRows;

    std::int64_t allSuggestions() const { return summary.lists.at(List::Suggestions).rows; }
};

/// Of a reconciliation that has kept its lists, and whose `result` has all its fields. Throws Failure or Cancelled.
Review reviewOf(Summary summary, const Table& result, const Context& context);

} // namespace interfile
