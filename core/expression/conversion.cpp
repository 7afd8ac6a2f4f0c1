#include "core/expression/conversion.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/expression/checker.h"
#include "core/expression/conversion_stage.h"
#include "core/expression/kernels.h"
#include "core/table/field_names.h"
#include "core/table/table_reader.h"
#include "core/table/type_guess.h"

namespace interfile {
namespace {

using expression::Program;

std::size_t positionOfNewField(const TableInfo& table, const QString& name) {
    const auto refusal = [&](Failure::Kind kind, const QString& text) {
        return Failure(kind, Message{table.place.at(0, name), text});
    };
    if (name.isEmpty())
        throw refusal(Failure::Kind::Request, QObject::tr("A computed field needs a name."));
    if (FieldIndex(table.fields).find(name)) {
        throw refusal(Failure::Kind::Request, QObject::tr("The table already has this field. Convert it, or give the "
                                                          "computed field another name."));
    }
    if (table.fields.size() >= maxFields)
        throw refusal(Failure::Kind::Data, QObject::tr("A table may have at most %1 fields.").arg(grouped(maxFields)));
    return table.fields.size();
}

std::size_t positionOf(const TableInfo& table, const Conversion& conversion) {
    if (conversion.kind == Conversion::Kind::Compute)
        return positionOfNewField(table, conversion.field.trimmed());
    if (const auto position = FieldIndex(table.fields).find(conversion.field))
        return *position;
    throw Failure(Failure::Kind::Request, unknownFieldMessage(conversion.field, table.fields, table.place));
}

/// As STRING and ZONED do: with a point, if any mark, and to a length that the user chose.
bool makesTextOfNumber(const Program& program) {
    const std::vector<std::size_t>& inputs = program.steps.back().inputs;
    return !program.format && !inputs.empty() && program.steps[inputs.front()].type == expression::Type::Number;
}

bool pointIsDecimalMark(const Dialect& dialect, const Program& program) {
    if (program.format)
        return program.format->number.decimalMark != NumberFormat::Mark::Comma;
    return makesTextOfNumber(program) || dialect.pointIsDecimalMark();
}

Field guessedFromValues(const Table& table, std::size_t position, TypeGuess guess, const std::stop_token& stop) {
    TableReader reader(table, {64 * kibibyte, stop});
    Bytes scratch;
    std::size_t seen = 0;
    const auto wantsMore = [&] { return seen < sampleRows || (table.isGuessedFromAllRows && guess.isOpen()); };
    bool hasMore = true;
    for (RowBatch batch; wantsMore() && (hasMore = reader.read(batch));) {
        for (std::size_t row = 0; row < batch.size(); ++row)
            guess.see(batch.cell(row, position, scratch));
        seen += static_cast<std::size_t>(batch.goodAndBadRows());
    }
    Field field;
    guess.settle(field);
    field.sample.isOpen &= hasMore;
    return field;
}

/// Text made from one field, as by trimming it, is read as that field is wherever its own values leave a doubt.
void settleLike(const Field& source, Field& field) {
    if (!field.rivalDates.empty() && source.rivalDates.empty() && field.mayHaveFormat(source.format.date)) {
        field.format.date = source.format.date;
        field.rivalDates.clear();
    }
    const bool isSettledByUser = source.isDeclared && source.format.type == FieldType::Number;
    if (field.format.number.decimalMark == NumberFormat::Mark::Unknown || isSettledByUser) {
        if (source.format.number.decimalMark != NumberFormat::Mark::Unknown)
            field.format.number = source.format.number;
    }
}

void settleFormat(const Program& program, const Field& before, Field& field) {
    const Field* source = program.fieldsRead.size() == 1 ? &program.fieldsRead.begin()->second : nullptr;
    if (program.format) {
        field.format = *program.format;
        field.rivalDates.clear();
    } else if (source && program.steps.size() == 1) {
        field.format = source->format;
        field.rivalDates = source->rivalDates;
    } else if (before.isDeclared && (before.format.type == FieldType::Text || makesTextOfNumber(program))) {
        field.format.type = FieldType::Text;
    } else {
        if (source && !makesTextOfNumber(program))
            settleLike(*source, field);
        field.isDeclared = before.isDeclared && field.format.type == before.format.type;
        return;
    }
    field.isDeclared = before.isDeclared;
}

/// A field of a layout stays where it is, and grows with its values. STRING and ZONED give it their length.
std::optional<Field::Extent> extentAfter(const Program& program, const Field& before, const Field::Sample& sample) {
    if (!before.extent)
        return std::nullopt;
    const bool hasChosenLength = makesTextOfNumber(program) && sample.hasValues;
    return Field::Extent{before.extent->start,
                         hasChosenLength ? sample.length : std::max(before.extent->length, sample.length)};
}

} // namespace

SharedTable withConversion(const SharedTable& table, const Conversion& conversion, const std::stop_token& stop,
                           const FieldAliases& aliases) {
    const TableInfo& info = table->info;
    const std::size_t position = positionOf(info, conversion);
    const Field before = position < info.fields.size() ? info.fields[position] : Field{conversion.field.trimmed()};
    const auto program = expression::compile(conversion.expression, info, ExpressionUse::Value, before.name, aliases);

    auto converted = std::make_shared<Table>(*table);
    converted->info.conversions.push_back(conversion);
    converted->info.fields.resize(std::max(info.fields.size(), position + 1));
    const expression::ConversionStage::Target target{before.name, position, info.conversions.size()};
    converted->stages.emplace_back(
        [program, target] { return std::make_unique<expression::ConversionStage>(program, target); });

    Field field = guessedFromValues(*converted, position, TypeGuess(pointIsDecimalMark(info.dialect, *program)), stop);
    field.name = before.name;
    field.expression = conversion.expression;
    for (const auto& [at, source] : program->fieldsRead)
        field.madeFrom << (source.expression.isEmpty() ? QStringList{source.name} : source.madeFrom);
    field.extent = extentAfter(*program, before, field.sample);
    settleFormat(*program, before, field);
    // A year and a month that are joined into 2025.1 and 2025.10 are two texts, and not one number.
    if (conversion.kind == Conversion::Kind::Compute && field.format.type == FieldType::Number &&
        program->steps.back().kernel == expression::kernels::join)
        field.format.type = FieldType::Text;
    converted->info.fields[position] = std::move(field);
    return converted;
}

} // namespace interfile
