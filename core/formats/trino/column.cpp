#include "core/formats/trino/column.h"

#include "core/base/failure.h"
#include "core/table/field_names.h"

#include <QRegularExpression>

namespace interfile::trino {
namespace {

/// A type's name without its sizes, and those, also of the types within it.
struct Capacity {
    QString shape;
    std::vector<int> sizes;
};

Capacity capacityOf(const QString& name) {
    static const QRegularExpression part(R"(\w+(?:\((\d+)(?:, *\d+)?\))?|\S)");
    Capacity capacity;
    for (const QRegularExpressionMatch& match : part.globalMatch(name)) {
        const Type type = Type::named(match.captured());
        if (type.kind == Type::Kind::Number) {
            capacity.shape += "number ";
            capacity.sizes.insert(capacity.sizes.end(), {type.length - type.scale, type.scale});
        } else {
            capacity.shape += match.captured().section('(', 0, 0).toLower() + ' ';
            capacity.sizes.push_back(match.hasCaptured(1) ? match.captured(1).toInt()
                                                          : std::numeric_limits<int>::max());
        }
    }
    return capacity;
}

} // namespace

Type Type::named(const QString& name) {
    static const QRegularExpression form(R"(\A(\w+)(?:\((\d+)(?:, *(\d+))?\))?\z)");
    static const QHash<QString, int> wholeDigits{{"tinyint", 3}, {"smallint", 5}, {"integer", 10}, {"bigint", 19}};
    static const QHash<QString, Kind> kinds{
        {"varchar", Kind::Text}, {"decimal", Kind::Number}, {"date", Kind::Date},
        {"real", Kind::Inexact}, {"double", Kind::Inexact}, {"timestamp", Kind::Timestamp},
        {"char", Kind::Plain},   {"boolean", Kind::Plain},  {"uuid", Kind::Plain}};
    constexpr int nanosecondDigits = 9;
    if (wholeDigits.contains(name))
        return {Kind::Number, name, wholeDigits[name]};
    const auto parts = form.match(name);
    const Kind kind = kinds.value(parts.captured(1), Kind::Other);
    const int length = parts.captured(2).toInt();
    if (kind == Kind::Timestamp)
        return {length > nanosecondDigits ? Kind::Other : kind, name};
    return {kind, name, kind == Kind::Other ? 0 : length, parts.captured(3).toInt()};
}

Type Type::decimal(int digits, int scale) {
    return {Kind::Number, QString("decimal(%1,%2)").arg(digits).arg(scale), digits, scale};
}

bool Type::holds(const Type& other) const {
    if (kind == Kind::Text && other.isPadded())
        return length == 0 || length >= other.length;
    const Capacity own = capacityOf(name);
    const Capacity needed = capacityOf(other.name);
    return own.shape == needed.shape && std::ranges::equal(own.sizes, needed.sizes, std::greater_equal());
}

std::vector<std::size_t> orderingColumns(std::span<const Column> columns, const QStringList& fields,
                                         const Place& table) {
    QStringList names;
    std::ranges::transform(columns, std::back_inserter(names), &Column::name);
    Fields known;
    for (const QString& name : uniqueNames(names))
        known.push_back({.name = name});
    const FieldIndex index(known);
    std::vector<std::size_t> positions;
    for (const QString& field : fields) {
        const auto position = index.find(field);
        if (!position)
            throw Failure(Failure::Kind::Request, unknownFieldMessage(field, known, table));
        positions.push_back(*position);
    }
    for (std::size_t position = 0; !fields.isEmpty() && position < columns.size(); ++position) {
        if (columns[position].type.kind != Type::Kind::Other && std::ranges::count(positions, position) == 0)
            positions.push_back(position);
    }
    return positions;
}

} // namespace interfile::trino
