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
    Mask irregular;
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
        const bool feedFollows = bytesLeft > blockSize && block[blockSize] == '\n';
        const Mask returnsBeforeFeed = returns & (feeds >> 1 | Mask{feedFollows} << 63);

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

/// Adds rows from `result.length()` up to the first irregular or unfinished one.
void scanRegularRows(std::string_view text, char delimiter, Scan& result) {
    Classifier classifier;
    const std::size_t first = result.length();
    std::size_t cells = result.starts.size() - 1;
    Mask requoted = 0;
    for (std::size_t base = first; base < text.size(); base += blockSize) {
        const Block block = classifier.classify(text.data() + base, text.size() - base, delimiter);
        const Mask regular = (block.irregular - 1) & ~block.irregular;

        // A block with no row end writes a row too, into the slack, since a branch for it would be mispredicted.
        Mask unclaimed = block.requoted;
        Mask rowEnds = block.rowEnds & regular;
        Scan::Row* next = result.rows.extend(hwy::PopCount(rowEnds));
        do {
            const Mask row = throughLowest(rowEnds);
            requoted |= unclaimed & row;
            const auto end = static_cast<std::uint32_t>(cells + hwy::PopCount(block.cellEnds & row));
            *next++ = {end, 0, requoted != 0 ? Scan::Shape::Requoted : Scan::Shape::Stored};
            unclaimed &= ~row;
            requoted &= Mask{rowEnds != 0} - 1;
            rowEnds &= rowEnds - 1;
        } while (rowEnds != 0);
        requoted |= unclaimed;

        result.starts.resize(cells + 1 + blockSize);
        std::uint32_t* const out = result.starts.data() + cells + 1;
        cells += static_cast<std::size_t>(writeStarts(block.cellEnds, base, out) - out);
        if (block.irregular != 0)
            break;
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
