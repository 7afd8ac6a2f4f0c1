#include "core/combine/partitioned_match.h"

#include "core/base/ordered_work.h"
#include "core/combine/key_table.h"
#include "core/combine/sorted_match.h"

#include <unordered_map>

namespace interfile {
namespace {

/// Takes the number off each row, and keeps it.
class UnnumberedRows final : public KeyedSource {
public:
    explicit UnnumberedRows(const RowPile& pile) : source_(pile) {}

    bool read(KeyedBatch& batch) override {
        if (!source_.read(batch))
            return false;
        plain_.clear();
        for (std::size_t row = 0; row < batch.size(); ++row) {
            numbers.push(sortableAt(batch.rows[row]));
            plain_.add(withoutNumber(batch.rows[row]));
        }
        std::swap(batch.rows, plain_);
        return true;
    }

    Buffer<std::int64_t> numbers;

private:
    RowPile::Reader source_;
    StringColumn plain_;
};

/// Writes down the match of one partition in a KeyTable, whose policy reports every fate.
class TableFindings final : public MatchSink {
public:
    /// `numbers` are those of the table's rows.
    TableFindings(RowPile& pile, SharedFindings& shared, const Buffer<std::int64_t>& numbers)
        : shared_(shared), writer_(pile, shared), numbers_(numbers) {}

    void addPartners(std::int64_t primary, const KeyTable::Partners& partners) {
        const FindingKey key{Side::Primary, primary};
        if (areCheapToCopy(partners)) {
            forEachListed(partners, [&](std::string_view row) { writer_.copy(key, row); });
        } else {
            const auto [shelved, isNew] = shelved_.try_emplace(partners.first().data());
            if (isNew) {
                shelved->second = shared_.shelve(
                    [&](RecordFile& shelf) { forEachListed(partners, [&](std::string_view row) { shelf.add(row); }); });
            }
            writer_.pointTo(key, {shelved->second, listsAll(partners) ? 1 + partners.further() : 1});
        }
        if (!listsAll(partners) && partners.further() > 0)
            writer_.countFurtherPairs(primary, partners.further());
    }

    void pair(std::string_view /*primary*/, std::string_view /*secondary*/, bool /*isFirstPartner*/) override {}
    void primaryAlone(std::string_view /*row*/) override {}
    void settleSecondary(std::string_view row, Fate fate) override { writer_.settle(numbers_[settled_++], row, fate); }
    void countRepeat(std::string_view row, PerSide<std::int64_t> rows) override { shared_.countRepeat(row, rows); }
    void countFurtherPairs(Side /*side*/, std::string_view row, std::int64_t pairs) override {
        shared_.countFurtherPairsOfSecondary(row, pairs);
    }

private:
    bool listsAll(const KeyTable::Partners& partners) const {
        return partners.areNew() || !shared_.policy.countsFurtherPairs;
    }

    bool areCheapToCopy(const KeyTable::Partners& partners) const {
        const std::size_t most = SharedFindings::mostBytesCopied(partners.areNew());
        std::size_t bytes = partners.first().size();
        if (listsAll(partners))
            partners.forEachFurther([&](std::string_view row) { return (bytes += row.size() + bytesBeside) <= most; });
        return bytes <= most;
    }

    template <typename Visit>
    void forEachListed(const KeyTable::Partners& partners, const Visit& visit) const {
        visit(partners.first());
        if (listsAll(partners)) {
            partners.forEachFurther([&](std::string_view row) {
                visit(row);
                return true;
            });
        }
    }

    /// What a finding takes beside its text.
    static constexpr std::size_t bytesBeside = 16;

