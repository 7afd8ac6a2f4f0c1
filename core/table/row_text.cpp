#include "core/table/row_text.h"

#include <QString>
#include <QtEndian>
#include <bit>

namespace interfile {

void appendQuoted(Bytes& out, std::string_view cell) {
    out.push('"');
    for (std::size_t quote = cell.find('"'); quote != std::string_view::npos; quote = cell.find('"')) {
        out.append(cell.substr(0, quote + 1));
        out.push('"');
        cell.remove_prefix(quote + 1);
    }
    out.append(cell);
    out.push('"');
}

std::string_view undoubleQuotes(std::string_view text, Bytes& scratch) {
    if (text.find('"') == std::string_view::npos)
        return text;
    scratch.clear();
    for (std::size_t at = 0; at < text.size(); at += text[at] == '"' ? 2U : 1U)
        scratch.push(text[at]);
    return viewOf(scratch);
}

std::string_view takeStoredCell(std::string_view& rows) {
    std::size_t end = 0;
    while (rows[end] == '"')
        end = rows.find('"', end + 1) + 1;
    // Eight bytes at a time. The lowest byte that is marked is a true find.
    constexpr quint64 everyByte = 0x0101010101010101;
    const auto marksOf = [](quint64 word, char byte) {
        word ^= everyByte * static_cast<quint64>(byte);
        return (word - everyByte) & ~word & 0x80 * everyByte;
    };
    for (; end + sizeof(quint64) <= rows.size(); end += sizeof(quint64)) {
        const auto word = qFromLittleEndian<quint64>(rows.data() + end);
        if (const quint64 marks = marksOf(word, ',') | marksOf(word, '\n'); marks != 0) {
            end += static_cast<std::size_t>(std::countr_zero(marks)) / 8;
            break;
        }
    }
    while (rows[end] != ',' && rows[end] != '\n')
        ++end;
    const std::string_view stored = rows.substr(0, end);
    rows.remove_prefix(end + 1);
    return stored;
}

bool isUnicodeSpace(std::string_view text) {
    // In UTF-8, white space beyond ASCII starts with one of these bytes.
    return std::string_view("\xc2\xe1\xe2\xe3").find(text.front()) != std::string_view::npos &&
           std::ranges::all_of(QString::fromUtf8(text), [](QChar character) { return character.isSpace(); });
}

Bytes rowTextOf(const std::vector<std::string>& cells) {
    Bytes row;
    for (const std::string& cell : cells) {
        appendStored(row, cell);
        row.push(&cell == &cells.back() ? '\n' : ',');
    }
    return row;
}

} // namespace interfile
