#include "core/forecast/census.h"

#include "core/base/wording.h"
#include "core/forecast/key_cells.h"
#include "core/forecast/key_hints.h"
#include "core/forecast/meeting.h"

namespace interfile {
namespace {

constexpr std::size_t listedRepeats = 10;

QString labelOf(std::string_view row) {
    QStringList cells;
    for (Bytes scratch; !row.empty();)
        cells << toQString(cellText(takeStoredCell(row), scratch));
    return cells.join(" / ");
}

/// Takes rows of key cells. Keeps the secondary's, and those of the primary that other options could change the fate
/// of.
class CensusTaker final : public MatchSink {
public:
    CensusTaker(std::size_t parts, const Context& context)
        : cells{KeyCells(parts, context), KeyCells(parts, context)} {}

    void pair(std::string_view primary, std::string_view /*secondary*/, bool /*isFirstPartner*/) override {
        ++census.matched.primary;
        // Ignoring symbols could make such a key blank, and lose its match.
        if (std::ranges::none_of(primary,
                                 [](char byte) { return isDigit(byte) || ((byte | 32) >= 'a' && (byte | 32) <= 'z'); }))
            cells.primary.add(primary);
    }

    void primaryAlone(std::string_view row) override {
        ++census.unmatched.primary;
        cells.primary.add(row);
    }

    void settleSecondary(std::string_view row, Fate /*fate*/) override { cells.secondary.add(row); }

    void countRepeat(std::string_view row, PerSide<std::int64_t> rows) override {
        KeyCensus::RepeatedKey key{{}, rows};
        census.repeats.primary |= rows.primary > 1;
        census.repeats.secondary |= rows.primary > 0 && rows.secondary > 1;
        census.rowsAdded += key.rowsAdded();
        auto& listed = census.mostRepeated;
        if (listed.size() == listedRepeats && weightOf(key) < weightOf(listed.back()))
            return;
        key.label = labelOf(row);
        const auto isBefore = [](const KeyCensus::RepeatedKey& one, const KeyCensus::RepeatedKey& other) {
            return weightOf(one) != weightOf(other) ? weightOf(one) > weightOf(other) : one.label < other.label;
        };
        listed.insert(std::ranges::upper_bound(listed, key, isBefore), key);
        listed.resize(std::min(listed.size(), listedRepeats));
    }

    KeyCensus census;
    PerSide<KeyCells> cells;

private:
    static std::pair<std::int64_t, std::int64_t> weightOf(const KeyCensus::RepeatedKey& key) {
        return {key.rowsAdded(), key.rows.primary + key.rows.secondary};
    }
};

QStringList optionsThatCouldMatter(const PerSide<KeyCells>& cells) {
    const auto has = [primary = cells.primary.characters(), secondary = cells.secondary.characters()](auto kind) {
        return primary.*kind || secondary.*kind || primary.beyondAscii || secondary.beyondAscii;
    };
    QStringList words;
    if (has(&KeyCells::Characters::zeros))
        words << "nozeros";
    if (has(&KeyCells::Characters::letters))
        words << "nocase";
    if (has(&KeyCells::Characters::symbols))
        words << "nosymbols";
    if (has(&KeyCells::Characters::beyondAscii))
        words << "noaccents"
              << "nowidth"
              << "nokana";
    return words;
}

std::vector<KeyCensus::Hint> hintsFor(const Meeting& meeting, CensusTaker& taker, std::int64_t badRows,
                                      const Context& context) {
    Meeting ofCells{meeting.step, {taker.cells.primary.finish(), taker.cells.secondary.finish()}, meeting.keys};
    for (const Side side : bothSides) {
        for (std::size_t part = 0; part < ofCells.keys[side].size(); ++part)
            ofCells.keys[side][part].position = part;
    }
    const std::int64_t matched = taker.census.matched.primary;
    const std::int64_t matchedCells = taker.cells.primary.size() - taker.census.unmatched.primary;
    const auto fullGain = [&](const std::vector<KeyOptions>& options) {
        return meeting.matchesWith(options, badRows, context).value_or(matched) - matched;
    };
    const auto looserGain = [&](const std::vector<KeyOptions>& options) {
        return ofCells.matchesWith(options, 0, context).value_or(matchedCells) - matchedCells;
    };
    // An option on the last part of such a key changes its order, and with that which rows match.
    const bool isAsOf = meeting.policy().asOfGroup.has_value();
    return findHints({meeting.keys, optionsThatCouldMatter(taker.cells), matchedCells > 0,
                      isAsOf ? HintSearch::Trial(fullGain) : HintSearch::Trial(looserGain), fullGain});
}

} // namespace

KeyCensus takeCensus(const Step& step, const PerSide<SharedTable>& tables, const PerSide<Key>& keys,
                     const Context& context, const SharedAliases& aliases) {
    Meeting meeting{step, tables, keys, {}, aliases};
    for (const Side side : bothSides) {
        for (const KeyField& part : keys[side])
            meeting.fields[side].emplace_back(part.position);
    }
    MatchPolicy policy = meeting.policy();
    policy.countsRepeats = true;
    policy.reportsSecondary.fill(true);
    CensusTaker taker(keys.primary.size(), context);
    auto [secondary, counts] = meeting.hold(policy, taker, context);
    KeyCensus& census = taker.census;
    census.matched.secondary = secondary[Fate::Matched] + secondary[Fate::Superseded];
    census.unmatched.secondary = secondary[Fate::Unmatched];
    if (census.unmatched.primary > 0)
        census.hints = hintsFor(meeting, taker, counts.primary.rejected + counts.secondary.rejected, context);
    return census;
}

} // namespace interfile
