#include "core/combine/sorted_match.h"

#include "core/combine/merge_match.h"
#include "core/sort/external_sort.h"

#include <QtEndian>

namespace interfile {
namespace {

/// A row's number in its table. It is stored big-endian, and so is a key as well.
using Number = qint64;

Number numberAt(std::string_view bytes) {
    return qFromBigEndian<Number>(bytes.data());
}

std::string_view withoutNumber(std::string_view row) {
    return row.substr(sizeof(Number));
}

/// Puts its number before each row.
class NumberedRows final : public KeyedSource {
public:
    explicit NumberedRows(KeyedSource& source) : source_(source) {}

    bool read(KeyedBatch& batch) override {
        if (!source_.read(batch))
            return false;
        numbered_.clear();
        for (std::size_t row = 0; row < batch.size(); ++row) {
            qToBigEndian(next_++, numbered_.bytes.extend(sizeof(Number)));
            numbered_.add(batch.rows[row]);
        }
        std::swap(batch.rows, numbered_);
        return true;
    }

private:
    KeyedSource& source_;
    StringColumn numbered_;
    Number next_ = 0;
};

/// Holds the findings of a match in key order, and gives them out in the tables' own.
///
/// Each finding is a secondary row, under a key of its kind, the number of the row that it concerns, and its fate.
class Findings final : public MatchSink {
public:
    Findings(const MatchPolicy& policy, MatchSink& sink, std::size_t memory, const Context& context)
        : policy_(policy), sink_(sink), sort_(memory, context) {}

    void pair(std::string_view primary, std::string_view secondary, bool /*isFirstPartner*/) override {
        add(Kind::Partner, primary, Fate::Matched, secondary);
    }
    void primaryAlone(std::string_view /*row*/) override {}
    void settleSecondary(std::string_view row, Fate fate) override {
        // The rows of a key come together, and the first is the one that is matched.
        if (fate == Fate::Matched && !policy_.mustAgreeIn.empty())
            partner_ = withoutNumber(row);
        if (fate == Fate::Superseded &&
            (policy_.partners == MatchPolicy::Partners::Only || comparison_.differ(partner_, withoutNumber(row))))
            firstRepeat_ = std::min(firstRepeat_.value_or(numberAt(row)), numberAt(row));
        if (policy_.reports(fate))
            add(Kind::Settled, row, fate, row);
    }
    void countKey(std::string_view row, PerSide<std::int64_t> rows) override {
        sink_.countKey(withoutNumber(row), rows);
    }

    void refuseRepeats() const {
        if (firstRepeat_)
            throw RepeatedKey(*firstRepeat_);
    }

    void replay(KeyedSource& primary) {
        MergingCursor findings(sort_);
        Number number = 0;
        const auto isPartner = [&] {
            return !findings.atEnd() && findings.key().front() == static_cast<char>(Kind::Partner) &&
                   numberAt(findings.key().substr(1)) == number;
        };
        for (KeyedBatch batch; primary.read(batch);) {
            for (std::size_t row = 0; row < batch.size(); ++row, ++number) {
                if (!isPartner())
                    sink_.primaryAlone(batch.rows[row]);
                for (bool isFirst = true; isPartner(); findings.advance(), isFirst = false)
                    sink_.pair(batch.rows[row], findings.row(), isFirst);
            }
        }
        for (; !findings.atEnd(); findings.advance())
            sink_.settleSecondary(findings.row(), static_cast<Fate>(findings.key().back()));
    }

private:
    enum class Kind : char { Partner, Settled };

    void add(Kind kind, std::string_view concerned, Fate fate, std::string_view secondary) {
        key_.clear();
        key_.push(static_cast<char>(kind));
        key_.append(concerned.substr(0, sizeof(Number)));
        key_.push(static_cast<char>(fate));
        sort_.add(viewOf(key_), withoutNumber(secondary));
    }

    const MatchPolicy& policy_;
    MatchSink& sink_;
    ExternalSort sort_;
    Bytes key_;
    std::string partner_;
    RowComparison comparison_{policy_.mustAgreeIn};
    std::optional<Number> firstRepeat_;
};

FateCounts find(MatchInputs& inputs, MatchPolicy policy, Findings& findings, std::size_t memory,
                const Context& context) {
    if (policy.partners == MatchPolicy::Partners::Only) {
        policy.alwaysSupersedes = true;
        policy.report(Fate::Superseded);
    }
    if (!policy.mustAgreeIn.empty()) {
        policy.report(Fate::Matched);
        policy.report(Fate::Superseded);
    }
    NumberedRows secondary(inputs.rows(Side::Secondary));
    NumberedRows primary(inputs.primaryKeys());
    ExternalSort sortedSecondary(secondary, memory, 0, context);
    ExternalSort sortedPrimary(primary, memory, 0, context);
    return matchInKeyOrder({&sortedPrimary, &sortedSecondary}, policy, findings, context);
}

} // namespace

FateCounts matchBySorting(MatchInputs& inputs, const MatchPolicy& policy, MatchSink& sink, const Context& context) {
    // Three sorts are alive at once, beside the rows of one key.
    const std::size_t memory = context.resources.sortMemory() / 10 * 3;
    Findings findings(policy, sink, memory, context);
    const FateCounts counts = find(inputs, policy, findings, memory, context);
    findings.refuseRepeats();
    findings.replay(inputs.rows(Side::Primary));
    return counts;
}

} // namespace interfile
