#include "core/operations/reconcile/equal_amounts.h"

#include "core/sort/key_encoder.h"

namespace interfile {
namespace {

/// Items that are connected through candidates. Since both sides come by date, each cluster ends before the next
/// starts.
class Clusters {
public:
    Clusters(MatchLog& log, DaySpan span) : log_(log), span_(span) {}

    /// Whether the last primary item had a candidate on this day.
    bool reaches(std::int64_t day) const { return id_ >= 0 && day <= lastPrimaryDay_ + span_.most; }

    /// `firstFree` is the day of the earliest free secondary item that is not too early for it.
    void enter(const Item& primary, std::optional<std::int64_t> firstFree) {
        const bool sharesTakenItem = lastTakenDay_ && *lastTakenDay_ >= primary.day() + span_.least;
        if (!sharesTakenItem && !(firstFree && reaches(*firstFree))) {
            end();
            id_ = log_.newCluster();
        }
        lastPrimaryDay_ = primary.day();
    }
    std::int64_t take(const Item& secondary) {
        lastTakenDay_ = std::max(lastTakenDay_.value_or(0), secondary.day());
        return id_;
    }
    void leave(const Item& item) { isWhole_ &= item.head.isSecondary && !reaches(item.day()); }
    void end() {
        if (std::exchange(isWhole_, true) && id_ >= 0)
            log_.confirm(id_);
    }

private:
    MatchLog& log_;
    DaySpan span_;
    std::int64_t id_ = -1;
    bool isWhole_ = true;
    std::int64_t lastPrimaryDay_ = 0;
    std::optional<std::int64_t> lastTakenDay_;
};

class PairingRule final : public Rule, private EqualAmounts::Outcome {
public:
    PairingRule(Reconciling& run, MatchRule rule, Rule& next)
        : run_(run), rule_(rule), next_(next), turns_(run, rule == MatchRule::Reference, *this) {}

    void add(const Item& item) override {
        if (rule_ == MatchRule::Reference && item.reference.empty())
            next_.add(item);
        else
            turns_.add(item);
    }
    void apply() override { turns_.takeTurns(); }

private:
    void pair(const Item& primary, const Item& secondary, std::int64_t cluster) override {
        run_.pair(primary, secondary, rule_, cluster);
    }
    void alone(const Item& item) override { next_.add(item); }

