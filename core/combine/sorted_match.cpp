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

/// Writes down a match in key order. It has a primary row's further pairs only counted, and points to the place on the
/// shelf where those partners are about to come.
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
        if (!policy.mustAgreeIn.empty()) {
            policy.report(Fate::Matched);
            policy.report(Fate::Superseded);
        }
        return policy;
    }

    void pair(std::string_view primary, std::string_view secondary, bool /*isFirstPartner*/) override {
        const bool isNew = std::exchange(partnerNumber_, sortableAt(secondary)) != sortableAt(secondary);
        if (isNew)
            partnerPlace_.reset();
        const std::string_view row = withoutNumber(secondary);
        const FindingKey key{Side::Primary, sortableAt(primary)};
        // It could not go on the shelf later, once a finding points to the place for the rows after it.
        if (row.size() <= SharedFindings::mostBytesCopied(isNew && !listsAll_)) {
            writer_.copy(key, row);
            return;
        }
        if (!partnerPlace_)
            partnerPlace_ = shared_.shelveRow(row);
        writer_.pointTo(key, {*partnerPlace_});
    }

    void primaryAlone(std::string_view /*row*/) override {}

    void settleSecondary(std::string_view row, Fate fate) override {
        const MatchPolicy& policy = shared_.policy;
        // The rows of a key come together, and the first is the one that is matched.
        if (fate == Fate::Matched && !policy.mustAgreeIn.empty()) {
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
        if (side == Side::Primary && listsAll_)
            writer_.pointTo({Side::Primary, sortableAt(row)}, {shared_.shelve([](RecordFile&) {}), pairs});
        else if (side == Side::Primary)
            writer_.countFurtherPairs(sortableAt(row), pairs);
        else if (listsAll_)
            shared_.shelveRow(withoutNumber(row));
        else
            shared_.countFurtherPairsOfSecondary(withoutNumber(row), pairs);
    }

private:
    SharedFindings& shared_;
    FindingWriter<ExternalSort> writer_;
    bool listsAll_ = shared_.policy.listsEveryPair();
    /// Of the last pair's secondary row.
    std::int64_t partnerNumber_ = -1;
    std::optional<std::int64_t> partnerPlace_;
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
