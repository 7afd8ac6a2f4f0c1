#include "core/combine/tally.h"
#include "core/io/record_file.h"
#include "core/operations/reconcile/equal_amounts.h"

namespace interfile {
namespace {

/// The rows of a batch are summed into one item, which takes its turn as a row would. Meanwhile they wait under the
/// number of the first, where the batch's match, if it finds one, comes to stand before them.
class SumRule final : public Rule, private EqualAmounts::Outcome {
public:
    SumRule(Reconciling& run, Rule& next) : run_(run), next_(next), byBatch_(run), waiting_(run.memory, run.context) {}

    void add(const Item& item) override {
        Bytes& place = byBatch_->startPlace(item);
        place.push(item.head.isSecondary ? 1 : 0);
        appendFromBuffer(place, item.group);
        place.push(0);
        byBatch_->add(item);
    }

    void apply() override {
        {
            EqualAmounts turns(run_, false, *this);
            for (ItemCursor items(*byBatch_); !items.atEnd();)
                sumBatch(items, turns);
            byBatch_.reset();
            turns.takeTurns();
        }
        std::optional<Match> match;
        std::int64_t matchedBatch = -1;
        for (MergingCursor entries(waiting_); !entries.atEnd(); entries.advance()) {
            const std::int64_t batch = sortableAt(entries.key());
            if (entries.key().back() == 0) {
                match = plainAt<Match>(entries.row());
                matchedBatch = batch;
            } else if (batch == matchedBatch) {
                run_.include(Item::in(entries.row()), *match);
            } else {
                next_.add(Item::in(entries.row()));
            }
        }
    }

private:
    void sumBatch(ItemCursor& items, EqualAmounts& turns) {
        const HeldItem first(*items);
        Item batch = *first;
        if (!batch.group.empty())
            batch.reference = {};
        const auto belongs = [&] {
            return !batch.group.empty() && items->group == batch.group && items->key == batch.key &&
                   items->side() == batch.side();
        };
        for (bool isFirst = true; !items.atEnd() && (isFirst || belongs()); items.advance(), isFirst = false) {
            entry_.clear();
            items->appendTo(entry_);
            wait(batch, 1);
            if (isFirst)
                continue;
            batch.setAmount(exactSum(batch.amount(), items->amount()));
            batch.head.moment = std::max(batch.head.moment, items->head.moment);
            batch.head.mark += items->head.mark;
        }
        turns.add(batch);
    }

    void pair(const Item& primary, const Item& secondary, std::int64_t cluster) override {
        const Match match{primary.head.number, cluster, MatchRule::Sum};
        entry_.clear();
        appendPlain(entry_, match);
        wait(primary, 0);
        wait(secondary, 0);
    }
    void alone(const Item& /*item*/) override {}

    void wait(const Item& batch, char rank) {
        key_.clear();
        appendSortable(key_, 2 * batch.head.number + (batch.head.isSecondary ? 1 : 0));
        key_.push(rank);
        waiting_.add(viewOf(key_), viewOf(entry_));
    }

    Reconciling& run_;
    Rule& next_;
    std::optional<ItemSort> byBatch_;
    ExternalSort waiting_;
    Bytes key_;
    Bytes entry_;
};

} // namespace

std::unique_ptr<Rule> sumRule(Reconciling& run, Rule& next) {
    return std::make_unique<SumRule>(run, next);
}

} // namespace interfile
