#include "core/combine/sorted_match.h"

#include "core/combine/merge_match.h"
#include "core/sort/external_sort.h"

namespace interfile {
namespace {

/// Puts its number before each row.
class NumberedRows final : public KeyedSource {
public:
    explicit NumberedRows(KeyedSource& source) : source_(source) {}

    bool read(KeyedBatch& batch) override {
        if (!source_.read(batch))
            return false;
        numbered_.clear();
        for (std::size_t row = 0; row < batch.size(); ++row) {
            appendSortable(numbered_.bytes, next_++);
            numbered_.add(batch.rows[row]);
        }
        std::swap(batch.rows, numbered_);
        return true;
    }

private:
    KeyedSource& source_;
    StringColumn numbered_;
    std::int64_t next_ = 0;
};

/// Writes down a match in key order, in which further pairs are only counted. The first primary row of a key thus
/// brings all its partners, and the others can point to those on the shelf.
class KeyOrderFindings final : public MatchSink {
public:
    KeyOrderFindings(ExternalSort& sort, SharedFindings& shared) : shared_(shared), writer_(sort, shared) {}

    /// What the match must tell this.
    MatchPolicy policy() const {
        MatchPolicy policy = shared_.policy;
        policy.countsFurtherPairs = true;
        if (policy.partners == MatchPolicy::Partners::Only) {
            policy.alwaysSupersedes = true;
            policy.report(Fate::Superseded);
        }
        if (!policy.mustAgreeIn.empty())
            policy.reportsSecondary.fill(true);
        return policy;
    }

    void pair(std::string_view primary, std::string_view secondary, bool isFirstPartner) override {
        if (!isFirstPartner) {
            const std::int64_t place = shared_.shelveRow(withoutNumber(secondary));
            if (key_.further.count++ == 0)
                key_.further.place = place;
            return;
        }
        const bool isNew = key_.firstPartner != sortableAt(secondary);
        if (isNew) {
            endKey();
            key_ = {.firstPrimary = sortableAt(primary), .firstPartner = sortableAt(secondary)};
        }
        const std::string_view row = withoutNumber(secondary);
        if (row.size() <= SharedFindings::mostBytesCopied(isNew)) {
            writer_.copy({Side::Primary, sortableAt(primary)}, row);
            return;
        }
        if (!key_.placeOfFirst)
            key_.placeOfFirst = shared_.shelveRow(row);
        writer_.pointTo({Side::Primary, sortableAt(primary)}, {*key_.placeOfFirst});
    }

    /// After its last pair.
    void endKey() {
        if (key_.further.count > 0)
            writer_.pointTo({Side::Primary, key_.firstPrimary}, key_.further);
    }

    void primaryAlone(std::string_view /*row*/) override {}

    void settleSecondary(std::string_view row, Fate fate) override {
        const MatchPolicy& policy = shared_.policy;
        // The rows of a key come together, and the first is the one that is not superseded.
        if (fate != Fate::Superseded && !policy.mustAgreeIn.empty()) {
            matched_.clear();
            appendFromBuffer(matched_, withoutNumber(row));
        }
        if (fate == Fate::Superseded && (policy.partners == MatchPolicy::Partners::Only ||
                                         comparison_.differ(viewOf(matched_), withoutNumber(row))))
            shared_.noteRefusal(sortableAt(row));
        writer_.settle(sortableAt(row), withoutNumber(row), fate);
    }

    void countRepeat(std::string_view row, PerSide<std::int64_t> rows) override {
        shared_.countRepeat(withoutNumber(row), rows);
    }

    void countFurtherPairs(Side side, std::string_view row, std::int64_t pairs) override {
        const bool isCounted = shared_.policy.countsFurtherPairs;
        if (side == Side::Primary && isCounted)
            writer_.countFurtherPairs(sortableAt(row), pairs);
        else if (side == Side::Primary)
            writer_.pointTo({Side::Primary, sortableAt(row)}, key_.further);
        else if (isCounted)
            shared_.countFurtherPairsOfSecondary(withoutNumber(row), pairs);
    }

private:
    /// That of the last pair. Its rows are known by their numbers.
    struct MatchedKey {
        std::int64_t firstPrimary = -1;
        std::int64_t firstPartner = -1;
        std::optional<std::int64_t> placeOfFirst;
        ShelvedRows further{.count = 0};
    };

    SharedFindings& shared_;
    FindingWriter<ExternalSort> writer_;
    MatchedKey key_;
    Bytes matched_;
    RowComparison comparison_{shared_.policy.mustAgreeIn};
};

} // namespace

std::unique_ptr<KeyedSource> findBySorting(PerSide<KeyedSource*> numbered, SharedFindings& shared, std::size_t memory,
                                           const Context& context) {
    // Three sorts are alive at once, beside the rows of one key.
    const std::size_t share = memory / 10 * 3;
    auto byNumber = std::make_unique<ExternalSort>(share, context);
    KeyOrderFindings findings(*byNumber, shared);
    ExternalSort secondary(*numbered.secondary, share, 0, context);
    ExternalSort primary(*numbered.primary, share, 0, context);
    shared.count(matchInKeyOrder({&primary, &secondary}, findings.policy(), findings, context));
    findings.endKey();
    return byNumber;
}

FateCounts matchBySorting(MatchInputs& inputs, const MatchPolicy& policy, MatchSink& sink, const Context& context) {
    const std::size_t memory = context.resources.sortMemory();
    SharedFindings shared(policy, sink, memory / 8, context);
    NumberedRows secondary(inputs.rows(Side::Secondary));
    NumberedRows primary(inputs.primaryKeys());
    const auto findings = findBySorting({&primary, &secondary}, shared, memory - memory / 8, context);
    return shared.replay(std::array{findings.get()}, inputs);
}

} // namespace interfile
