#include "core/similar/search.h"

#include "core/combine/numbering.h"
#include "core/similar/neighbours.h"
#include "core/similar/word_weights.h"

#include <xxhash.h>

namespace interfile::similar {
namespace {

constexpr float leastListed = 0.35F;
/// Of the secondary's own names, about so many are tried for the yardstick.
constexpr std::int64_t triedNames = 2000;

std::uint64_t hashOf(const Name& name) {
    std::uint64_t hash = 0;
    for (const Word& word : name)
        hash = XXH3_64bits_withSeed(word.letters.data(), word.letters.size(), hash);
    return hash;
}

/// A finding that is not judged yet.
struct Claim {
    Finding finding;
    Case found;
    std::int64_t place = 0;
    std::int64_t partner = 0;
    bool isPartnerTaken = false;
};

Claim claimOf(const Neighbours::Found& near, const ListedName& name, NameList::Reader& names) {
    Claim claim{.finding = {name.head.tag}, .place = name.place, .partner = near.nearest.front().place};
    ListedName other;
    for (std::size_t rank = 0; rank < std::min(near.nearest.size(), claim.finding.ranked.size()); ++rank) {
        const auto [place, score] = near.nearest[rank];
        names.read(place, other);
        if (rank < 2)
            (rank == 0 ? claim.found.best : claim.found.second) = compare(name.words, other.words);
        claim.isPartnerTaken |= rank == 0 && other.head.isTaken;
        if (score >= leastListed)
            claim.finding.ranked[claim.finding.count++] = {other.head.tag, static_cast<int>(100 * score)};
    }
    return claim;
}

/// Adds the claims under their partners, the best first, and returns what the secondary's own names show.
Yardstick gatherClaims(const NameList& names, ExternalSort& byPartner, const Context& context) {
    const auto oneIn = static_cast<std::uint64_t>(1 + names.counts().secondary / triedNames);
    Yardstick yardstick;
    const auto isSought = [&](const ListedName& name) {
        const bool isTried = name.head.side == Side::Secondary && hashOf(name.words) % oneIn == 0;
        if (isTried)
            yardstick.count(name.words);
        return isTried || name.head.side == Side::Primary;
    };
    Neighbours neighbours(names, isSought, context);
    NameList::Reader reader(names);
    ListedName name;
    while (const auto near = neighbours.next()) {
        reader.read(near->sought, name);
        const Claim claim = claimOf(*near, name, reader);
        if (name.head.side == Side::Secondary) {
            yardstick.learn(claim.found);
        } else if (claim.finding.count > 0) {
            appendSortable(byPartner.nextKey(), claim.partner);
            byPartner.nextKey().push(static_cast<char>(100 - claim.finding.ranked.front().percent));
            appendPlain(byPartner.nextRow(), claim);
            byPartner.endRow();
        }
    }
    return yardstick;
}

Claim claimAt(const MergingCursor& cursor) {
    std::string_view row = cursor.row();
    return takePlain<Claim>(row);
}

void judgeClaims(ExternalSort& byPartner, const Yardstick& yardstick, Spellings spellings, ExternalSort& byName) {
    // In a master table most names have no partner. One that has lost its claim is listed only if it is this similar.
    constexpr float leastListedLoser = 0.8F;
    std::optional<Claim> first;
    for (MergingCursor cursor(byPartner); !cursor.atEnd();) {
        Claim claim = claimAt(cursor);
        cursor.advance();
        if (!first || first->partner != claim.partner)
            first = claim;
        claim.finding.doubt = yardstick.doubtAbout(claim.found);
        if (spellings == Spellings::One) {
            const float score = claim.found.best.score();
            float rival = claim.isPartnerTaken ? 1 : first->place != claim.place ? first->found.best.score() : 0;
            if (!cursor.atEnd() && claimAt(cursor).partner == claim.partner)
                rival = std::max(rival, claimAt(cursor).found.best.score());
            if (score < leastListedLoser && score + leastLead < rival)
                continue;
            if (claim.finding.doubt == Doubt::None && score < rival + leastLead)
                claim.finding.doubt = Doubt::Taken;
        }
        appendSortable(byName.nextKey(), claim.place);
        appendPlain(byName.nextRow(), claim.finding);
        byName.endRow();
    }
}

} // namespace

std::int64_t workOfSearch(const NameList& names) {
    return names.counts().primary > 0 && names.counts().secondary > 0 ? (2 + Neighbours::passes) * names.size() : 0;
}

void search(const NameList& names, Spellings spellings, const Context& context,
            const std::function<void(const Finding&)>& visit) {
    if (workOfSearch(names) == 0)
        return;
    ExternalSort byPartner(context.resources.sortMemory() / 4, context);
    const Yardstick yardstick = gatherClaims(withWeights(names, context), byPartner, context);
    ExternalSort byName(context.resources.sortMemory() / 4, context);
    judgeClaims(byPartner, yardstick, spellings, byName);
    for (MergingCursor cursor(byName); !cursor.atEnd(); cursor.advance()) {
        std::string_view row = cursor.row();
        visit(takePlain<Finding>(row));
    }
}

} // namespace interfile::similar
