#include "core/operations/reconcile/rules.h"
#include "core/sort/key_encoder.h"

#include <bit>

namespace interfile {
namespace {

/// Seeks the sets of a few amounts that have a given sum, and gives up at the second.
class SetSearch {
public:
    /// A bit for each of the amounts.
    using Set = std::uint64_t;

    /// The only set of 2 to `most` of the amounts with that sum, or 0.
    Set onlySet(std::span<const Decimal> amounts, Decimal target, int most) {
        int scale = target.scale;
        for (const Decimal& amount : amounts)
            scale = std::max(scale, amount.scale);
        terms_.clear();
        for (const Decimal& amount : amounts) {
            if (!addTerm(amount, scale))
                return 0;
        }
        if (!addTerm(target, scale))
            return 0;
        const Int128 wanted = terms_.back().first;
        terms_.pop_back();
        std::ranges::sort(terms_);
        found_ = 0;
        for (int count = 2; count <= most; ++count)
            seek(0, static_cast<std::size_t>(count), wanted, 0);
        return found_ == 1 ? set_ : 0;
    }

private:
    /// False if sums of such numbers might not fit.
    bool addTerm(Decimal amount, int scale) {
        const auto term = rescaled(amount, scale);
        if (!term || magnitude(*term).units >> 120 != 0)
            return false;
        terms_.emplace_back(term->units, Set{1} << terms_.size());
        return true;
    }

    /// `count` more terms, from `first` on. The depth is at most that of the largest combination.
    void seek(std::size_t first, std::size_t count, Int128 wanted, Set chosen) { // NOLINT(misc-no-recursion)
        if (first + count > terms_.size() || terms_.back().first * count < wanted)
            return;
        if (count == 2) {
            seekPair(first, wanted, chosen);
            return;
        }
        for (std::size_t next = first; next < terms_.size() && found_ < 2 && terms_[next].first * count <= wanted;
             ++next)
            seek(next + 1, count - 1, wanted - terms_[next].first, chosen | terms_[next].second);
    }

    void seekPair(std::size_t low, Int128 wanted, Set chosen) {
        for (std::size_t high = terms_.size() - 1; low < high;) {
            const Int128 both = terms_[low].first + terms_[high].first;
            if (both == wanted) {
                set_ = chosen | terms_[low].second | terms_[high].second;
                // An equal neighbour would do as well.
                found_ += low + 1 < high && terms_[high - 1].first == terms_[high].first ? 2 : 1;
            }
            if (both <= wanted)
                ++low;
            else
                --high;
        }
    }

    std::vector<std::pair<Int128, Set>> terms_;
    int found_ = 0;
    Set set_ = 0;
};

class CombinationRule final : public Rule {
public:
    CombinationRule(Reconciling& run, Side seeking, Rule& next)
        : run_(run), seeking_(seeking),
          span_(seeking == Side::Primary ? run.settings.days : run.settings.days.reversed()),
          next_(next), sorts_{ItemSort(run), ItemSort(run)} {}

    void add(const Item& item) override {
        Bytes& place = sorts_[item.side()].startPlace(item);
        appendSortable(place, item.head.moment);
        appendNumberKey(item.amount(), place);
        sorts_[item.side()].add(item);
    }

    void apply() override {
        ItemCursor others(sorts_[otherSide(seeking_)]);
        for (ItemCursor seeker(sorts_[seeking_]); !seeker.atEnd(); seeker.advance()) {
            throwIfStopped(run_.context.stop);
            gatherNearRows(*seeker, others);
            run_.passedOver += near_.size() > mostNearRows ? 1 : 0;
            if (near_.size() > mostNearRows || !combines(*seeker))
                next_.add(*seeker);
        }
        for (const HeldItem& item : near_)
            next_.add(*item);
        for (; !others.atEnd(); others.advance())
            next_.add(*others);
    }

private:
    /// Up to one too many.
    void gatherNearRows(const Item& seeker, ItemCursor& others) {
        const auto orderOf = [&](const Item& item, int days) {
            const int byKey = compareKeys(item.key, seeker.key);
            return byKey != 0 ? byKey : item.day() - (seeker.day() + days);
        };
        for (; !near_.empty() && orderOf(*near_.front(), span_.least) < 0; near_.pop_front())
            next_.add(*near_.front());
        for (; !others.atEnd() && near_.size() <= mostNearRows && orderOf(*others, span_.most) <= 0; others.advance()) {
            if (orderOf(*others, span_.least) < 0)
                next_.add(*others);
            else
                near_.emplace_back(*others);
        }
    }

    bool combines(const Item& seeker) {
        amounts_.clear();
        for (const HeldItem& item : near_)
            amounts_.push_back(item->amount());
        const SetSearch::Set set =
            search_.onlySet(amounts_, seeker.amount(), static_cast<int>(*run_.settings.combinations));
        std::vector<const Item*> members;
        PerSide<std::uint64_t> marks;
        marks[seeking_] = seeker.head.mark;
        for (SetSearch::Set rest = set; rest != 0; rest &= rest - 1) {
            members.push_back(&*near_[static_cast<std::size_t>(std::countr_zero(rest))]);
            marks[otherSide(seeking_)] += members.back()->head.mark;
        }
        if (members.empty() || run_.rejects(marks.primary, marks.secondary))
            return false;
        std::ranges::sort(members, {}, [](const Item* item) { return item->head.number; });
        const Item& first = seeking_ == Side::Primary ? seeker : *members.front();
        const Match match{
            .first = first.head.number, .rule = MatchRule::Combination, .doubt = Match::Doubt::Combination};
        run_.include(seeker, match);
        for (const Item* member : members)
            run_.include(*member, match);
        for (std::size_t index = near_.size(); index-- > 0;) {
            if ((set >> index & 1) != 0)
                near_.erase(near_.begin() + static_cast<std::ptrdiff_t>(index));
        }
        return true;
    }

    Reconciling& run_;
    Side seeking_;
    DaySpan span_;
    Rule& next_;
    PerSide<ItemSort> sorts_;
    std::deque<HeldItem> near_;
    std::vector<Decimal> amounts_;
    SetSearch search_;
};

} // namespace

std::unique_ptr<Rule> combinationRule(Reconciling& run, Side seeking, Rule& next) {
    return std::make_unique<CombinationRule>(run, seeking, next);
}

} // namespace interfile
