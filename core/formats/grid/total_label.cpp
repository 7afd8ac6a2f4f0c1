#include "core/formats/grid/total_label.h"

#include "core/base/characters.h"
#include "core/base/wording.h"

#include <unordered_set>

namespace interfile {
namespace {

using Words = std::unordered_set<std::string_view>;

// clang-format off
const Words totalWords{
    "total", "totals", "subtotal", "subtotals", "grandtotal", "sum",
    "summe", "summen", "gesamt", "gesamtsumme", "gesamtbetrag", "gesamtergebnis", "zwischensumme", "endsumme",
    "teilsumme", "kontosumme", "monatssumme", "jahressumme", "zwischentotal", "insgesamt", "ergebnis",
    "kontensumme", "umsatztotal", "sumas", "cumul", "計", "计", "รวม",
    "totaux", "somme", "totales", "suma", "totais", "soma", "totale", "totali", "subtotale", "somma",
    "totaal", "totalen", "subtotaal", "eindtotaal",
    "totalt", "summa", "delsumma", "totalsumma", "delsum", "totalsum", "i alt", "ialt", "yhteensä", "välisumma",
    "razem", "ogółem", "łącznie", "celkem", "součet", "mezisoučet", "spolu", "összesen", "végösszeg", "részösszeg",
    "ukupno", "skupaj", "toplam", "toplamı", "jumlah", "tổng", "tổng cộng", "σύνολο", "συνολο",
    "итого", "итог", "всего", "разом", "всього", "усього", "общо",
    "المجموع", "مجموع", "الإجمالي", "الاجمالي", "إجمالي", "סה כ", "סהכ", "סה״כ", "कुल", "योग"};

const Words balanceWords{
    "closing balance", "ending balance", "final balance", "new balance", "carried forward", "kontostand",
    "endsaldo", "schlusssaldo", "neuer saldo", "neuer kontostand", "endbestand",
    "solde final", "nouveau solde", "saldo final", "saldo finale", "eindsaldo", "utgående saldo", "saldo końcowe",
    "конечный остаток", "исходящий остаток", "期末余额", "期末餘額", "期末残高"};

/// No name starts or ends with these.
const Words clearWords{
    "subtotal", "zwischensumme", "gesamtsumme", "sous total", "sub total", "grand total", "total for", "total of",
    "total expenses", "total income", "total revenue", "total sales", "total costs", "total assets", "total liabilities",
    "total equity", "total debits", "total credits", "total payments"};

const Words carryWords{"brought forward", "übertrag", "suma anterior"};

/// They may stand beside a word for a total without naming anything.
const Words qualifiers{
    "grand", "sub", "overall", "net", "report", "page", "amount", "sous", "général", "general", "generale", "geral",
    "gran", "parcial", "complessivo", "genel", "ara", "общий"};

/// Of the scripts that leave no space between words.
constexpr std::array unspacedWords{
    "合计", "合計", "总计", "總計", "小计", "小計", "総計", "累计", "累計", "共计", "集計", "总额", "總額",
    "합계", "소계", "총계", "รวมทั้งสิ้น", "ยอดรวม"};
// clang-format on

/// The first three letters or digits from one end of a text, as one number below 2^15. Anything but ASCII ends them, so
/// it is 0 for a text whose first word starts with another letter.
template <typename Text>
std::size_t lettersFromEnd(const Text& text) {
    const auto codeOf = [](char byte) -> std::size_t {
        const int small = byte | ' ';
        if (small >= 'a' && small <= 'z')
            return static_cast<std::size_t>(small - 'a') + 1;
        return isDigit(byte) ? 27 : 0;
    };
    auto at = std::ranges::find_if(text, [&](char byte) { return codeOf(byte) != 0 || isBeyondAscii(byte); });
    std::size_t letters = 0;
    for (int count = 0; count < 3 && at != text.end() && codeOf(*at) != 0; ++count)
        letters = letters * 32 + codeOf(*at++);
    return letters;
}

/// The cell's words in small letters, with one space between them. Digits are words too.
std::string wordsOf(std::string_view cell) {
    std::string folded;
    if (std::ranges::any_of(cell, isBeyondAscii)) {
        QString text = toQString(cell).toLower();
        std::ranges::replace_if(
            text, [](QChar one) { return one.isSpace() || (one.isPunct() && one != u'״'); }, QChar(' '));
        cell = folded = text.toStdString();
    }
    std::string words;
    for (const char byte : cell) {
        if (isBeyondAscii(byte) || isDigit(byte) || isAsciiLetter(byte))
            words += asSmallLetter(byte);
        else if (!words.empty() && words.back() != ' ')
            words += ' ';
    }
    return std::string(trimmed(words));
}

/// Whether the first or last one or two of `words` are among the `known`.
bool startsOrEndsWith(std::string_view words, const Words& known) {
    const std::size_t first = words.find(' ');
    if (first == std::string_view::npos)
        return known.contains(words);
    const std::size_t last = words.rfind(' ');
    return known.contains(words.substr(0, first)) || known.contains(words.substr(last + 1)) ||
           known.contains(words.substr(0, words.find(' ', first + 1))) ||
           known.contains(words.substr(words.rfind(' ', last - 1) + 1));
}

bool hasOnlyTotalWords(std::string_view words) {
    if (totalWords.contains(words) || balanceWords.contains(words))
        return true;
    for (std::size_t start = 0; start < words.size();) {
        const std::string_view word = words.substr(start, words.find(' ', start) - start);
        if (!totalWords.contains(word) && !qualifiers.contains(word))
            return false;
        start += word.size() + 1;
    }
    return true;
}

TotalLabel unspacedLabelOf(std::string words) {
    std::erase(words, ' ');
    for (const std::string_view word : unspacedWords) {
        if (words.starts_with(word) || words.ends_with(word))
            return words == word ? TotalLabel::Whole : TotalLabel::Part;
    }
    return TotalLabel::None;
}

} // namespace

bool mayBeLabel(std::string_view cell) {
    static const auto known = [] {
        std::array<std::bitset<1U << 15U>, 2> ends{1, 1};
        for (const Words* words : {&totalWords, &balanceWords, &clearWords, &carryWords}) {
            for (const std::string_view word : *words) {
                ends[0].set(lettersFromEnd(word));
                ends[1].set(lettersFromEnd(word | std::views::reverse));
            }
        }
        return ends;
    }();
    return trimmed(cell).starts_with('*') || known[0][lettersFromEnd(cell)] ||
           known[1][lettersFromEnd(cell | std::views::reverse)];
}

TotalLabel totalLabelOf(std::string_view cell) {
    constexpr std::size_t longestLabel = 400;
    cell = trimmed(cell);
    if (cell.empty() || cell.size() > longestLabel)
        return TotalLabel::None;
    if (isStars(cell))
        return TotalLabel::Whole;
    const std::string words = wordsOf(cell);
    const bool isClear = startsOrEndsWith(words, clearWords);

    if (startsOrEndsWith(words, totalWords) || startsOrEndsWith(words, balanceWords)) {
        if (hasOnlyTotalWords(words))
            return TotalLabel::Whole;
        return isClear || cell.find(':') != std::string_view::npos ? TotalLabel::Clear : TotalLabel::Part;
    }
    // SAP puts stars before the name of the group.
    if (cell.starts_with("* ") || cell.starts_with("** "))
        return TotalLabel::Part;
    return characterCount(words) < words.size() ? unspacedLabelOf(words) : TotalLabel::None;
}

bool isStars(std::string_view cell) {
    return cell.find('*') != std::string_view::npos && cell.find_first_not_of("* ") == std::string_view::npos;
}

bool namesGrandTotal(std::string_view cell) {
    return wordsOf(cell).starts_with("grand total");
}

bool namesCarriedSum(std::string_view cell) {
    return startsOrEndsWith(wordsOf(cell), carryWords);
}

bool namesBalance(std::string_view cell) {
    return startsOrEndsWith(wordsOf(cell), balanceWords);
}

} // namespace interfile
