#include "core/operations/reconcile/decided_rows.h"

#include <numeric>
#include <xxhash.h>

namespace interfile {
namespace {

/// The same whatever the order of the fields and the case of their names.
std::uint64_t markOf(std::string_view label) {
    std::uint64_t sum = 0;
    std::string name;
    while (!label.empty()) {
        std::size_t end = 0;
        while (end < label.size() && label[end] != ';')
            end += label[end] == '\\' ? 2U : 1U;
        const std::string_view cell = label.substr(0, end);
        label.remove_prefix(std::min(label.size(), cell.size() + 2));
        name = cell.substr(0, cell.find(": "));
        for (char& letter : name)
            letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        const std::string_view value = cell.substr(name.size());
        sum += XXH3_64bits_withSeed(value.data(), value.size(), XXH3_64bits(name.data(), name.size()));
    }
    return XXH3_64bits(&sum, sizeof sum);
}

std::vector<std::uint64_t> marksIn(const QString& rows) {
    std::vector<std::uint64_t> marks;
    for (const QString& line : rows.split('\n')) {
        if (const std::string label(trimmed(line.toStdString())); !label.empty())
            marks.push_back(markOf(label));
    }
    return marks;
}

std::pair<std::uint64_t, std::uint64_t> markOfMatch(const Decision& decision) {
    const auto ofSide = [&](Side side) {
        const std::vector<std::uint64_t> marks = marksIn(decision.rows[side]);
        return std::reduce(marks.begin(), marks.end());
    };
    return {ofSide(Side::Primary), ofSide(Side::Secondary)};
}

} // namespace

DecidedRows::DecidedRows(std::vector<Decision> decisions, const PerSide<const TableInfo*>& tables, Reconciling& run)
    : decisions_(std::move(decisions)), run_(run), labels_{RowLabels(*tables.primary), RowLabels(*tables.secondary)} {
    for (const Decision& decision : decisions_) {
        const bool accepts = decision.word != Decision::Word::Reject;
        for (const Side side : bothSides) {
            for (const std::uint64_t mark : marksIn(decision.rows[side]))
                named_[side][mark].wanted += accepts ? 1 : 0;
        }
        if (!accepts)
            run.rejected.insert(markOfMatch(decision));
    }
}

bool DecidedRows::keepsIfNamed(Item& item, std::string_view row) {
    item.head.mark = markOf(labels_[item.side()].of(row));
    const auto named = named_[item.side()].find(item.head.mark);
    if (named == named_[item.side()].end() || named->second.seen++ >= named->second.wanted)
        return false;
    named->second.found.emplace_back(item);
    return true;
}

void DecidedRows::apply(Rule& next) {
    std::set<std::pair<std::uint64_t, std::uint64_t>> made;
    for (std::size_t place = 0; place < decisions_.size(); ++place) {
        if (decisions_[place].word == Decision::Word::Reject)
            continue;
        if (accept(decisions_[place]))
            made.insert(markOfMatch(decisions_[place]));
        else
            counts_.unused.push_back(place);
    }
    for (std::size_t place = 0; place < decisions_.size(); ++place) {
        if (decisions_[place].word != Decision::Word::Reject)
            continue;
        if (hasRows(decisions_[place], made.contains(markOfMatch(decisions_[place])))) {
            ++counts_.rejected;
        } else {
            counts_.unused.push_back(place);
            doubtRowsOf(decisions_[place]);
        }
    }
    std::ranges::sort(counts_.unused);
    for (const Side side : bothSides) {
        for (const auto& [mark, named] : named_[side]) {
            for (const HeldItem& item : std::span(named.found).subspan(named.used)) {
                if (item->head.mayMatch)
                    next.add(*item);
            }
        }
    }
}

void DecidedRows::doubtRowsOf(const Decision& rejection) {
    for (const Side side : bothSides) {
        for (const std::uint64_t mark : marksIn(rejection.rows[side]))
            named_[side].at(mark).isInUnusedRejection = true;
    }
}

Match DecidedRows::weighed(Match match, const PerSide<std::vector<std::string_view>>& rows) {
    if (counts_.unused.empty() || match.doubt != Match::Doubt::Rivals || match.isDecided)
        return match;
    for (const Side side : bothSides) {
        for (const std::string_view row : rows[side]) {
            const auto named = named_[side].find(markOf(labels_[side].of(row)));
            if (named != named_[side].end() && named->second.isInUnusedRejection)
                match.doubt = Match::Doubt::PerhapsRejected;
        }
    }
    return match;
}

bool DecidedRows::hasRows(const Decision& decision, bool besideAccepted) const {
    return std::ranges::all_of(bothSides, [&](Side side) {
        return std::ranges::all_of(marksIn(decision.rows[side]), [&](std::uint64_t mark) {
            const Named& named = named_[side].at(mark);
            return named.seen > (besideAccepted ? named.used : 0);
        });
    });
}

bool DecidedRows::accept(const Decision& decision) {
    std::map<Named*, std::size_t> needed;
    std::vector<const Item*> items;
    for (const Side side : bothSides) {
        for (const std::uint64_t mark : marksIn(decision.rows[side])) {
            Named& named = named_[side].at(mark);
            const std::size_t index = named.used + needed[&named]++;
            if (index >= named.found.size())
                return false;
            items.push_back(&*named.found[index]);
        }
    }
    std::ranges::sort(items, {}, [](const Item* item) { return std::pair(item->side(), item->head.number); });
    const auto hasOtherKey = [&](const Item* item) { return item->key != items.front()->key; };
    if (items.empty() || items.front()->side() == items.back()->side() || std::ranges::any_of(items, hasOtherKey))
        return false;
    const Match match{.first = items.front()->head.number,
                      .rule = spelled<MatchRule>(decision.rule).value_or(MatchRule::Manual),
                      .doubt =
                          decision.word == Decision::Word::AcceptLikely ? Match::Doubt::Rivals : Match::Doubt::None,
                      .isDecided = true};
    for (const Item* item : items)
        run_.include(*item, match);
    for (const auto& [named, count] : needed)
        named->used += count;
    return true;
}

} // namespace interfile
