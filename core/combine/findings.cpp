#include "core/combine/findings.h"

#include "core/base/failure.h"
#include "core/sort/merging_cursor.h"

namespace interfile {
namespace {

class Replay {
public:
    Replay(std::span<KeyedSource* const> findings, const RecordFile& shelf, MatchSink& sink, std::stop_token stop)
        : findings_(findings), shelf_(shelf), sink_(sink), stop_(std::move(stop)) {
        loadKey();
    }

    void run(KeyedSource& primary) && {
        std::int64_t number = 0;
        for (KeyedBatch batch; primary.read(batch);) {
            for (std::size_t row = 0; row < batch.size(); ++row)
                pairAll(batch.rows[row], number++);
        }
        // Findings on primary rows are left only if the table has changed, which fails the run.
        for (std::size_t count = 0; !findings_.atEnd(); advance()) {
            if (++count % rowsBetweenStopChecks == 0)
                throwIfStopped(stop_);
            if (key_.side == Side::Secondary)
                forEachRow([this](std::string_view row) { sink_.settleSecondary(row, key_.fate); });
        }
    }

private:
    static constexpr std::size_t rowsBetweenStopChecks = 1024;

    void loadKey() { key_ = findings_.atEnd() ? FindingKey{Side::Secondary} : FindingKey::of(findings_.key()); }

    void advance() {
        findings_.advance();
        loadKey();
    }

    void pairAll(std::string_view primary, std::int64_t number) {
        bool hasPartner = false;
        for (; key_.number == number && key_.side == Side::Primary; advance()) {
            if (std::string_view text = findings_.row(); key_.form == FindingKey::Form::Count)
                sink_.countFurtherPairs(Side::Primary, primary, takePlain<std::int64_t>(text));
            else
                forEachRow([&](std::string_view row) { sink_.pair(primary, row, !std::exchange(hasPartner, true)); });
        }
        if (!hasPartner)
            sink_.primaryAlone(primary);
    }

    template <typename Visit>
    void forEachRow(const Visit& visit) {
        std::string_view text = findings_.row();
        if (key_.form == FindingKey::Form::Copy) [[likely]] {
            visit(text);
            return;
        }
        for (auto [place, count] = takePlain<ShelvedRows>(text); count > 0; place = shelf_.next(), --count) {
            throwIfStopped(stop_);
            visit(shelf_.at(place));
        }
    }

    MergingCursor findings_;
    FindingKey key_;
    RecordFile::Reader shelf_;
    MatchSink& sink_;
    std::stop_token stop_;
};

} // namespace

void SharedFindings::countRepeat(std::string_view row, PerSide<std::int64_t> rows) {
    const std::scoped_lock lock(mutex_);
    sink_.countRepeat(row, rows);
}

void SharedFindings::countFurtherPairsOfSecondary(std::string_view row, std::int64_t pairs) {
    const std::scoped_lock lock(mutex_);
    sink_.countFurtherPairs(Side::Secondary, row, pairs);
}

void SharedFindings::count(const FateCounts& counts) {
    const std::scoped_lock lock(mutex_);
    std::ranges::transform(counts_.rows, counts.rows, counts_.rows.begin(), std::plus());
}

void SharedFindings::noteRefusal(std::int64_t number) {
    const std::scoped_lock lock(mutex_);
    firstRefused_ = std::min(firstRefused_.value_or(number), number);
}

FateCounts SharedFindings::replay(std::span<KeyedSource* const> findings, MatchInputs& inputs) {
    if (firstRefused_)
        throw RepeatedKey(*firstRefused_);
    Replay(findings, shelf_, sink_, stop_).run(inputs.rows(Side::Primary));
    return counts_;
}

} // namespace interfile
