#pragma once

#include "core/combine/matching.h"
#include "core/pipeline/keyed_input.h"

#include <mutex>

namespace interfile {

/// The tables of one run, each read, and sorted if need be, on a thread of its own. Tells the context's progress how
/// much work that is, and which phase it is in.
class Inputs final : public MatchInputs {
public:
    struct Input {
        KeyedInput::Options reading;
        bool isSorted = false;
    };

    /// A side without a table is not read. `phase` is the one that follows any sorting.
    Inputs(PerSide<Input> inputs, Phase phase, Context context);
    ~Inputs() override;

    /// Before any rows are read. The primary's then have other keys, and so must be sorted anew if order is needed.
    void useAliases(SharedAliases aliases, bool needsOrder);

    KeyedSource& rows(Side side) override;
    KeyedSource& rekeyedRows(Side side, Rekeying rekey);
    KeyedSource& primaryKeys() override;
    std::size_t secondarySize() const override;

    /// The side's last reading.
    const KeyedInput& operator[](Side side) const;

private:
    class Reading;

    KeyedSource& start(Side side, KeyedInput::Options options);
    void announcePhase();

    PerSide<Input> inputs_;
    Phase phase_;
    Context context_;
    std::mutex phaseMutex_;
    PerSide<bool> isSorting_;
    PerSide<std::unique_ptr<Reading>> readings_;
};

} // namespace interfile
