#pragma once

#include "core/pipeline/summary.h"

#include <QBitArray>

namespace interfile {

/// A row as a reviewer sees it.
struct ReviewedRow {
    struct Cell {
        QString text;
        /// How it differs from the other side of the match: "+2 days". Empty if it does not.
        QString difference;
        /// Of a name: the characters in which it differs.
        QBitArray marks;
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
    /// Its line in the list: a cell for each of the review's `lineColumns`.
    std::vector<ReviewedRow::Cell> line;

    bool isOfNames() const { return acceptance.rule == similarNameRule; }
    Decision acceptanceWith(const ReviewedRow& candidate) const;
    /// A name's other candidates are rejected with it, so that it does not come up again.
    std::vector<Decision> rejections() const;
};

/// What there is to decide about a step's matches.
struct Review {
    /// So many are gone through at a time. The next come up as these are decided.
    static constexpr std::size_t mostSuggestions = 1000;

    /// Of names, it has only the step, its tables, the findings, the decisions and the list of suggestions.
    Summary summary;
    QStringList lineColumns;
    QStringList columns;
    std::vector<Suggestion> suggestions;
    std::int64_t allSuggestions = 0;
    /// What can be matched by hand: the open rows with all their fields, or else the primary's unmatched keys and the
    /// whole secondary, which is then not counted.
    PerSide<SharedTable> openRows;
    PerSide<std::int64_t> openCounts;

    bool isOfNames() const { return summary.step.traits().suggestsNames(); }
};

/// "City: Leeds · Terms: 30". The row's cells from the one at `first` on are those of `fields`. Blanks are left out.
QString cellsInWords(const RowBatch& rows, std::size_t row, std::size_t first, const Fields& fields,
                     const std::function<bool(std::size_t)>& isWanted);

} // namespace interfile
