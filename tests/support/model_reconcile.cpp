#include "tests/support/model_reconcile.h"

#include <functional>
#include <numeric>
#include <set>

namespace interfile::test {
namespace {

class NaiveReconciliation {
public:
    NaiveReconciliation(const ModelReconcileRules& rules, const PerSide<std::vector<ModelEntry>>& entries)
        : rules_(rules), entries_(entries) {}

    std::vector<ModelMatch> run() && {
        const auto haveSameReference = [](const Item& one, const Item& other) {
            return one.account == other.account && one.cents == other.cents && !one.reference.isEmpty() &&
                   one.reference == other.reference;
        };
        const auto haveSameAmount = [&](const Item& one, const Item& other) {
            return areNear(one, other) && one.cents == other.cents;
        };
        takeTurns("reference", openRows(), haveSameReference);
        takeTurns("amount", openRows(), haveSameAmount);
        takeTurns("sum", {grouped(openRows().primary), grouped(openRows().secondary)}, haveSameAmount);
        if (rules_.toleratedCents)
            pairSoleCandidates();
        for (const Side side : bothSides)
            seekCombinations(side);
        std::ranges::sort(matches_, {}, [](const ModelMatch& match) { return match.rows.primary.front(); });
        return matches_;
    }

private:
    /// A row, or several that count as one.
    struct Item : ModelEntry {
        std::vector<std::size_t> rows;
    };

    using Items = std::vector<Item>;
    /// Of a primary item and a secondary one.
    using AreCandidates = std::function<bool(const Item&, const Item&)>;

    static constexpr std::size_t mostNearRows = 40;

    bool areNear(const Item& primary, const Item& secondary) const {
        const int days = *secondary.day - *primary.day;
        return primary.account == secondary.account && days >= rules_.leastDays && days <= rules_.mostDays;
    }

    Items openRowsOf(Side side) const {
        Items items;
        for (std::size_t row = 0; row < entries_[side].size(); ++row) {
            const ModelEntry& entry = entries_[side][row];
            if (entry.account && entry.cents && entry.day && !used_[side].contains(row))
                items.push_back({entry, {row}});
        }
        return items;
    }

    PerSide<Items> openRows() const { return {openRowsOf(Side::Primary), openRowsOf(Side::Secondary)}; }

    static void absorb(Item& whole, const Item& part) {
        whole.cents = whole.cents.value_or(0) + *part.cents;
        if (std::tie(whole.day, whole.minute) < std::tie(part.day, part.minute))
            std::tie(whole.day, whole.minute) = std::tie(part.day, part.minute);
        whole.rows.push_back(part.rows.front());
    }

    static Items grouped(const Items& rows) {
        Items items;
        for (const Item& row : rows) {
            const auto group = std::ranges::find_if(items, [&](const Item& item) {
                return !row.group.isEmpty() && item.group == row.group && item.account == row.account;
            });
            if (group != items.end())
                absorb(*group, row);
            else if (items.push_back(row); !row.group.isEmpty())
                items.back().reference.clear();
        }
        return items;
    }

    void record(const QString& rule, const PerSide<Item>& items, bool isCertain) {
        const auto& [one, other] = items;
        const bool referencesDiffer =
            !one.reference.isEmpty() && !other.reference.isEmpty() && one.reference != other.reference;
        const bool isLikely = !referencesDiffer && rule != "combination";
        const bool isMatched = isLikely && (isCertain || rules_.acceptsLikely);
        matches_.push_back({{one.rows, other.rows}, rule, !isMatched, isLikely, *one.cents - *other.cents});
        for (const Side side : bothSides)
            used_[side].insert(items[side].rows.begin(), items[side].rows.end());
    }

    /// For each primary item and then each secondary one, a number that those of one cluster share.
    static std::vector<std::size_t> clustersOf(const PerSide<Items>& items, const AreCandidates& areCandidates) {
        const std::size_t primaries = items.primary.size();
        std::vector<std::size_t> clusters(primaries + items.secondary.size());
        std::iota(clusters.begin(), clusters.end(), 0U);
        for (std::size_t one = 0; one < primaries; ++one) {
            for (std::size_t other = primaries; other < clusters.size(); ++other) {
                const auto [from, to] = std::pair{clusters[other], clusters[one]};
                if (from != to && areCandidates(items.primary[one], items.secondary[other - primaries]))
                    std::ranges::replace(clusters, from, to);
            }
        }
        return clusters;
    }

