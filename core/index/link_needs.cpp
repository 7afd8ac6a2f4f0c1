#include "core/index/link_needs.h"

#include "core/base/failure.h"
#include "core/index/segment_survey.h"
#include "core/sort/key_encoder.h"
#include "core/sort/key_order.h"
#include "core/table/table_reader.h"

namespace interfile {
namespace {

/// Shows `see` the table's keys, a batch at a time, for as long as it returns true. Bad rows are left to the run.
void readKeys(const Table& table, const Key& key, const Context& context,
              const std::function<bool(const StringColumn&)>& see) {
    TableReader reader(table, {context.resources.batchBytes(), context.stop});
    KeyEncoder encoder(key);
    StringColumn keys;
    for (RowBatch rows; reader.read(rows);) {
        encoder.encode(rows, keys);
        if (!see(keys))
            return;
    }
}

/// Where, beside a value's own segment, its match may lie.
enum class Reach { Nowhere, SegmentBefore, AllBefore };

Reach reachOf(const Step& step, const Key& key, std::size_t part) {
    if (!step.traits().seeksLatest || part + 1 < key.size())
        return Reach::Nowhere;
    return key.size() == 1 ? Reach::SegmentBefore : Reach::AllBefore;
}

std::vector<std::string_view> sorted(const StringColumn& keys) {
    std::vector<std::string_view> result;
    KeyOrder order;
    for (const KeyOrder::Entry& entry : order.sort(keys))
        result.push_back(keys[entry.index()]);
    return result;
}

/// The lines of the entries with one of the `sought` keys and, `withNeighbours`, of those next to a key that is
/// missing.
std::optional<std::vector<std::int64_t>> findLines(std::span<const std::string_view> sought, bool withNeighbours,
                                                   const Index& index, std::size_t mostLines,
                                                   const std::stop_token& stop) {
    std::vector<std::int64_t> lines;
    // A group is the entries of one key. Its lines are taken back if it turns out not to be needed.
    std::string groupKey;
    std::size_t groupStart = 0;
    bool isGroupNeeded = false;
    const auto floor = [&] { return withNeighbours || sought.empty() ? std::string_view() : sought.front(); };
    for (EntryCursor entry(index); (isGroupNeeded || !sought.empty()) && entry.advance(floor());) {
        if (entry.key() != groupKey) {
            throwIfStopped(stop);
            bool followsMissingKey = false;
            for (; !sought.empty() && sought.front() < entry.key(); sought = sought.subspan(1))
                followsMissingKey |= withNeighbours && sought.front() != groupKey;
            groupStart = isGroupNeeded || followsMissingKey ? lines.size() : groupStart;
            lines.resize(groupStart);
            groupKey = entry.key();
            isGroupNeeded = followsMissingKey || (!sought.empty() && sought.front() == groupKey);
        }
        lines.push_back(entry.line());
        if (lines.size() > mostLines)
            return std::nullopt;
    }
    if (!isGroupNeeded && (!withNeighbours || sought.empty()))
        lines.resize(groupStart);
    return lines;
}

} // namespace

std::vector<bool> segmentsNeeded(const Step& step, const Table& primary, const Key& key, std::size_t part,
                                 const Manifest& manifest, const Context& context) {
    const std::vector<Segment>& segments = manifest.segments;
    const std::vector<std::size_t> order = inKeyOrder(segments);
    const Reach reach = reachOf(step, key, part);
    std::vector<bool> isNeeded(segments.size());
    std::size_t spared = order.size();
    const auto need = [&](std::size_t at) {
        spared -= isNeeded[at] ? 0U : 1U;
        isNeeded[at] = true;
    };
    for (const std::size_t at : order) {
        const bool mayStopTheRun = segments[at].hasRepeats && step.duplicates == Duplicates::Stop;
        if (segments[at].hasBlanks || segments[at].hasOtherLines || mayStopTheRun)
            need(at);
    }

    const auto firstKey = [&](std::size_t at) -> std::string_view { return segments[at].first.encoded; };
    auto reached = order.begin();
    readKeys(primary, {key[part]}, context, [&](const StringColumn& keys) {
        for (std::size_t row = 0; row < keys.size(); ++row) {
            const auto after = std::ranges::upper_bound(order, keys[row], {}, firstKey);
            if (after != order.begin() && (reach != Reach::Nowhere || keys[row] <= segments[*(after - 1)].last.encoded))
                need(*(after - 1));
            for (; reach == Reach::AllBefore && reached < after; ++reached)
                need(*reached);
        }
        return spared > 0;
    });
    return isNeeded;
}

std::optional<std::vector<std::int64_t>> linesNeeded(const Step& step, const Table& primary, const Key& key,
                                                     const Index& index, const Context& context) {
    const std::size_t memory = std::min(context.resources.memory / 8, 64 * mebibyte);
    StringColumn keys;
    keys.add(KeyEncoder(key).blankKey());
    const auto fits = [&] { return keys.footprint() + keys.size() * 2 * sizeof(KeyOrder::Entry) <= memory; };
    readKeys(primary, key, context, [&](const StringColumn& more) {
        keys.addAll(more);
        return fits();
    });
    if (!fits())
        return std::nullopt;
    auto lines =
        findLines(sorted(keys), step.traits().seeksLatest, index, memory / 2 / sizeof(std::int64_t), context.stop);
    if (lines)
        std::ranges::sort(*lines);
    return lines;
}

} // namespace interfile
