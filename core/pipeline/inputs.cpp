#include "core/pipeline/inputs.h"

#include "core/base/read_ahead.h"
#include "core/sort/external_sort.h"

namespace interfile {

/// One pass over a table.
class Inputs::Reading {
public:
    /// Sorts if it is given memory for that.
    Reading(KeyedInput::Options options, std::size_t sortMemory, std::size_t tablesAtWork, Context context)
        : stopWithCaller_(context.stop, StopRequest{stop_}) {
        context.stop = stop_.get_token();
        const bool usesThreads = context.resources.usesThreads();
        context.resources.threads = static_cast<int>(context.resources.threadsEach(tablesAtWork));
        const std::int64_t size = options.table->info.size;
        last_ = &input_.emplace(std::move(options), context);
        if (sortMemory > 0)
            last_ = &sort_.emplace(*last_, sortMemory, size, context);
        if (usesThreads)
            last_ = &thread_.emplace(*last_, context.resources.batchBytes());
    }

    /// A thread that is in the middle of a sort must give up before it can be joined.
    ~Reading() { stop_.request_stop(); }
    Reading(const Reading&) = delete;
    Reading& operator=(const Reading&) = delete;

    KeyedSource& rows() const { return *last_; }
    const KeyedInput& input() const { return *input_; }

private:
    struct StopRequest {
        std::stop_source source;
        void operator()() const { source.request_stop(); }
    };

    std::stop_source stop_;
    std::stop_callback<StopRequest> stopWithCaller_;
    std::optional<KeyedInput> input_;
    std::optional<ExternalSort> sort_;
    std::optional<ReadAhead<KeyedBatch>> thread_;
    KeyedSource* last_ = nullptr;
};

Inputs::Inputs(PerSide<Input> inputs, Phase phase, Context context)
    : inputs_(std::move(inputs)), phase_(phase),
      context_(std::move(context)), isSorting_{inputs_.primary.isSorted, inputs_.secondary.isSorted} {
    for (const Side side : bothSides) {
        if (const SharedTable& table = inputs_[side].reading.table)
            context_.progress->workExpected += table->info.size * (inputs_[side].isSorted ? 2 : 1);
    }
    announcePhase();
}

Inputs::~Inputs() = default;

void Inputs::useAliases(SharedAliases aliases, bool needsOrder) {
    Input& primary = inputs_.primary;
    if (aliases && needsOrder && !primary.isSorted) {
        primary.isSorted = isSorting_.primary = true;
        context_.progress->workExpected += primary.reading.table->info.size;
    }
    primary.reading.aliases = std::move(aliases);
    announcePhase();
}

KeyedSource& Inputs::rows(Side side) {
    return start(side, inputs_[side].reading);
}

KeyedSource& Inputs::rekeyedRows(Side side, Rekeying rekey) {
    KeyedInput::Options options = inputs_[side].reading;
    options.rekey = std::move(rekey);
    return start(side, options);
}

KeyedSource& Inputs::primaryKeys() {
    KeyedInput::Options options = inputs_.primary.reading;
    options.projection = {};
    options.totals = {};
    options.isOnlyPass = false;
    context_.progress->workExpected += options.table->info.size;
    return start(Side::Primary, options);
}

std::size_t Inputs::secondarySize() const {
    return static_cast<std::size_t>(inputs_.secondary.reading.table->info.size);
}

const KeyedInput& Inputs::operator[](Side side) const {
    return readings_[side]->input();
}

KeyedSource& Inputs::start(Side side, KeyedInput::Options options) {
    options.atEnd = [this, side] {
        const std::scoped_lock lock(phaseMutex_);
        isSorting_[side] = false;
        announcePhase();
    };
    const std::size_t memory = context_.resources.sortMemory() / (inputs_[otherSide(side)].isSorted ? 2 : 1);
    // Both tables are at work at once in a merge, and beside a sort. One that is converted holds up the other, and so
    // gets every core.
    const bool isShared =
        (phase_ == Phase::Merging || inputs_[otherSide(side)].isSorted) && options.table->info.conversions.empty();
    readings_[side].reset();
    readings_[side] =
        std::make_unique<Reading>(std::move(options), inputs_[side].isSorted ? memory : 0, isShared ? 2 : 1, context_);
    return readings_[side]->rows();
}

void Inputs::announcePhase() {
    Phase phase = phase_;
    if (isSorting_.primary)
        phase = isSorting_.secondary ? Phase::SortingBoth : Phase::SortingPrimary;
    else if (isSorting_.secondary)
        phase = Phase::SortingSecondary;
    context_.progress->phase = phase;
}

} // namespace interfile
