#include "core/structure/likely_pairs.h"

#include "core/structure/likeness.h"

#include <QObject>

namespace interfile {
namespace {

/// The best of `candidates` first, without those that would give a field a second partner.
std::vector<Likeness> bestPartners(std::vector<Likeness> candidates) {
    std::ranges::stable_sort(candidates, std::greater(), &Likeness::score);
    PerSide<QSet<std::size_t>> taken;
    std::vector<Likeness> best;
    for (const Likeness& candidate : candidates) {
        const auto [left, right] = candidate.field;
        if (candidate.score == 0 || taken.primary.contains(left) || taken.secondary.contains(right))
            continue;
        taken.primary.insert(left);
        taken.secondary.insert(right);
        best.push_back(candidate);
    }
    return best;
}

std::vector<Likeness> partnersByValues(const FieldPositions& free, const PerSide<FirstRows>& first) {
    constexpr std::size_t mostFields = 48;
    PerSide<std::vector<TellingValues>> values;
    for (const Side side : bothSides) {
        for (std::size_t rank = 0; rank < std::min(mostFields, free[side].size()); ++rank)
            values[side].emplace_back(first[side].sample(free[side][rank]));
    }
    std::vector<Likeness> found;
    for (std::size_t left = 0; left < values.primary.size(); ++left) {
        for (std::size_t right = 0; right < values.secondary.size(); ++right) {
            found.push_back({{free.primary[left], free.secondary[right]},
                             values.primary[left].overlapWith(values.secondary[right])});
        }
    }
    return bestPartners(std::move(found));
}

} // namespace

std::vector<Likeness> partnersByName(const FieldPositions& free, const Fields& primary, const Fields& secondary) {
    constexpr std::size_t mostComparisons = 10'000;
    const auto& [left, right] = free;
    if (left.empty() || right.empty())
        return {};
    std::vector<NameWords> names;
    names.reserve(right.size());
    for (const std::size_t position : right)
        names.emplace_back(secondary[position].name);
    std::vector<Likeness> found;
    for (std::size_t rank = 0; rank < left.size(); ++rank) {
        const Field& field = primary[left[rank]];
        const NameWords name(field.name);
        const std::size_t reach = mostComparisons / 2 / left.size();
        const std::size_t end = std::min(right.size(), rank + reach + 1);
        for (std::size_t other = rank - std::min(rank, reach); other < end; ++other) {
            const double score = name.likenessTo(names[other]);
            if (score == sameName || (score > 0 && mayHoldTheSame(field, secondary[right[other]])))
                found.push_back({{left[rank], right[other]}, score});
        }
    }
    return bestPartners(std::move(found));
}

std::vector<LikelyPair> likelyPairs(FieldPositions free, const PerSide<FirstRows>& first) {
    std::vector<LikelyPair> pairs;
    const auto take = [&](const Likeness& likeness, const QString& reason) {
        pairs.push_back({likeness.field, reason});
        for (const Side side : bothSides)
            std::erase(free[side], likeness.field[side]);
    };
    const auto takeNames = [&](double leastScore) {
        for (const Likeness& likeness :
             partnersByName(free, first.primary.info->fields, first.secondary.info->fields)) {
            if (likeness.score >= leastScore)
                take(likeness, QObject::tr("The names are similar"));
        }
    };
    // Shared values say more than a name with a word added, such as Vendor_Name for Vendor.
    takeNames(abbreviatedName);
    for (const Likeness& likeness : partnersByValues(free, first)) {
        const int percent = std::max(1, static_cast<int>(100 * likeness.score));
        take(likeness, QObject::tr("%1% of the values are in both").arg(percent));
    }
    takeNames(extendedName);
    std::ranges::sort(pairs, {}, [](const LikelyPair& pair) { return pair.field.primary; });
    return pairs;
}

} // namespace interfile
