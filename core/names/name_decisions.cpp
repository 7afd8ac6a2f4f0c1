#include "core/names/name_decisions.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/plan/decision_file.h"
#include "core/similar/name_reading.h"
#include "core/sort/key_encoder.h"

#include <map>
#include <numeric>
#include <set>

namespace interfile {
namespace {

/// A decision names a key as the key's options see it: where they ignore case, so does it.
std::string encodedName(const QString& name, KeyEncoder& encoder) {
    RowBatch row;
    row.reset(1, {});
    row.addCell(name.toStdString());
    row.endRow(0);
    StringColumn keys;
    encoder.encode(row, keys);
    return std::string(keys[0]);
}

/// The same for all spellings of a name that have the same words.
std::string gistOf(std::string_view name) {
    std::multiset<std::string> words;
    for (const similar::Word& word : similar::nameIn(name)) {
        if (word.tells())
            words.insert(word.letters + ' ');
    }
    return std::accumulate(words.begin(), words.end(), std::string());
}

class Deciding {
public:
    Deciding(const SimilarKeys& found, const Step& step, const Context& context)
        : found_(found), step_(step), decisions_(decisionsOf(step, context)), isUsed_(decisions_.size()),
          aliases_(std::make_shared<KeyAliases>(context)) {
        KeyField part = found.keys.primary.back();
        part.position = 0;
        KeyEncoder encoder({part});
        for (std::size_t place = 0; const Decision& decision : decisions_) {
            placesOfGist_[gistOf(decision.rows.primary.toStdString())].push_back(place);
            placesOf_[encodedName(decision.rows.primary, encoder)].push_back(place++);
            partnerNames_.push_back(encodedName(decision.rows.secondary, encoder));
        }
        findPartners(context.stop);
    }

    DecidedNames run(const std::stop_token& stop, const std::function<void(const LoneKey&)>& see) && {
        found_.forEach(stop, [&](const SimilarKeys::Found& one) {
            if (!one.key.isLone())
                return;
            const LoneKey lone = decide(one);
            account(lone);
            if (see)
                see(lone);
        });
        for (std::size_t place = 0; place < isUsed_.size(); ++place) {
            if (!isUsed_[place])
                decided_.counts.unused.push_back(place);
        }
        decided_.noteOnUnused = unusedInWords();
        decided_.aliases = aliases_->isEmpty() ? nullptr : aliases_;
        return std::move(decided_);
    }

private:
    /// The decision that stands for each partner, by its encoded key.
    using Standing = std::map<std::string, std::size_t>;

    QString unusedInWords() const {
        const std::vector<std::size_t>& unused = decided_.counts.unused;
        if (unused.empty())
            return {};
        const auto& [name, partner] = decisions_[unused.front()].rows;
        return unusedDecisionsInWords(std::ssize(unused), false) + ' ' +
               (unused.size() == 1 ? QObject::tr("It is on %1 and %2.") : QObject::tr("The first is on %1 and %2."))
                   .arg(quoted(name), quoted(partner));
    }

    void findPartners(const std::stop_token& stop) {
        if (decisions_.empty())
            return;
        const std::set<std::string_view> named(partnerNames_.begin(), partnerNames_.end());
        std::vector<NamedKey> decidedKeys;
        found_.forEach(stop, [&](const SimilarKeys::Found& one) {
            if (!one.key.isLone() && named.contains(one.key.encodedName()))
                partners_[one.key.encoded] = one.key;
            else if (one.key.isLone() && placesOf_.contains(one.key.encodedName()))
                decidedKeys.push_back(one.key);
        });
        for (const NamedKey& key : decidedKeys) {
            for (const auto& [partner, place] : standingFor(key)) {
                if (decisions_[place].word != Decision::Word::Reject)
                    acceptedPartners_.insert(partner);
            }
        }
    }

    Standing standingFor(const NamedKey& key) const {
        Standing standing;
        const auto places = placesOf_.find(key.encodedName());
        for (const std::size_t place : places == placesOf_.end() ? std::span<const std::size_t>() : places->second) {
            const QString& within = decisions_[place].within;
            const std::string partner = std::string(key.encodedGroup()) + partnerNames_[place];
            if (partners_.contains(partner) && (within.isEmpty() || isGroupOf(key, within)))
                standing[partner] = place;
        }
        return standing;
    }

    bool isGroupOf(const NamedKey& key, const QString& within) const {
        const Key& parts = found_.keys.primary;
        const bool ignoresCase =
            std::all_of(parts.begin(), parts.end() - 1, [](const KeyField& part) { return part.options.ignoreCase; });
        return within.compare(groupInWords(key.cells, parts), ignoresCase ? Qt::CaseInsensitive : Qt::CaseSensitive) ==
               0;
    }

