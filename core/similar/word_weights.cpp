#include "core/similar/word_weights.h"

#include "core/combine/numbering.h"
#include "core/sort/external_sort.h"

#include <bit>

namespace interfile::similar {
namespace {

/// In eighths, and close enough. It takes no library's logarithm, whose last bit differs between systems.
int binaryLogarithm(std::int64_t number) {
    const int whole = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(number))) - 1;
    return 8 * whole + static_cast<int>((number << 3 >> whole) & 7);
}

struct WordFacts {
    std::uint8_t weight;
    bool isKnown;
};

/// A word is as common as it is in the table that uses it most. A few names prove no word to be common, so each table
/// counts as if it had some more.
WordFacts factsOf(const PerSide<std::int64_t>& uses, const PerSide<std::int64_t>& names) {
    constexpr std::int64_t unseenNames = 100;
    const auto rarityIn = [&](Side side, std::int64_t count) {
        return binaryLogarithm(names[side] + unseenNames) - binaryLogarithm(count);
    };
    int weight = rarityIn(Side::Secondary, uses.secondary + 1);
    if (uses.primary > 1)
        weight = std::min(weight, rarityIn(Side::Primary, uses.primary - 1));
    return {static_cast<std::uint8_t>(std::clamp(weight, 8, 255)), uses.secondary > 0};
}

/// Each use of a word is listed twice: once to be counted, and after all those to be told the count.
void listUses(const NameList& names, ExternalSort& byWord, const Context& context) {
    std::int64_t use = 0;
    names.forEach(context, [&](const ListedName& name) {
        for (const Word& word : name.words) {
            for (const bool asks : {false, true}) {
                byWord.nextKey().append(word.letters);
                byWord.nextKey().push(asks ? 1 : 0);
                if (asks)
                    appendSortable(byWord.nextRow(), use++);
                else
                    appendPlain(byWord.nextRow(), name.head.side);
                byWord.endRow();
            }
        }
    });
}

void tellUses(const NameList& names, ExternalSort& byUse, const Context& context) {
    ExternalSort byWord(context.resources.sortMemory() / 3, context);
    listUses(names, byWord, context);
    for (MergingCursor cursor(byWord); !cursor.atEnd();) {
        PerSide<std::int64_t> uses;
        for (; cursor.key().back() == 0; cursor.advance()) {
            std::string_view row = cursor.row();
            ++uses[takePlain<Side>(row)];
        }
        const WordFacts facts = factsOf(uses, names.counts());
        for (; !cursor.atEnd() && cursor.key().back() == 1; cursor.advance()) {
            byUse.nextKey().append(cursor.row());
            appendPlain(byUse.nextRow(), facts);
            byUse.endRow();
        }
    }
}

} // namespace

NameList withWeights(const NameList& names, const Context& context) {
    ExternalSort byUse(context.resources.sortMemory() / 3, context);
    tellUses(names, byUse, context);
    MergingCursor uses(byUse);
    NameList weighted(context);
    names.forEach(context, [&](ListedName& name) {
        for (Word& word : name.words) {
            std::string_view row = uses.row();
            const auto facts = takePlain<WordFacts>(row);
            word.weight = facts.weight;
            word.isKnown = facts.isKnown;
            uses.advance();
        }
        weighted.add(name.head, name.words);
    });
    return weighted;
}

} // namespace interfile::similar
