#pragma once

#include "core/job/decision.h"
#include "core/operations/reconcile/rules.h"
#include "core/pipeline/summary.h"

#include <map>

namespace interfile {

/// Keeps the rows that the user has matched from the rules, and makes those matches first.
class DecidedRows {
public:
    /// Tells `run` of the rejections. It must outlive this.
    DecidedRows(std::vector<Decision> decisions, const PerSide<const TableInfo*>& tables, Reconciling& run);

    /// Gives the item its mark. True if an acceptance names its row, which then waits here.
    bool keeps(Item& item, std::string_view row) { return !decisions_.empty() && keepsIfNamed(item, row); }
    /// After the last row. Logs the matches whose rows are all there and have one key, and adds the other rows to
    /// `next`.
    void apply(Rule& next);

    /// `match`, which is not likely if a rejection names one of its rows with a partner that is not there.
    Match weighed(Match match, const PerSide<std::vector<std::string_view>>& rows);

    /// The rejections, and the decisions that could not be used.
    const DecisionCounts& counts() const { return counts_; }

private:
    /// The rows with one mark.
    struct Named {
        /// By acceptances.
        std::size_t wanted = 0;
        std::size_t seen = 0;
        bool isInUnusedRejection = false;
        std::vector<HeldItem> found;
        std::size_t used = 0;
    };

    bool keepsIfNamed(Item& item, std::string_view row);
    bool accept(const Decision& decision);
    void doubtRowsOf(const Decision& rejection);
    bool hasRows(const Decision& decision, bool besideAccepted) const;

    std::vector<Decision> decisions_;
    Reconciling& run_;
    PerSide<RowLabels> labels_;
    PerSide<std::map<std::uint64_t, Named>> named_;
    DecisionCounts counts_;
};

} // namespace interfile
