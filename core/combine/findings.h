#pragma once

// A match that does not fit in memory meets its rows in another order than the tables'. So the rows are numbered, what
// is found about each is written down under its number, and these findings are laid beside a second reading of the
// primary.

#include "core/combine/matching.h"
#include "core/combine/numbering.h"
#include "core/io/record_file.h"

#include <mutex>

namespace interfile {

/// Of a row that has its number before it.
inline std::string_view withoutNumber(std::string_view row) {
    return row.substr(sortableSize);
}

/// What the findings of one match have in common. Any thread may use it.
///
/// A secondary row is copied into a finding if that is cheap: once if it is not long, and again and again only if it is
/// short. Otherwise it is put on a shelf, to which any number of findings can point. So findings grow with the tables
/// and not with the result, and none is long.
class SharedFindings {
public:
    /// The shelf uses `memory` before it turns to a file. `policy` and `sink` must outlive this.
    SharedFindings(const MatchPolicy& policy, MatchSink& sink, std::size_t memory, const Context& context)
        : policy(policy), sink_(sink), shelf_(memory, context), stop_(context.stop) {}

    static constexpr std::size_t mostBytesCopied(bool isFirstCopy) { return isFirstCopy ? 8 * kibibyte : 256; }

    /// Calls `fill(shelf)` while no other thread does, and returns the place of the first row that it adds.
    template <typename Fill>
    std::int64_t shelve(const Fill& fill) {
        const std::scoped_lock lock(mutex_);
        const std::int64_t place = shelf_.end();
        fill(shelf_);
        return place;
    }
    std::int64_t shelveRow(std::string_view row) {
        return shelve([row](RecordFile& shelf) { shelf.add(row); });
    }

    // These need no order, and go straight to the sink.
    void countRepeat(std::string_view row, PerSide<std::int64_t> rows);
    void countFurtherPairsOfSecondary(std::string_view row, std::int64_t pairs);

    void count(const FateCounts& counts);
    /// A secondary row that repeats a key in a way that the policy refuses.
    void noteRefusal(std::int64_t number);

    /// Gives the sink the outcome. The `findings` are all there are, and each source has its own in the order of their
    /// keys. Throws RepeatedKey.
    FateCounts replay(std::span<KeyedSource* const> findings, MatchInputs& inputs);

    const MatchPolicy& policy;

private:
    std::mutex mutex_;
    MatchSink& sink_;
    RecordFile shelf_;
    std::stop_token stop_;
    FateCounts counts_;
    std::optional<std::int64_t> firstRefused_;
};

/// The key of a finding. The primary's sort before the secondary's, and then by the row's number.
struct FindingKey {
    enum class Form : std::uint8_t {
        Copy,    ///< The finding's text is a secondary row.
        Shelved, ///< It is a ShelvedRows.
        Count,   ///< It is the number of a primary row's further pairs.
    };

    Side side = Side::Primary;
    std::int64_t number = 0;
    /// Of a secondary row.
    Fate fate = Fate::Matched;
    Form form = Form::Copy;

    void appendTo(Bytes& out) const {
        out.push(static_cast<char>(side));
        appendSortable(out, number);
        out.push(static_cast<char>(static_cast<int>(form) << 2 | static_cast<int>(fate)));
    }

    static FindingKey of(std::string_view key) {
        return {static_cast<Side>(key.front()), sortableAt(key.substr(1)), static_cast<Fate>(key.back() & 3),
                static_cast<Form>(key.back() >> 2)};
    }
};

struct ShelvedRows {
    std::int64_t place = 0;
    std::int64_t count = 1;
};

/// Writes findings to a pile or a sort. Those of one row must come in the order of their forms, and of its partners.
template <typename Rows>
class FindingWriter {
public:
    /// Both must outlive this.
    FindingWriter(Rows& rows, SharedFindings& shared) : rows_(rows), shared_(shared) {}

    /// `secondary` must lie in a Buffer.
    void copy(FindingKey key, std::string_view secondary) {
        appendFromBuffer(rows_.nextRow(), secondary);
        end(key, FindingKey::Form::Copy);
    }

    void pointTo(FindingKey key, ShelvedRows secondary) {
        appendPlain(rows_.nextRow(), secondary);
        end(key, FindingKey::Form::Shelved);
    }

    void countFurtherPairs(std::int64_t primary, std::int64_t pairs) {
        appendPlain(rows_.nextRow(), pairs);
        end({Side::Primary, primary}, FindingKey::Form::Count);
    }

    /// Unless the policy has no use for it.
    void settle(std::int64_t number, std::string_view secondary, Fate fate) {
        if (!shared_.policy.reports(fate))
            return;
        if (secondary.size() <= SharedFindings::mostBytesCopied(true))
            copy({Side::Secondary, number, fate}, secondary);
        else
            pointTo({Side::Secondary, number, fate}, {shared_.shelveRow(secondary)});
    }

private:
    void end(FindingKey key, FindingKey::Form form) {
        key.form = form;
        key.appendTo(rows_.nextKey());
        rows_.endRow();
    }

    Rows& rows_;
    SharedFindings& shared_;
};

} // namespace interfile