    void takeTurns(const QString& rule, PerSide<Items> items, const AreCandidates& areCandidates) {
        for (const Side side : bothSides) {
            std::ranges::stable_sort(items[side], {}, [&](const Item& item) {
                return std::tuple{item.day, item.minute, !item.reference.isEmpty(), item.group,
                                  rules_.toleratedCents ? item.reference : QString()};
            });
        }
        const std::size_t primaries = items.primary.size();
        const std::vector<std::size_t> clusters = clustersOf(items, areCandidates);
        std::multiset<std::size_t> clustersOfFreeItems(clusters.begin(), clusters.end());
        std::vector<std::pair<std::size_t, std::size_t>> pairs;
        std::set<std::size_t> taken;
        for (std::size_t one = 0; one < primaries; ++one) {
            for (std::size_t other = 0; other < items.secondary.size(); ++other) {
                if (!areCandidates(items.primary[one], items.secondary[other]) || !taken.insert(other).second)
                    continue;
                pairs.emplace_back(one, other);
                clustersOfFreeItems.extract(clusters[one]);
                clustersOfFreeItems.extract(clusters[primaries + other]);
                break;
            }
        }
        for (const auto& [one, other] : pairs)
            record(rule, {items.primary[one], items.secondary[other]}, !clustersOfFreeItems.contains(clusters[one]));
    }

    void pairSoleCandidates() {
        const PerSide<Items> items = openRows();
        const auto areClose = [&](const Item& one, const Item& other) {
            return areNear(one, other) && qAbs(*one.cents - *other.cents) <= *rules_.toleratedCents;
        };
        for (const Item& one : items.primary) {
            for (const Item& other : items.secondary) {
                if (areClose(one, other) &&
                    std::ranges::count_if(items.secondary, [&](const Item& any) { return areClose(one, any); }) == 1 &&
                    std::ranges::count_if(items.primary, [&](const Item& any) { return areClose(any, other); }) == 1)
                    record("tolerance", {one, other}, true);
            }
        }
    }

    /// Adds each way to extend `chosen` by some of `rest` so that it has the sum `cents`.
    void collectSets(std::span<const Item> rest, const Item& chosen, qint64 cents, Items& sets) const {
        if (chosen.rows.size() >= 2 && chosen.cents == cents)
            sets.push_back(chosen);
        for (; !rest.empty() && chosen.rows.size() < rules_.largestCombination; rest = rest.subspan(1)) {
            Item larger = chosen;
            absorb(larger, rest.front());
            collectSets(rest.subspan(1), larger, cents, sets);
        }
    }

    void seekCombinations(Side side) {
        Items seekers = openRowsOf(side);
        std::ranges::stable_sort(seekers, {}, [](const Item& item) {
            return std::tuple{item.day, item.minute, item.cents};
        });
        for (const Item& seeker : seekers) {
            Items near = openRowsOf(otherSide(side));
            std::erase_if(near, [&](const Item& row) {
                return side == Side::Primary ? !areNear(seeker, row) : !areNear(row, seeker);
            });
            Items sets;
            if (near.size() <= mostNearRows)
                collectSets(near, {}, *seeker.cents, sets);
            if (sets.size() != 1)
                continue;
            PerSide<Item> items{seeker, seeker};
            items[otherSide(side)] = sets.front();
            record("combination", items, false);
        }
    }

    const ModelReconcileRules& rules_;
    const PerSide<std::vector<ModelEntry>>& entries_;
    PerSide<std::set<std::size_t>> used_;
    std::vector<ModelMatch> matches_;
};

} // namespace

std::vector<ModelMatch> modelReconcile(const ModelReconcileRules& rules,
                                       const PerSide<std::vector<ModelEntry>>& entries) {
    return NaiveReconciliation(rules, entries).run();
}

} // namespace interfile::test
