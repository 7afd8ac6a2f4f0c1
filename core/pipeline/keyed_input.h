#pragma once

#include "core/combine/projection.h"
#include "core/combine/tally.h"
#include "core/names/key_aliases.h"
#include "core/pipeline/amounts_out_of_scope.h"
#include "core/pipeline/currency_check.h"
#include "core/pipeline/rejects.h"
#include "core/sort/key_encoder.h"
#include "core/sort/keyed_batch.h"
#include "core/sort/order_check.h"
#include "core/table/table_reader.h"

namespace interfile {

/// Thrown, where that is asked for, at a value of a kind that the first rows did not show.
struct LateValue : std::exception {};

/// Replaces the keys of a batch's rows with whatever its operation needs of each. It runs on the reading thread,
/// and may take out bad rows.
using Rekeying = std::function<void(RowBatch& rows, StringColumn& keys)>;

/// One table on its way into a run: read, keyed, rid of bad rows, checked for order, tallied, and laid out as the
/// operation needs.
class KeyedInput final : public KeyedSource {
public:
    struct Options {
        SharedTable table;
        Key key;
        Projection projection;
        Tally::SummedFields totals;
        BadRows badRows = BadRows::Stop;
        bool checksOrder = false;
        CurrencyCheck currencies;
        /// Whether nothing will read the table again.
        bool isOnlyPass = false;
        bool listsLinesSetAside = false;
        bool stopsAtLateValue = false;
        /// Called once, on the reading thread, after the last row.
        std::function<void()> atEnd;
        Rekeying rekey;
        /// They replace keys after the order is checked.
        SharedAliases aliases;
    };

    KeyedInput(Options options, const Context& context);

    bool read(KeyedBatch& batch) override;

    // These are final once `read` has returned false.
    RowCounts counts() const;
    /// The rows that were handed on.
    Tally tally() const;
    /// Those of them that the file of this name had.
    Tally tallyOf(const QString& file) const;
    /// And those that were given an alias.
    const Tally& aliased() const { return aliased_; }
    const AmountsOutOfScope& outOfScope() const { return outOfScope_; }
    const CurrencyCheck& currencies() const { return options_.currencies; }
    const std::vector<Message>& notes() const { return reader_.notes(); }
    const Rejects& rejects() const { return rejects_; }
    const ListedLines& linesSetAside() const { return setAside_.lines(); }

private:
    void takeAliases(StringColumn& keys);

    Options options_;
    std::shared_ptr<Progress> progress_;
    std::size_t batchBytes_;
    TableReader reader_;
    KeyEncoder encoder_;
    Rejects rejects_;
    LinesSetAside setAside_;
    std::map<QString, Tally> tallies_;
    AmountsOutOfScope outOfScope_{options_.totals};
    Tally aliased_{options_.totals};
    std::optional<OrderCheck> order_;
    RowBatch rows_;
    std::int64_t blankKeys_ = 0;
};

} // namespace interfile