    Reconciling& run_;
    MatchRule rule_;
    Rule& next_;
    EqualAmounts turns_;
};

constexpr int anyDay = std::numeric_limits<int>::max();

/// Appends bytes that equal amounts share, in no useful order. Nearly all take a sortable number of their units, after
/// a byte for their sign and their places.
void appendAmount(Decimal amount, Bytes& out) {
    constexpr int mostPlaces = 8;
    const auto fits = [](Decimal number) {
        return magnitude(number).units >> 8 * sortableSize == 0 && number.scale >= 0 && number.scale <= mostPlaces;
    };
    if (!fits(amount)) [[unlikely]] {
        for (; amount.scale > 0 && amount.units % 10 == 0; --amount.scale)
            amount.units /= 10;
        amount = amount.scale < 0 ? rescaled(amount, 0).value_or(amount) : amount;
        if (!fits(amount)) {
            out.push(0);
            appendNumberKey(amount, out);
            return;
        }
    }
    auto units = static_cast<std::int64_t>(magnitude(amount).units);
    for (; amount.scale > 0 && units % 10 == 0; --amount.scale)
        units /= 10;
    out.push(static_cast<char>(1 + 2 * amount.scale + (amount.units < 0 ? 1 : 0)));
    appendSortable(out, units);
}

std::size_t sizeOfAmount(std::string_view bytes) {
    return 1 +
           (bytes.front() != 0 ? sortableSize : encodedPartLength({KeyOptions::Comparison::Number}, bytes.substr(1)));
}

std::optional<std::int64_t> firstFreeDay(const std::deque<HeldItem>& skipped, const Item* next) {
    const Item* first = skipped.empty() ? next : &*skipped.front();
    return first != nullptr ? std::optional(first->day()) : std::nullopt;
}

/// Offers `takes` each item in turn, and removes the first that it takes.
template <typename Takes>
bool takeOneOf(std::deque<HeldItem>& items, const Takes& takes) {
    for (auto held = items.begin(); held != items.end(); ++held) {
        if (takes(**held)) {
            items.erase(held);
            return true;
        }
    }
    return false;
}

} // namespace

EqualAmounts::EqualAmounts(Reconciling& run, bool byReference, Outcome& outcome)
    : run_(run), byReference_(byReference), span_(byReference ? DaySpan{-anyDay, anyDay} : run.settings.days),
      outcome_(outcome), sorts_{ItemSort(run), ItemSort(run)} {}

void EqualAmounts::add(const Item& item) {
    ItemSort& sort = sorts_[item.side()];
    Bytes& place = sort.startPlace(item);
    appendAmount(item.amount(), place);
    if (byReference_)
        appendFromBuffer(place, item.reference);
    // Position comes after all that a later step could tell rows apart by, so that their order changes no count.
    appendSortable(place, 2 * item.head.moment + (item.reference.empty() ? 0 : 1));
    if (hasBatches_) {
        appendFromBuffer(place, item.group);
        place.push(0);
    }
    if (run_.settings.tolerance)
        appendFromBuffer(place, item.reference);
    sort.add(item);
}

/// The start of the item's place, which it shares with its candidates.
std::string_view EqualAmounts::kindOf(const ItemCursor& items) const {
    const std::size_t amountSize = sizeOfAmount(items.place().substr(items->key.size()));
    return items.place().substr(0, items->key.size() + amountSize + (byReference_ ? items->reference.size() : 0));
}

void EqualAmounts::takeTurns() {
    ItemCursor primary(sorts_.primary);
    ItemCursor secondary(sorts_.secondary);
    Bytes kind;
    while (!primary.atEnd() || !secondary.atEnd()) {
        const int order = primary.atEnd()     ? 1
                          : secondary.atEnd() ? -1
                                              : compareKeys(kindOf(primary), secondary.place());
        if (order == 0) {
            kind.clear();
            appendFromBuffer(kind, kindOf(primary));
            takeTurnsWithin(viewOf(kind), primary, secondary);
        } else {
            ItemCursor& first = order < 0 ? primary : secondary;
            outcome_.alone(*first);
            first.advance();
        }
    }
}

void EqualAmounts::takeTurnsWithin(std::string_view kind, ItemCursor& primary, ItemCursor& secondary) {
    const auto isWithin = [kind](const ItemCursor& items) {
        return !items.atEnd() && compareKeys(kind, items.place()) == 0;
    };
    Clusters clusters(run_.log, span_);
    const auto leave = [&](const Item& item) {
        clusters.leave(item);
        outcome_.alone(item);
    };
    const auto leaveBefore = [&](std::int64_t day) {
        for (; !skipped_.empty() && skipped_.front()->day() < day; skipped_.pop_front())
            leave(*skipped_.front());
        for (; isWithin(secondary) && secondary->day() < day; secondary.advance())
            leave(*secondary);
    };
    const auto takes = [&](const Item& candidate) {
        if (run_.rejects(primary->head.mark, candidate.head.mark))
            return false;
        outcome_.pair(*primary, candidate, clusters.take(candidate));
        return true;
    };
    const auto findsPartner = [&] {
        for (; isWithin(secondary) && secondary->day() <= primary->day() + span_.most; secondary.advance()) {
            if (takes(*secondary)) {
                secondary.advance();
                return true;
            }
            skipped_.emplace_back(*secondary);
        }
        return false;
    };
    for (; isWithin(primary); primary.advance()) {
        leaveBefore(primary->day() + span_.least);
        clusters.enter(*primary, firstFreeDay(skipped_, isWithin(secondary) ? &*secondary : nullptr));
        if (!takeOneOf(skipped_, takes) && !findsPartner())
            leave(*primary);
    }
    leaveBefore(std::numeric_limits<std::int64_t>::max());
    clusters.end();
}

std::unique_ptr<Rule> referenceRule(Reconciling& run, Rule& next) {
    return std::make_unique<PairingRule>(run, MatchRule::Reference, next);
}

std::unique_ptr<Rule> amountRule(Reconciling& run, Rule& next) {
    return std::make_unique<PairingRule>(run, MatchRule::Amount, next);
}

} // namespace interfile
