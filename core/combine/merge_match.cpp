#include "core/combine/merge_match.h"

#include "core/combine/row_group.h"
#include "core/sort/key_encoder.h"
#include "core/sort/merging_cursor.h"

namespace interfile {
namespace {

/// Takes the secondary's keys one by one, and with each the primary rows up to the next.
class Walk {
public:
    Walk(PerSide<KeyedSource*> tables, const MatchPolicy& policy, MatchSink& sink, const Context& context)
        : policy_(policy), sink_(sink), secondary_(*tables.secondary), primary_(*tables.primary),
          group_(context.resources.memory / 64, context) {}

    FateCounts run() && {
        while (!secondary_.atEnd()) {
            readGroup();
            const std::string_view key = viewOf(key_);
            const bool isBlank = key == policy_.blankKey || hasBlankAsOfValue();
            for (; !primary_.atEnd() && compareKeys(primary_.key(), key) < (isBlank ? 1 : 0); primary_.advance())
                sink_.primaryAlone(primary_.row());
            std::int64_t hits = 0;
            for (; !isBlank && !primary_.atEnd() && groupMatches(primary_.key()); primary_.advance(), ++hits)
                pairAll(primary_.row(), hits == 0);
            settleGroup(hits, isBlank);
        }
        for (; !primary_.atEnd(); primary_.advance())
            sink_.primaryAlone(primary_.row());
        return counts_;
    }

private:
    using Partners = MatchPolicy::Partners;

    void readGroup() {
        key_.clear();
        appendFromBuffer(key_, secondary_.key());
        group_.clear();
        for (; !secondary_.atEnd() && compareKeys(secondary_.key(), viewOf(key_)) == 0; secondary_.advance()) {
            if (policy_.partners == Partners::Last || group_.size() == 0) {
                chosen_.clear();
                appendFromBuffer(chosen_, secondary_.row());
            }
            group_.add(secondary_.row());
        }
        asOfStart_ = 0;
        for (const KeyOptions& part : policy_.asOfGroup ? std::span(*policy_.asOfGroup) : std::span<const KeyOptions>())
            asOfStart_ += encodedPartLength(part, viewOf(key_).substr(asOfStart_));
    }

    /// Such a row would otherwise be the match of everything before the first real value.
    bool hasBlankAsOfValue() const { return policy_.asOfGroup && !policy_.blankKey.empty() && key_[asOfStart_] == 0; }

    /// `key` is not below the group's.
    bool groupMatches(std::string_view key) const {
        if (!policy_.asOfGroup)
            return compareKeys(key, viewOf(key_)) == 0;
        return key.starts_with(viewOf(key_).substr(0, asOfStart_)) &&
               (secondary_.atEnd() || compareKeys(key, secondary_.key()) < 0);
    }

    void pairAll(std::string_view primary, bool isFirstOfKey) {
        const bool hasFurther = policy_.partners == Partners::All && group_.size() > 1;
        if (hasFurther && (isFirstOfKey || !policy_.countsFurtherPairs)) {
            group_.forEach([&](std::string_view row, std::int64_t index) { sink_.pair(primary, row, index == 0); });
            return;
        }
        sink_.pair(primary, viewOf(chosen_), true);
        if (hasFurther)
            sink_.countFurtherPairs(Side::Primary, primary, group_.size() - 1);
    }

    void settleGroup(std::int64_t hits, bool isBlank) {
        const std::int64_t chosen = policy_.partners == Partners::Last ? group_.size() - 1 : 0;
        group_.forEach([&](std::string_view row, std::int64_t index) {
            const Fate fate = isBlank ? Fate::Unmatched : policy_.fateOf(hits > 0, index == chosen);
            ++counts_[fate];
            if (policy_.reports(fate))
                sink_.settleSecondary(row, fate);
            if (policy_.countsRepeats && index == 0 && !isBlank && std::max(hits, group_.size()) > 1)
                sink_.countRepeat(row, {hits, group_.size()});
            if (policy_.countsFurtherPairs && policy_.partners == Partners::All && index > 0 && hits > 1)
                sink_.countFurtherPairs(Side::Secondary, row, hits - 1);
        });
    }

    const MatchPolicy& policy_;
    MatchSink& sink_;
    MergingCursor secondary_;
    MergingCursor primary_;
    Bytes key_;
    /// Where the last part of that key starts.
    std::size_t asOfStart_ = 0;
    RowGroup group_;
    Bytes chosen_;
    FateCounts counts_;
};

} // namespace

FateCounts matchInKeyOrder(PerSide<KeyedSource*> tables, const MatchPolicy& policy, MatchSink& sink,
                           const Context& context) {
    return Walk(tables, policy, sink, context).run();
}

} // namespace interfile
