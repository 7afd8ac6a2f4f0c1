#pragma once

#include "core/operations/reconcile/item.h"
#include "core/operations/reconcile/match_log.h"
#include "core/operations/reconcile/reconcile.h"
#include "core/sort/sorted_ahead.h"

#include <set>

namespace interfile {

// Each rule sorts the items that are still open in the order that it needs, goes through them once, and hands on those
// that it leaves. None holds a table in memory, so the outcome is the same in any budget.

/// What the rules of one run share.
struct Reconciling {
    const Reconcile& settings;
    MatchLog& log;
    /// The marks of the matches that must not be made.
    std::set<std::pair<std::uint64_t, std::uint64_t>> rejected;
    /// For each sort.
    std::size_t memory = 0;
    const Context& context;
    /// Rows that had too many near rows to seek a combination among.
    std::int64_t passedOver = 0;

    bool rejects(std::uint64_t primary, std::uint64_t secondary) const {
        return !rejected.empty() && rejected.contains({primary, secondary});
    }
    /// Logs a match of two single rows.
    void pair(const Item& primary, const Item& secondary, MatchRule rule, std::int64_t cluster = -1) const {
        const auto doubt = referencesDiffer(primary, secondary) ? Match::Doubt::ReferencesDiffer : Match::Doubt::None;
        log.add({primary.head.number, cluster, rule, doubt}, {primary.head.number, secondary.head.number});
    }
    /// Logs one row of a match of several.
    void include(const Item& item, const Match& match) const {
        PerSide<std::int64_t> rows{MatchLog::noRow, MatchLog::noRow};
        rows[item.side()] = item.head.number;
        log.add(match, rows);
    }
};

class Rule : public Interface {
public:
    /// In any order.
    virtual void add(const Item& item) = 0;
    /// After the last item. Logs its matches, and adds the other items to the next rule.
    virtual void apply() = 0;
};

/// A row with more near rows than this seeks no combination.
inline constexpr std::size_t mostNearRows = 40;

// Both arguments must outlive the rule.
std::unique_ptr<Rule> referenceRule(Reconciling& run, Rule& next);
std::unique_ptr<Rule> amountRule(Reconciling& run, Rule& next);
std::unique_ptr<Rule> sumRule(Reconciling& run, Rule& next);
std::unique_ptr<Rule> toleranceRule(Reconciling& run, Rule& next);
std::unique_ptr<Rule> combinationRule(Reconciling& run, Side seeking, Rule& next);

/// Items on their way through a sort.
class ItemSort {
public:
    explicit ItemSort(const Reconciling& run) : context_(run.context), sort_(run.memory, run.context) {}

    /// Returns the item's place in the order, so far its key, to be continued before it is added.
    Bytes& startPlace(const Item& item) {
        appendFromBuffer(sort_.nextKey(), item.key);
        return sort_.nextKey();
    }
    void add(const Item& item) {
        appendSortable(sort_.nextKey(), item.head.number);
        item.appendTo(sort_.nextRow());
        sort_.endRow();
    }
    KeyedSource& sorted() { return sorted_.emplace(sort_, context_); }

private:
    const Context& context_;
    ExternalSort sort_;
    std::optional<SortedAhead> sorted_;
};

/// Goes through sorted items.
class ItemCursor {
public:
    explicit ItemCursor(ItemSort& sort) : cursor_(sort.sorted()) { load(); }

    bool atEnd() const { return cursor_.atEnd(); }
    /// Both last until the next `advance`.
    const Item& operator*() const { return item_; }
    const Item* operator->() const { return &item_; }
    std::string_view place() const { return cursor_.key(); }
    void advance() {
        cursor_.advance();
        load();
    }

private:
    void load() {
        if (!atEnd())
            item_.read(cursor_.row());
    }

    MergingCursor cursor_;
    Item item_;
};

} // namespace interfile
