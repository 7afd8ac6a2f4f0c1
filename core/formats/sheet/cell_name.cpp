#include "core/formats/sheet/cell_name.h"

#include "core/base/characters.h"
#include "core/formats/sheet/number_in.h"

namespace interfile {
namespace {

constexpr std::size_t letters = 26;

bool readCorner(std::string_view name, CellRange::Coordinate& column, CellRange::Coordinate& line) {
    column.isFixed = consume(name, "$");
    column.value = static_cast<std::int64_t>(columnNumberIn(name)) - 1;
    name.remove_prefix(std::min(name.find_first_of("$0123456789"), name.size()));
    line.isFixed = consume(name, "$");
    line.value = numberIn<std::int32_t>(name).value_or(0);
    return column.value >= 0 && line.value > 0;
}

} // namespace

QString columnName(std::size_t column) {
    QString name;
    for (std::size_t rest = column + 1; rest > 0; rest = (rest - 1) / letters)
        name.prepend(QChar(static_cast<char16_t>('A' + (rest - 1) % letters)));
    return name;
}

QString cellName(std::size_t column, std::int64_t line) {
    return columnName(column) + QString::number(line);
}

std::size_t columnNumberIn(std::string_view name) {
    constexpr std::size_t mostLetters = 4;
    std::size_t number = 0;
    for (const char character : name.substr(0, mostLetters)) {
        const auto letter = static_cast<std::size_t>((character | ' ') - 'a');
        if (letter >= letters)
            break;
        number = number * letters + letter + 1;
    }
    return number;
}

std::optional<CellRange> CellRange::named(std::string_view name) {
    const std::size_t colon = name.find(':');
    const std::string_view last = colon == std::string_view::npos ? name : name.substr(colon + 1);
    CellRange range;
    if (!readCorner(name.substr(0, colon), range.firstColumn, range.firstLine) ||
        !readCorner(last, range.lastColumn, range.lastLine))
        return std::nullopt;
    return range;
}

CellRange CellRange::movedBy(std::int64_t columns, std::int64_t lines) const {
    const auto moved = [](Coordinate coordinate, std::int64_t distance) {
        return coordinate.isFixed ? coordinate : Coordinate{coordinate.value + distance};
    };
    return {moved(firstColumn, columns), moved(firstLine, lines), moved(lastColumn, columns), moved(lastLine, lines)};
}

} // namespace interfile
