// Finds rows and cells 64 bytes at a time. Each kind of byte becomes a mask with one bit a byte. A running XOR over the
// quote mask marks what is inside quotes, and the delimiters and line breaks outside are the boundaries.
//
// That holds only while quotes pair up regularly. At the first one that does not (3" nail), and at a line break inside
// quotes, the scalar scanner takes that one row, and the vectors start again behind it.

#include "core/formats/csv/scanner.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/formats/csv/vector_scanner.cpp"
#include <hwy/foreach_target.h>

#include "core/table/byte_masks.h"

HWY_BEFORE_NAMESPACE();
namespace interfile::csv::HWY_NAMESPACE {
namespace {

using namespace interfile::HWY_NAMESPACE;

/// Marks the bytes after those in `mask`. `carry` comes from the block before and goes to the next.
HWY_INLINE Mask following(Mask mask, Mask& carry) {
    return mask << 1 | std::exchange(carry, mask >> 63);
}

/// The bits up to and including the lowest one.
HWY_INLINE Mask throughLowest(Mask mask) {
    return mask ^ (mask - 1);
}

struct Block {
    Mask cellEnds;
    Mask rowEnds;
    /// A bit in each cell that is not in its stored form.
    Mask requoted;
    Mask irregular = 0;
};

/// Classifies consecutive blocks, the first of which starts a row.
class Classifier {
public:
    HWY_INLINE Block classify(const char* block, std::size_t bytesLeft, char delimiter) {
        const Mask present = bytesLeft >= blockSize ? ~Mask{0} : (Mask{1} << bytesLeft) - 1;
        const Mask quotes = bytesEqualTo(block, '"') & present;
        const Mask delimiters = bytesEqualTo(block, delimiter) & present;
        const Mask commas = bytesEqualTo(block, ',') & present;
        const Mask feeds = bytesEqualTo(block, '\n') & present;
        const Mask returns = bytesEqualTo(block, '\r') & present;
        const Mask breaks = feeds | returns;
        const auto feedFollows = [&] { return bytesLeft > blockSize && block[blockSize] == '\n'; };
        const Mask returnsBeforeFeed = returns == 0 ? 0 : returns & (feeds >> 1 | Mask{feedFollows()} << 63);

        if ((quotes | inside_ | afterClosing_ | seeking_ | afterFirstQuote_) == 0) [[likely]] {
            afterBoundary_ = (delimiters | breaks) >> 63;
            const Mask cellEnds = (delimiters | breaks) & ~returnsBeforeFeed;
            return {.cellEnds = cellEnds, .rowEnds = cellEnds & breaks, .requoted = commas & ~delimiters};
        }

        // An opening quote counts as inside, and a closing one as outside. A doubled quote closes and opens again.
        const Mask inside = runningXor(quotes) ^ inside_;
        inside_ = Mask{0} - (inside >> 63);
        const Mask boundaries = (delimiters | breaks) & ~inside;
        const Mask cellStarts = following(boundaries, afterBoundary_);
        const Mask afterClosing = following(quotes & ~inside, afterClosing_);
        const Mask cellEnds = boundaries & ~returnsBeforeFeed;

        return {.cellEnds = cellEnds,
                .rowEnds = cellEnds & breaks,
                .requoted = needlessQuotes(quotes & cellStarts, quotes, quotes | commas | breaks) |
                            (commas & ~inside & ~delimiters),
                .irregular = (quotes & inside & ~cellStarts & ~afterClosing) |
                             (afterClosing & ~boundaries & ~quotes & present) | (breaks & inside)};
    }

private:
    /// Quotes are needless when the first special byte after the opening one is the closing one. Adding a bit behind
    /// each opening quote to the mask of ordinary bytes carries it along to that byte.
    HWY_INLINE Mask needlessQuotes(Mask opening, Mask quotes, Mask special) {
        const Mask reached = ~special + following(opening, seeking_);
        seeking_ |= Mask{reached < ~special};
        return following(reached & quotes, afterFirstQuote_) & ~quotes;
    }

    Mask inside_ = 0;
    Mask afterBoundary_ = 1;
    Mask afterClosing_ = 0;
    Mask seeking_ = 0;
    Mask afterFirstQuote_ = 0;
};

/// Writes the rows that end in a block, of which `cells` come before it. `requoted` is carried along an unfinished row.
HWY_INLINE Scan::Row* writeRows(const Block& block, std::size_t cells, Mask& requoted, Scan::Row* out) {
    Mask unclaimed = block.requoted;
    Mask rowEnds = block.rowEnds & (block.irregular - 1) & ~block.irregular;
    Scan::Row* const end = out + hwy::PopCount(rowEnds);
    // A block with no row end writes a row too, past the end, since a branch for it would be mispredicted.
    do {
        const Mask row = throughLowest(rowEnds);
        *out++ = {static_cast<std::uint32_t>(cells + hwy::PopCount(block.cellEnds & row)), 0, Scan::Shape::Stored};
        if ((requoted | unclaimed) != 0) {
            out[-1].shape = (requoted | (unclaimed & row)) != 0 ? Scan::Shape::Requoted : Scan::Shape::Stored;
            requoted = (requoted | (unclaimed & row)) & (Mask{rowEnds != 0} - 1);
            unclaimed &= ~row;
        }
        rowEnds &= rowEnds - 1;
    } while (rowEnds != 0);
    requoted |= unclaimed;
    return end;
}

/// Adds rows from `result.length()` up to the first irregular or unfinished one.
void scanRegularRows(std::string_view text, char delimiter, Scan& result) {
    constexpr std::size_t bytesAtOnce = 16 * blockSize;
    Classifier classifier;
    Mask requoted = 0;
    bool isRegular = true;
    for (std::size_t base = result.length(); isRegular && base < text.size();) {
        // Every byte may end a row.
        std::uint32_t* starts = result.starts.extend(bytesAtOnce);
        Scan::Row* rows = result.rows.extend(bytesAtOnce);
        const std::uint32_t* const afterFirstStart = result.starts.data() + 1;
        for (const std::size_t end = std::min(base + bytesAtOnce, text.size()); isRegular && base < end;
             base += blockSize) {
            const Block block = classifier.classify(text.data() + base, text.size() - base, delimiter);
            rows = writeRows(block, static_cast<std::size_t>(starts - afterFirstStart), requoted, rows);
            starts = writeStarts(block.cellEnds, base, starts);
            isRegular = block.irregular == 0;
        }
        result.starts.resize(static_cast<std::size_t>(starts - result.starts.data()));
        result.rows.resize(static_cast<std::size_t>(rows - result.rows.data()));
    }
    result.starts.resize(result.rows.empty() ? 1 : result.rows.back().end + 1);
}

} // namespace
} // namespace interfile::csv::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace interfile::csv {

HWY_EXPORT(scanRegularRows);

void scan(std::string_view text, Syntax syntax, Scan& result) {
    if (syntax.padded || syntax.aligned || !syntax.hasQuotes) {
        scanScalar(text, syntax, result);
        return;
    }
    result.clear();
    do {
        HWY_DYNAMIC_DISPATCH(scanRegularRows)(text, syntax.delimiter, result);
    } while (scanOneRow(text, syntax, result));
    markWrappedText(text, syntax, result);
}

} // namespace interfile::csv
#endif
