#pragma once

#include "core/sort/key_order.h"
#include "core/sort/keyed_batch.h"

#include <array>

namespace interfile {

/// Walks several sorted sources in key order. On equal keys the earlier source comes first.
///
/// The sources play a knock-out tournament. Each node of the tree remembers its loser, so when the winner moves on only
/// the matches on its way to the root are played again.
class MergingCursor {
public:
    /// At least one source; all must outlive the cursor.
    explicit MergingCursor(std::span<KeyedSource* const> sources);
    explicit MergingCursor(KeyedSource& source) : MergingCursor(std::array{&source}) {}

    bool atEnd() const { return inputs_[winner_].atEnd; }
    /// Both lie in Buffers, until the next `advance`.
    std::string_view key() const { return inputs_[winner_].key; }
    std::string_view row() const { return inputs_[winner_].batch.rows[inputs_[winner_].row]; }

    void advance() {
        Input& input = inputs_[winner_];
        if (++input.row < input.batch.size()) [[likely]]
            input.loadKey();
        else
            refill(input);
        std::size_t winner = winner_;
        for (std::size_t node = (winner + inputs_.size()) / 2; node > 0; node /= 2) {
            const std::size_t rival = losers_[node];
            // Who wins is a toss of a coin, so a branch would be mispredicted half the time.
            const std::size_t swap = (rival ^ winner) * std::size_t{beats(rival, winner)};
            losers_[node] = rival ^ swap;
            winner ^= swap;
        }
        winner_ = winner;
    }

private:
    /// The first sixteen bytes of a key, which decide most matches without a branch.
    __extension__ using Head = unsigned __int128;

    struct Input {
        Head head = 0;
        std::string_view key;
        bool atEnd = false;
        std::size_t row = 0;
        KeyedSource* source = nullptr;
        KeyedBatch batch;

        void loadKey() {
            key = batch.keys[row];
            head = Head{keyWordAt(key, 0)} << 64 | keyWordAt(key, 8);
            __builtin_prefetch(key.data() + 128);
            __builtin_prefetch(batch.rows[row].data() + 128);
            __builtin_prefetch(batch.rows[row].data() + 192);
        }
    };

    bool beats(std::size_t one, std::size_t other) const {
        const Input& first = inputs_[one];
        const Input& second = inputs_[other];
        if (first.head != second.head) [[likely]]
            return first.head < second.head;
        if (first.atEnd || second.atEnd)
            return second.atEnd;
        const int order = first.key.size() <= sizeof(Head) ? 0 : first.key.compare(second.key);
        return order < (one < other ? 1 : 0);
    }

    static void refill(Input& input);
    std::size_t playFirstRound(std::size_t node);

    std::vector<Input> inputs_;
    std::vector<std::size_t> losers_;
    std::size_t winner_ = 0;
};

} // namespace interfile