    SharedFindings& shared_;
    FindingWriter<RowPile> writer_;
    const Buffer<std::int64_t>& numbers_;
    std::size_t settled_ = 0;
    /// The places of partners, by where the first lies in the table.
    std::unordered_map<const char*, std::int64_t> shelved_;
};

} // namespace

PartitionPlan::PartitionPlan(std::size_t secondarySize, const Resources& resources)
    : shelfMemory(resources.sortMemory() / 8), memory(resources.sortMemory() - shelfMemory),
      threads(std::min(resources.threadsEach(1), std::max<std::size_t>(memory / (32 * mebibyte), 2))) {
    // Enough that each fits in a thread's share, and more while their blocks stay large, since small tables are faster.
    constexpr std::size_t growthInTable = 3;
    const std::size_t forBlocks = memory / 5;
    const std::size_t needed = secondarySize / std::max<std::size_t>(memory / threads / growthInTable, 1);
    const std::size_t usual = std::clamp<std::size_t>(forBlocks / (64 * kibibyte), 8, 128);
    partitions = std::clamp(needed, usual, std::max(forBlocks / (4 * kibibyte), usual));
    blockBytes = std::min(forBlocks / partitions, 128 * kibibyte);
}

PartitionedMatch::PartitionedMatch(const PartitionPlan& plan, const MatchPolicy& policy, MatchSink& sink,
                                   const Context& context)
    : context_(context), plan_(plan), shared_(policy, sink, plan.shelfMemory, context), dealt_(std::in_place, context) {
    for (const Side side : bothSides)
        piles_[side].assign(plan.partitions, RowPile(*dealt_, plan.blockBytes));
}

void PartitionedMatch::deal(Side side, std::string_view key, std::string_view row) {
    const std::int64_t number = rows_[side]++;
    // Blank keys meet nothing, and may be many. The hash's middle bits are those that a table does not go by.
    const std::size_t partition = key == shared_.policy.blankKey && !key.empty()
                                      ? static_cast<std::size_t>(number) % plan_.partitions
                                      : (RecordTable::hashOf(key) >> 8 & 0xffff'ffff) * plan_.partitions >> 32;
    RowPile& pile = piles_[side][partition];
    appendFromBuffer(pile.nextKey(), key);
    appendSortable(pile.nextRow(), number);
    appendFromBuffer(pile.nextRow(), row);
    pile.endRow();
}

void PartitionedMatch::closePiles(Side side) {
    for (RowPile& pile : piles_[side])
        pile.close();
}

FateCounts PartitionedMatch::match(MatchInputs& inputs) && {
    closePiles(Side::Secondary);
    KeyedSource& primary = inputs.primaryKeys();
    for (KeyedBatch batch; primary.read(batch);) {
        for (std::size_t row = 0; row < batch.size(); ++row)
            deal(Side::Primary, batch.keys[row], {});
    }
    closePiles(Side::Primary);

    Spool spool(context_);
    const std::vector<RowPile> findings = findAll(spool);
    piles_ = {};
    dealt_.reset();
    std::deque<RowPile::Reader> readers;
    std::vector<KeyedSource*> sources;
    sources.reserve(findings.size());
    for (const RowPile& pile : findings)
        sources.push_back(&readers.emplace_back(pile));
    return shared_.replay(sources, inputs);
}

std::vector<RowPile> PartitionedMatch::findAll(Spool& spool) {
    for (std::size_t partition = 0; partition < plan_.partitions; ++partition)
        context_.progress->workExpected += bytesOf(partition);
    std::vector<RowPile> findings;
    std::vector<std::size_t> oversized;
    OrderedWork<std::optional<RowPile>>(plan_.threads)
        .runAll(
            plan_.partitions,
            [&](std::size_t partition) { return findInMemory(partition, plan_.memory / plan_.threads, spool); },
            [&](std::size_t partition, std::optional<RowPile> found) {
                if (found)
                    findings.push_back(std::move(*found));
                else
                    oversized.push_back(partition);
            });
    for (const std::size_t partition : oversized) {
        std::optional<RowPile> found = plan_.threads > 1 ? findInMemory(partition, plan_.memory, spool) : std::nullopt;
        findings.push_back(found ? std::move(*found) : findOnDisk(partition, spool));
    }
    return findings;
}

std::optional<RowPile> PartitionedMatch::findInMemory(std::size_t partition, std::size_t memory, Spool& spool) {
    throwIfStopped(context_.stop);
    const auto size = static_cast<std::size_t>(piles_.secondary[partition].bytes());
    if (size > memory)
        return std::nullopt;
    MatchPolicy policy = shared_.policy;
    policy.reportsSecondary.fill(true);
    // An eighth is for the rows' numbers.
    KeyTable table(policy, memory - memory / 8, size);
    UnnumberedRows secondary(piles_.secondary[partition]);
    RowPile pile(spool, plan_.blockBytes);
    try {
        KeyedBatch batch;
        if (!table.load(secondary, batch, context_.stop))
            return std::nullopt;
        TableFindings findings(pile, shared_, secondary.numbers);
        const auto paired = [&](std::string_view number, const KeyTable::Partners& partners) {
            findings.addPartners(sortableAt(number), partners);
        };
        for (RowPile::Reader primary(piles_.primary[partition]); primary.read(batch);) {
            throwIfStopped(context_.stop);
            table.find(batch, paired, [](std::string_view /*number*/) {});
        }
        shared_.count(table.settle(findings, context_.stop));
    } catch (const RepeatedKey& repeat) {
        // Another partition may have an earlier one.
        shared_.noteRefusal(secondary.numbers[static_cast<std::size_t>(repeat.row)]);
    }
    pile.close();
    context_.progress->workDone += bytesOf(partition);
    return pile;
}

RowPile PartitionedMatch::findOnDisk(std::size_t partition, Spool& spool) {
    RowPile::Reader primary(piles_.primary[partition]);
    RowPile::Reader secondary(piles_.secondary[partition]);
    const auto findings = findBySorting({&primary, &secondary}, shared_, plan_.memory, context_);
    RowPile pile(spool, plan_.blockBytes);
    for (KeyedBatch batch; findings->read(batch);) {
        for (std::size_t row = 0; row < batch.size(); ++row) {
            appendFromBuffer(pile.nextKey(), batch.keys[row]);
            appendFromBuffer(pile.nextRow(), batch.rows[row]);
            pile.endRow();
        }
    }
    pile.close();
    context_.progress->workDone += bytesOf(partition);
    return pile;
}

std::int64_t PartitionedMatch::bytesOf(std::size_t partition) const {
    return piles_.primary[partition].bytes() + piles_.secondary[partition].bytes();
}

} // namespace interfile
