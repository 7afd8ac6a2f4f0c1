#include "core/expression/bound_conversion.h"

#include "core/base/failure.h"
#include "core/base/wording.h"

namespace interfile::expression {
namespace {

std::size_t positionOfNewField(const TableInfo& table, const FieldIndex& index, const QString& name) {
    const auto refusal = [&](Failure::Kind kind, const QString& text) {
        return Failure(kind, Message{table.place.at(0, name), text});
    };
    if (name.isEmpty())
        throw refusal(Failure::Kind::Request, QObject::tr("An added field needs a name."));
    if (index.find(name)) {
        throw refusal(
            Failure::Kind::Request,
            QObject::tr("The table already has this field. Convert it, or give the added field another name."));
    }
    if (table.fields.size() >= maxFields)
        throw refusal(Failure::Kind::Data, QObject::tr("A table may have at most %1 fields.").arg(grouped(maxFields)));
    return table.fields.size();
}

std::size_t positionOf(const TableInfo& table, const FieldIndex& index, const Conversion& conversion) {
    if (conversion.kind == Conversion::Kind::Compute)
        return positionOfNewField(table, index, conversion.field.trimmed());
    if (const auto position = index.find(conversion.field))
        return *position;
    throw Failure(Failure::Kind::Request, unknownFieldMessage(conversion.field, table.fields, table.place));
}

} // namespace

BoundConversion bindConversion(const Conversion& conversion, const TableInfo& table, const FieldIndex& index,
                               const FieldAliases& aliases) {
    const std::size_t position = positionOf(table, index, conversion);
    const QString name = position < table.fields.size() ? table.fields[position].name : conversion.field.trimmed();
    return {compile(conversion.expression, table, index, ExpressionUse::Value, name, aliases), name, position,
            table.conversions.size()};
}

Message BoundConversion::whyBad(const Evaluator& evaluator, std::size_t row) const {
    const Message why = evaluator.whyBad(row);
    // A fix would convert the field only after this expression has read it.
    return {{.field = why.place.field.isEmpty() ? name : why.place.field}, why.text};
}

std::size_t BoundConversion::bytesAfter(std::size_t bytes, const RowBatch& rows, std::size_t row,
                                        std::string_view value) const {
    const std::size_t quotes = needsQuotes(value) ? 2 + static_cast<std::size_t>(std::ranges::count(value, '"')) : 0;
    bytes += value.size() + quotes;
    return position < rows.fieldCount() ? bytes - rows.stored(row, position).size() : bytes + 1;
}

Message BoundConversion::rowTooLong() const {
    return {{.field = name}, QObject::tr("The row would be longer than %1.").arg(sizeInWords(maxRowBytes))};
}

} // namespace interfile::expression
