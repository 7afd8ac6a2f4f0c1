#include "core/operations/reconcile/decided_rows.h"

#include <xxhash.h>

namespace interfile {
namespace {

std::uint64_t markOf(std::string_view label) {
    return XXH3_64bits(label.data(), label.size());
}

std::vector<std::string> labelsIn(const QString& rows) {
    std::vector<std::string> labels;
    for (const QString& line : rows.split('\n')) {
        if (const std::string label(trimmed(line.toStdString())); !label.empty())
            labels.push_back(label);
    }
    return labels;
}

} // namespace

DecidedRows::DecidedRows(std::vector<Decision> decisions, const PerSide<const TableInfo*>& tables, Reconciling& run)
    : decisions_(std::move(decisions)), run_(run), labels_{RowLabels(*tables.primary), RowLabels(*tables.secondary)} {
    for (const Decision& decision : decisions_) {
        PerSide<std::uint64_t> marks;
        for (const Side side : bothSides) {
            for (const std::string& label : labelsIn(decision.rows[side])) {
                marks[side] += markOf(label);
                if (decision.word == Decision::Word::Accept)
                    ++named_[side][label].wanted;
            }
        }
        if (decision.word == Decision::Word::Reject) {
            run.rejected.emplace(marks.primary, marks.secondary);
            ++counts_.rejected;
        }
    }
}

bool DecidedRows::keepsIfNamed(Item& item, std::string_view row) {
    const std::string_view label = labels_[item.side()].of(row);
    item.head.mark = markOf(label);
    const auto named = named_[item.side()].find(label);
    if (named == named_[item.side()].end() || named->second.found.size() == named->second.wanted)
        return false;
    named->second.found.emplace_back(item);
    return true;
}

void DecidedRows::apply(Rule& next) {
    for (const Decision& decision : decisions_)
        counts_.unused += decision.word == Decision::Word::Accept && !accept(decision) ? 1 : 0;
    for (const Side side : bothSides) {
        for (const auto& [label, named] : named_[side]) {
            for (const HeldItem& item : std::span(named.found).subspan(named.used)) {
                if (item->head.mayMatch)
                    next.add(*item);
            }
        }
    }
}

bool DecidedRows::accept(const Decision& decision) {
    std::map<Named*, std::size_t> needed;
    std::vector<const Item*> items;
    for (const Side side : bothSides) {
        for (const std::string& label : labelsIn(decision.rows[side])) {
            Named& named = named_[side].at(label);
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
                      .isDecided = true};
    for (const Item* item : items)
        run_.include(*item, match);
    for (const auto& [named, count] : needed)
        named->used += count;
    return true;
}

} // namespace interfile
