#include "core/operations/reconcile/rules.h"
#include "core/sort/key_encoder.h"

#include <map>

namespace interfile {
namespace {

/// Goes through the items of both tables by amount, and counts each one's candidates up to two.
class ToleranceRule final : public Rule {
public:
    ToleranceRule(Reconciling& run, Rule& next)
        : run_(run), next_(next), sort_(run), tolerance_(*run.settings.tolerance) {}

    void add(const Item& item) override {
        Bytes& place = sort_.startPlace(item);
        appendNumberKey(item.amount(), place);
        place.push(item.head.isSecondary ? 1 : 0);
        appendSortable(place, item.day());
        sort_.add(item);
    }

    void apply() override {
        for (ItemCursor items(sort_); !items.atEnd(); items.advance()) {
            moveOn(&*items);
            // Two alike already keep every other row from being sure, so more need no memory.
            if (reachable_.size() >= 2 && areAlike(*items, *reachable_.rbegin()[1]->item))
                next_.add(*items);
            else
                enter(*items);
        }
        moveOn(nullptr);
    }

private:
    struct Entry {
        explicit Entry(const Item& item) : item(item) {}

        HeldItem item;
        int candidates = 0;
        /// Its last candidate, if that came after it.
        Entry* later = nullptr;
        bool isPaired = false;
    };
    /// By day, and then in their order.
    using Index = std::map<std::pair<std::int64_t, std::int64_t>, Entry*>;

    static bool areAlike(const Item& one, const Item& other) {
        return one.side() == other.side() && one.day() == other.day() &&
               std::is_eq(compare(one.amount(), other.amount()));
    }
    static Index::key_type placeOf(const Entry& entry) { return {entry.item->day(), entry.item->head.number}; }

    bool isInReach(const Entry& earlier, const Item* item) const {
        const auto gap = item != nullptr && item->key == earlier.item->key
                             ? sum(item->amount(), negated(earlier.item->amount()))
                             : std::nullopt;
        return gap && std::is_lteq(compare(*gap, tolerance_));
    }

    /// To `item`, or to the end. An entry is decided once neither it nor its candidate can gain another.
    void moveOn(const Item* item) {
        for (; !reachable_.empty() && !isInReach(*reachable_.front(), item); reachable_.pop_front()) {
            const Entry& entry = *reachable_.front();
            all_[entry.item->side()].erase(placeOf(entry));
            hopeful_[entry.item->side()].erase(placeOf(entry));
        }
        for (; entries_.size() > reachable_.size(); entries_.pop_front()) {
            Entry& entry = entries_.front();
            if (entry.later != nullptr && isInReach(*entry.later, item))
                break;
            decide(entry);
        }
    }

    void enter(const Item& item) {
        Entry& entry = entries_.emplace_back(item);
        const Side other = otherSide(item.side());
        const DaySpan span = item.head.isSecondary ? run_.settings.days.reversed() : run_.settings.days;
        const Index::key_type first{item.day() + span.least, 0};
        const auto isNear = [&](const Index& index, Index::iterator one) {
            return one != index.end() && one->first.first <= item.day() + span.most;
        };
        for (auto one = all_[other].lower_bound(first); entry.candidates < 2 && isNear(all_[other], one); ++one)
            ++entry.candidates;
        for (auto one = hopeful_[other].lower_bound(first); isNear(hopeful_[other], one);) {
            one->second->later = &entry;
            one = ++one->second->candidates < 2 ? std::next(one) : hopeful_[other].erase(one);
        }
        all_[item.side()].emplace(placeOf(entry), &entry);
        if (entry.candidates < 2)
            hopeful_[item.side()].emplace(placeOf(entry), &entry);
        reachable_.push_back(&entry);
    }

    void decide(Entry& entry) {
        if (entry.candidates == 1 && entry.later != nullptr && entry.later->candidates == 1) {
            PerSide<const Item*> items{&*entry.item, &*entry.later->item};
            if (entry.item->head.isSecondary)
                std::swap(items.primary, items.secondary);
            entry.isPaired = entry.later->isPaired =
                !run_.rejects(items.primary->head.mark, items.secondary->head.mark);
            if (entry.isPaired)
                run_.pair(*items.primary, *items.secondary, MatchRule::Tolerance);
        }
        if (!entry.isPaired)
            next_.add(*entry.item);
    }

    Reconciling& run_;
    Rule& next_;
    ItemSort sort_;
    Decimal tolerance_;
    /// Those that are not decided, and the last of them, which the present item is within the tolerance of.
    std::deque<Entry> entries_;
    std::deque<Entry*> reachable_;
    /// The reachable ones, and those of them with fewer than two candidates.
    PerSide<Index> all_;
    PerSide<Index> hopeful_;
};

} // namespace

std::unique_ptr<Rule> toleranceRule(Reconciling& run, Rule& next) {
    return std::make_unique<ToleranceRule>(run, next);
}

} // namespace interfile
