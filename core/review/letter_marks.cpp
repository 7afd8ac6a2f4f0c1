#include "core/review/letter_marks.h"

#include <QRegularExpression>

namespace interfile {
namespace {

struct PlacedWord {
    qsizetype start = 0;
    QString text;
};

using PlacedWords = std::vector<PlacedWord>;

PlacedWords placedWordsIn(const QString& name) {
    static const QRegularExpression word(R"([\p{L}\p{M}\p{N}]+)");
    PlacedWords words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name))
        words.push_back({match.capturedStart(), match.captured()});
    return words;
}

void dropEqualWords(PerSide<PlacedWords>& words) {
    std::erase_if(words.primary, [&](const PlacedWord& word) {
        const auto same = std::ranges::find_if(words.secondary, [&](const PlacedWord& other) {
            return other.text.compare(word.text, Qt::CaseInsensitive) == 0;
        });
        if (same == words.secondary.end())
            return false;
        words.secondary.erase(same);
        return true;
    });
}

/// Clears the marks of the most letters that stand in both names in the same order.
void clearCommonLetters(const PerSide<QString>& names, PerSide<QBitArray>& marks) {
    PerSide<std::vector<qsizetype>> places;
    for (const Side side : bothSides) {
        for (qsizetype place = 0; place < marks[side].size(); ++place) {
            if (marks[side].at(place))
                places[side].push_back(place);
        }
    }
    const auto areEqual = [&](std::size_t down, std::size_t along) {
        return names.primary[places.primary[down]].toCaseFolded() ==
               names.secondary[places.secondary[along]].toCaseFolded();
    };
    // How many the two have in common from each pair of places on.
    std::vector common(places.primary.size() + 1, std::vector<int>(places.secondary.size() + 1));
    for (std::size_t down = places.primary.size(); down-- > 0;) {
        for (std::size_t along = places.secondary.size(); along-- > 0;) {
            common[down][along] = areEqual(down, along) ? common[down + 1][along + 1] + 1
                                                        : std::max(common[down + 1][along], common[down][along + 1]);
        }
    }
    for (std::size_t down = 0, along = 0; common[down][along] > 0;) {
        if (areEqual(down, along)) {
            marks.primary.clearBit(places.primary[down++]);
            marks.secondary.clearBit(places.secondary[along++]);
        } else {
            ++(common[down + 1][along] >= common[down][along + 1] ? down : along);
        }
    }
}

} // namespace

PerSide<QBitArray> differingLetters(const PerSide<QString>& names) {
    PerSide<PlacedWords> words{placedWordsIn(names.primary), placedWordsIn(names.secondary)};
    dropEqualWords(words);
    PerSide<QBitArray> marks{QBitArray(names.primary.size()), QBitArray(names.secondary.size())};
    for (const Side side : bothSides) {
        for (const auto& [start, text] : words[side])
            marks[side].fill(true, start, start + text.size());
    }
    clearCommonLetters(names, marks);
    // The few letters that two different words share would only confuse.
    for (const Side side : bothSides) {
        for (const auto& [start, text] : words[side]) {
            qsizetype marked = 0;
            for (qsizetype place = start; place < start + text.size(); ++place)
                marked += marks[side].at(place) ? 1 : 0;
            if (2 * marked >= text.size())
                marks[side].fill(true, start, start + text.size());
        }
    }
    return marks;
}

} // namespace interfile
