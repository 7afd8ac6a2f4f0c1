#pragma once

#include "core/operations/reconcile/rules.h"

namespace interfile {

/// What the first three rules share. Among items with one key and one amount, the primary's take turns, and each takes
/// its earliest free candidate.
class EqualAmounts {
public:
    class Outcome : public Interface {
    public:
        /// The cluster is confirmed later, if every item of it finds a partner.
        virtual void pair(const Item& primary, const Item& secondary, std::int64_t cluster) = 0;
        virtual void alone(const Item& item) = 0;
    };

    /// With `byReference`, candidates have the same reference and need not be near. Both references must outlive this.
    EqualAmounts(Reconciling& run, bool byReference, Outcome& outcome);

    void add(const Item& item);
    void takeTurns();

private:
    std::string_view kindOf(const ItemCursor& items) const;
    void takeTurnsWithin(std::string_view kind, ItemCursor& primary, ItemCursor& secondary);

    Reconciling& run_;
    bool byReference_;
    DaySpan span_;
    bool hasBatches_ = run_.settings.group != PerSide<QString>();
    Outcome& outcome_;
    PerSide<ItemSort> sorts_;
    /// Free items of the secondary that a rejection has made the turns go past.
    std::deque<HeldItem> skipped_;
};

} // namespace interfile
