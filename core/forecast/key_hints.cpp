#include "core/forecast/key_hints.h"

#include "core/structure/value_type.h"

namespace interfile {
namespace {

/// One option on one part of the key.
struct Change {
    std::size_t part;
    QString word;
    /// Whether keys that are equal now stay equal.
    bool onlyLoosens = true;

    bool operator==(const Change&) const = default;
};

using Changes = std::vector<Change>;

/// Comparing by value, where both fields are numbers or both dates. Ignoring their marks would make 1.5 equal to 15.
std::optional<Change> byValue(const KeyField& primary, const KeyField& secondary, std::size_t part) {
    const FieldType type = sharedValueType(primary.field, secondary.field);
    if (type == FieldType::Text || !primary.field.openChoices(type).isEmpty() ||
        !secondary.field.openChoices(type).isEmpty())
        return std::nullopt;
    const bool readsAlike =
        primary.field.format == secondary.field.format ||
        (type == FieldType::Number && primary.field.sample.isWhole && secondary.field.sample.isWhole);
    return Change{part, typeName(type), readsAlike && !primary.options.ignoreSymbols};
}

Changes candidates(const HintSearch& search) {
    Changes changes;
    for (std::size_t part = 0; part < search.keys.primary.size(); ++part) {
        const KeyOptions& options = search.keys.primary[part].options;
        if (options.readsAs() != FieldType::Text)
            continue;
        if (const auto change = byValue(search.keys.primary[part], search.keys.secondary[part], part)) {
            changes.push_back(*change);
        } else if (options.comparison == KeyOptions::Comparison::Exact) {
            changes.push_back({part, "text"});
        } else {
            for (const QString& word : search.textOptions) {
                if (options.with(word) != options)
                    changes.push_back({part, word});
            }
        }
    }
    return changes;
}

std::int64_t gainOf(const Changes& changes, const HintSearch& search) {
    std::vector<KeyOptions> options;
    std::ranges::transform(search.keys.primary, std::back_inserter(options), &KeyField::options);
    for (const Change& change : changes)
        options[change.part] = options[change.part].with(change.word);
    return std::ranges::all_of(changes, &Change::onlyLoosens) ? search.looserGain(options) : search.fullGain(options);
}

KeyCensus::Hint hintFor(const Changes& changes, std::int64_t gain, const HintSearch& search) {
    KeyCensus::Hint hint{.gain = gain};
    for (const Change& change : changes) {
        const QString& field = search.keys.primary[change.part].primaryName;
        if (!hint.fixes.empty() && hint.fixes.back().field == field)
            hint.fixes.back().value += ',' + change.word;
        else
            hint.fixes.push_back({Fix::Action::AddKeyOption, field, change.word});
    }
    return hint;
}

Changes withoutNeedless(Changes changes, std::int64_t gain, const HintSearch& search) {
    for (std::size_t index = changes.size(); index-- > 0 && changes.size() > 2;) {
        Changes fewer = changes;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
        if (gainOf(fewer, search) >= gain)
            changes = fewer;
    }
    return changes;
}

} // namespace

std::vector<KeyCensus::Hint> findHints(const HintSearch& search) {
    const Changes all = candidates(search);
    const std::int64_t most = all.empty() ? 0 : gainOf(all, search);
    // Usually nothing helps, and one trial shows it.
    if (most == 0 && !search.mayLoseMatches && std::ranges::all_of(all, &Change::onlyLoosens))
        return {};
    std::vector<KeyCensus::Hint> hints;
    std::int64_t sumOfGains = 0;
    for (const Change& change : all) {
        if (const std::int64_t gain = all.size() == 1 ? most : gainOf({change}, search); gain > 0) {
            hints.push_back(hintFor({change}, gain, search));
            sumOfGains += gain;
        }
    }
    if (most > sumOfGains)
        hints.push_back(hintFor(withoutNeedless(all, most, search), most, search));
    std::ranges::stable_sort(hints, std::greater(), &KeyCensus::Hint::gain);
    return hints;
}

} // namespace interfile
