#include "core/formats/table_types.h"

#include "core/base/failure.h"
#include "core/base/limits.h"
#include "core/formats/folder_formats.h"
#include "core/table/field_names.h"
#include "core/table/type_guess.h"

#include <numeric>

namespace interfile {
namespace {

/// `fields` with the types that the file's first rows show, and its later rows for as long as one that is `wanted` is
/// open.
Fields guessedFrom(const TableFile& file, const Fields& fields, const std::vector<bool>& wanted,
                   const std::stop_token& stop) {
    const Dialect& dialect = file.info().dialect;
    std::vector<TypeGuess> guesses(fields.size(), TypeGuess(dialect.pointIsDecimalMark(), dialect.hasStoredValues()));
    std::vector<std::size_t> watched(fields.size());
    std::iota(watched.begin(), watched.end(), 0);
    const auto rows = file.rows({64 * kibibyte, stop});
    Bytes scratch;
    bool hasMore = true;
    RowBatch batch;
    for (std::int64_t seen = 0; !watched.empty() && (hasMore = rows->read(batch));) {
        throwIfStopped(stop);
        for (const std::size_t field : watched) {
            for (std::size_t row = 0; row < batch.size(); ++row)
                guesses[field].see(batch.cell(row, field, scratch));
        }
        seen += batch.goodAndBadRows();
        if (std::cmp_greater(seen, sampleRows))
            std::erase_if(watched, [&](std::size_t field) { return !wanted[field] || !guesses[field].isOpen(); });
    }

    Fields guessed;
    for (std::size_t position = 0; position < fields.size(); ++position) {
        Field& field = guessed.emplace_back(Field{fields[position].name, fields[position].extent});
        guesses[position].settle(field);
        field.sample.isOpen &= hasMore || !std::ranges::binary_search(watched, position);
    }
    return guessed;
}

void applyDeclaration(const FieldDeclaration& declaration, Field& field) {
    field.isDeclared = true;
    field.format.type = declaration.format.type;
    field.sample.isOpen &= declaration.format.type != FieldType::Text &&
                           (!declaration.givesFormat || declaration.format.type == FieldType::Number);
    if (declaration.givesFormat && declaration.format.type == FieldType::Number)
        field.format.number = declaration.format.number;
    if (declaration.givesFormat && declaration.format.type == FieldType::Date) {
        field.format.date = declaration.format.date;
        field.rivalDates.clear();
    }
}

/// Whether the field's values leave no doubt that they are in another format. A comma between the cells speaks for the
/// point only against files that have another separator.
bool contradicts(const Field& field, const FieldDeclaration& declaration, bool separatorsDiffer) {
    const FieldType type = field.format.type;
    if (!declaration.givesFormat || type == FieldType::Text || !field.openChoices(type).isEmpty() ||
        (type == FieldType::Number && field.sample.isWhole))
        return false;
    if (type != declaration.format.type)
        return true;
    if (type == FieldType::Date)
        return !field.format.date.readsLike(declaration.format.date);
    return field.format.number != declaration.format.number &&
           (separatorsDiffer || !readNumber(field.sample.example.toStdString(), declaration.format.number));
}

/// A format that is declared to settle one file of a folder leaves alone those that clearly have another.
void declareInFiles(std::span<Fields> files, const std::vector<FieldDeclaration>& declarations, const Table& table) {
    const auto hasCommas = [](const auto& file) { return file->info().dialect.pointIsDecimalMark(); };
    const bool separatorsDiffer = !std::ranges::all_of(table.files, hasCommas);
    const FieldIndex index(files.front());
    for (const FieldDeclaration& declaration : declarations) {
        const auto position = index.find(declaration.name);
        if (!position && !declaration.isOptional)
            throw Failure(Failure::Kind::Request,
                          unknownFieldMessage(declaration.name, files.front(), table.info.place));
        if (!position)
            continue;
        const bool fitsSome = declaration.yieldsToValues || std::ranges::any_of(files, [&](const Fields& fields) {
                                  return fields[*position].sample.hasValues &&
                                         !contradicts(fields[*position], declaration, separatorsDiffer);
                              });
        for (Fields& fields : files) {
            if (!fitsSome || !contradicts(fields[*position], declaration, separatorsDiffer))
                applyDeclaration(declaration, fields[*position]);
        }
    }
}

/// A server knows how long its values may be.
void widenAsDescribed(Fields& fields, const Fields& described) {
    for (std::size_t position = 0; position < fields.size(); ++position) {
        Field::Sample& sample = fields[position].sample;
        sample.length = std::max(sample.length, described[position].sample.length);
        sample.decimals = std::max(sample.decimals, described[position].sample.decimals);
    }
}

void retype(Table& table, const std::vector<bool>& wanted, const std::stop_token& stop) {
    std::vector<Fields> files;
    files.reserve(table.files.size());
    for (const auto& file : table.files)
        files.push_back(guessedFrom(*file, table.info.fields, wanted, stop));
    declareInFiles(files, table.files.front()->declarations(), table);
    // Until a question about the header is answered, the names that the user declares may not be there.
    if (table.info.questions.empty())
        declareInFiles(files, table.declarations, table);
    table.info.fields = fieldsOfFolder(files);
    if (files.size() > 1)
        table.fieldsOfFiles = std::move(files);
    else
        widenAsDescribed(table.info.fields, table.files.front()->info().fields);
}

} // namespace

void guessTypes(Table& table, const std::stop_token& stop) {
    retype(table, std::vector(table.info.fields.size(), false), stop);
}

void applyDeclarations(Table& table) {
    declareInFiles({&table.info.fields, 1}, table.declarations, table);
}

SharedTable withSettledTypes(const SharedTable& table, const std::stop_token& stop, const FieldTest& matter) {
    if (!table->parts.empty()) {
        auto gathered = std::make_shared<Table>(*table);
        for (SharedTable& part : gathered->parts)
            part = withSettledTypes(part, stop, matter);
        return gathered->parts == table->parts ? table : gathered;
    }
    std::vector<bool> wanted;
    for (const Field& field : table->info.fields)
        wanted.push_back(field.sample.isOpen && (!matter || matter(field)));
    if (std::ranges::count(wanted, true) == 0 || !table->info.questions.empty())
        return table;
    auto settled = std::make_shared<Table>(*table);
    retype(*settled, wanted, stop);
    return settled;
}

} // namespace interfile