    /// Whether a decision speaks against this pair though it does not hold for it: it is on another spelling or group,
    /// or its partner is gone. The user's word then still weighs more than likelihood.
    bool wasDecidedOtherwise(const NamedKey& key, const NamedKey& partner) const {
        const auto places = decisions_.empty() ? placesOfGist_.end() : placesOfGist_.find(gistOf(key.name()));
        return places != placesOfGist_.end() && std::ranges::any_of(places->second, [&](std::size_t place) {
                   const Decision& decision = decisions_[place];
                   const bool isOnPartner = gistOf(decision.rows.secondary.toStdString()) == gistOf(partner.name());
                   return isOnPartner == (decision.word == Decision::Word::Reject);
               });
    }

    LoneKey decide(const SimilarKeys::Found& one) {
        LoneKey lone{one.key, groupInWords(one.key.cells, found_.keys.primary)};
        const Standing standing = standingFor(one.key);
        for (const auto& [partner, place] : standing) {
            isUsed_[place] = true;
            if (decisions_[place].word == Decision::Word::Reject)
                ++decided_.counts.rejected;
            else
                accept(lone, partners_.at(partner), decisions_[place], one);
        }
        if (lone.match || one.candidates.empty())
            return lone;
        std::ranges::copy_if(one.candidates, std::back_inserter(lone.waiting),
                             [&](const auto& candidate) { return !standing.contains(candidate.key.encoded); });
        const NamedKey& best = one.candidates.front().key;
        lone.doubt = standing.contains(best.encoded) ? similar::Doubt::NotTheBest : one.doubt;
        if (lone.isLikely() && found_.spellings == similar::Spellings::One && acceptedPartners_.contains(best.encoded))
            lone.doubt = similar::Doubt::Taken;
        if (lone.isLikely() && wasDecidedOtherwise(one.key, best))
            lone.doubt = similar::Doubt::DecidedOtherwise;
        if (lone.isLikely() && step_.acceptsLikely) {
            lone.match = {best, Acceptance::AsLikely};
            lone.waiting.clear();
        }
        return lone;
    }

    static void accept(LoneKey& lone, const NamedKey& partner, const Decision& decision,
                       const SimilarKeys::Found& one) {
        if (lone.match) {
            throw Failure(
                Failure::Kind::Data,
                Message{.text = QObject::tr("The decisions match %1 with both %2 and %3. Take one of them back.")
                                    .arg(quoted(decision.rows.primary), quoted(toQString(lone.match->partner.name())),
                                         quoted(toQString(partner.name())))});
        }
        const auto isPartner = [&](const auto& candidate) { return candidate.key.encoded == partner.encoded; };
        const bool wasSuggested = !decision.rule.isEmpty() || std::ranges::any_of(one.candidates, isPartner);
        lone.match = {partner, decision.word == Decision::Word::AcceptLikely ? Acceptance::AsLikely
                               : wasSuggested                                ? Acceptance::OnReview
                                                                             : Acceptance::ByHand};
    }

    void account(const LoneKey& lone) {
        if (lone.match) {
            aliases_->add(lone.key.encoded, lone.match->partner.encoded);
            ++decided_.counts.of(lone.match->acceptance);
        } else if (!lone.waiting.empty()) {
            ++decided_.waiting.names;
            decided_.waiting.likely += lone.isLikely() ? 1 : 0;
            decided_.waiting.rows += lone.key.rows.primary;
        }
    }

    const SimilarKeys& found_;
    const Step& step_;
    std::vector<Decision> decisions_;
    /// These two have an entry for each decision.
    std::vector<bool> isUsed_;
    std::vector<std::string> partnerNames_;
    /// Of the decisions, by the primary's encoded name, and by its gist.
    std::map<std::string, std::vector<std::size_t>, std::less<>> placesOf_;
    std::map<std::string, std::vector<std::size_t>> placesOfGist_;
    /// The secondary's keys whose names the decisions have.
    std::map<std::string, NamedKey> partners_;
    std::set<std::string> acceptedPartners_;
    std::shared_ptr<KeyAliases> aliases_;
    DecidedNames decided_;
};

} // namespace

Decision LoneKey::decision(Decision::Word word, const NamedKey& partner) const {
    return {word, {toQString(key.name()), toQString(partner.name())}, similarNameRule, within};
}

QString WaitingNames::inWords() const {
    return counted(rows, QObject::tr("%1 more row has a similar name."),
                   QObject::tr("%1 more rows have a similar name."));
}

DecidedNames decideNames(const SimilarKeys& found, const Step& step, const Context& context,
                         const std::function<void(const LoneKey&)>& see) {
    return Deciding(found, step, context).run(context.stop, see);
}

QString groupInWords(std::string_view cells, const Key& key) {
    if (key.size() < 2)
        return {};
    TableInfo group;
    for (const KeyField& part : std::span(key).first(key.size() - 1))
        group.fields.push_back({part.primaryName});
    const QString label = toQString(RowLabels(group).of(cells));
    // A decision that names no group holds in all.
    return label.isEmpty() ? QStringLiteral("(blank)") : label;
}

} // namespace interfile
