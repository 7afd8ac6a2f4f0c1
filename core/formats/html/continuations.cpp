#include "core/formats/html/continuations.h"

#include "core/formats/grid/cell_kinds.h"

#include <map>

namespace interfile::html {
namespace {

/// The kinds of a row's cells with text. Blanks are left out, since printed pages differ in their spacers.
using Shape = std::vector<CellKind>;

/// What a table's first rows show.
class Outline {
public:
    Outline(const Sheet& sheet, const std::stop_token& stop) {
        constexpr int rowsSeen = 30;
        const auto reader = sheet.read(stop);
        for (const SheetRow* row = reader->next(); row != nullptr && rows < rowsSeen; row = reader->next())
            see(*row);
    }

    /// The commonest of a row with values. Empty if there is none.
    Shape usualShape() const {
        const auto weight = [](const auto& entry) {
            return entry.first.size() * static_cast<std::size_t>(entry.second);
        };
        return shapes.empty() ? Shape() : std::ranges::max_element(shapes, {}, weight)->first;
    }

    int rows = 0;
    /// The most cells with text that a row has.
    std::size_t width = 0;
    /// The fullest row without values, above the first as full that has some.
    std::vector<std::string> names;
    std::map<Shape, int> shapes;

private:
    void see(const SheetRow& row) {
        std::vector<std::string> texts;
        Shape shape;
        for (std::size_t cell = 0; cell < row.columns.size(); ++cell) {
            if (const CellKind kind = kindOfCell(row.texts[cell]); kind != CellKind::Blank) {
                texts.emplace_back(row.texts[cell]);
                shape.push_back(isNumber(kind) ? CellKind::Amount : kind);
            }
        }
        if (std::ranges::any_of(shape, isValue))
            ++shapes[shape];
        else if (texts.size() > width)
            names = texts;
        width = std::max(width, texts.size());
        ++rows;
    }
};

bool goesOnWith(const Outline& own, const Outline& other, bool comesLater) {
    const Shape usual = own.usualShape();
    const bool hasNames = !own.names.empty() && own.names.size() + 1 >= usual.size();
    if (hasNames && other.names == own.names)
        return true;
    if (own.rows == 1 && other.rows == 1)
        return own.width > 1 && other.width == own.width;
    const auto like = other.shapes.find(usual);
    if (like == other.shapes.end() || (hasNames && (!comesLater || other.names.size() >= usual.size())))
        return false;
    // Details of an account come in pairs too, but hardly several and all of one kind.
    const bool isAllAlike = like->second + (other.names.empty() ? 0 : 1) == other.rows;
    return usual.size() > 2 || (isAllAlike && (other.rows > 1 || usual.front() == CellKind::Date));
}

bool isHeaderOf(const Outline& own, const Outline& other) {
    const std::size_t width = own.usualShape().size();
    return width > 1 && own.names.size() < width && other.rows == 1 && other.names.size() >= width;
}

} // namespace

std::vector<const FoundTable*> partsWith(const FoundTable& largest,
                                         const std::vector<std::shared_ptr<FoundTable>>& tables,
                                         const std::stop_token& stop) {
    const Outline own(*largest.sheet, stop);
    std::vector<const FoundTable*> parts;
    for (const auto& table : tables) {
        const Outline other(*table->sheet, stop);
        const bool comesLater = table->position > largest.position;
        const bool isStrayPart = (table->isStray || (largest.isStray && table->position + 1 == largest.position)) &&
                                 2 * other.width > own.width;
        if (table.get() == &largest || isStrayPart || goesOnWith(own, other, comesLater) ||
            (!comesLater && isHeaderOf(own, other)))
            parts.push_back(table.get());
    }
    return parts;
}

} // namespace interfile::html
