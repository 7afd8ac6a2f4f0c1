#include "core/formats/open_table.h"

#include "core/base/failure.h"
#include "core/formats/csv/delimited_file.h"
#include "core/formats/file_kind.h"
#include "core/formats/fixed/fixed_width_file.h"
#include "core/formats/folder.h"
#include "core/formats/manifest.h"
#include "core/formats/server/server_table.h"
#include "core/formats/xlsx/workbook_file.h"
#include "core/table/field_names.h"
#include "core/table/odd_rows.h"
#include "core/table/table_reader.h"
#include "core/table/type_guess.h"

namespace interfile {
namespace {

FileOpener fileOpenerFor(const ReadOptions& options, Side side, const Context& context) {
    std::optional<fixed::Layout> layout;
    if (!options.layout.isEmpty())
        layout = fixed::readLayout(InputFile(options.layout, side, context), context.stop);
    return [=](const QString& path) {
        const InputFile file(path, side, context);
        if (kindOf(file) == FileKind::Zip)
            return xlsx::openWorkbookFile(file, options, context.stop);
        return layout ? fixed::openFixedWidthFile(file, *layout, options, context.stop)
                      : csv::openDelimitedFile(file, options, context.stop);
    };
}

void guessTypes(Table& table, const std::stop_token& stop) {
    Fields& fields = table.info.fields;
    const Dialect& dialect = table.info.dialect;
    std::vector<TypeGuess> guesses(fields.size(), TypeGuess(dialect.pointIsDecimalMark()));
    TableReader reader(table, {64 * kibibyte, stop});
    Bytes scratch;
    std::size_t seen = 0;
    for (RowBatch batch; seen < sampleRows && reader.read(batch);) {
        if (const auto note = seen == 0 && dialect.hasHeader ? unitsNote(batch) : std::nullopt)
            table.info.notes.push_back(*note);
        for (std::size_t row = 0; row < batch.size() && seen < sampleRows; ++row, ++seen) {
            for (std::size_t field = 0; field < fields.size(); ++field)
                guesses[field].see(batch.cell(row, field, scratch));
        }
    }
    for (std::size_t field = 0; field < fields.size(); ++field)
        guesses[field].settle(fields[field]);
}

void applyDeclaration(const FieldDeclaration& declaration, Field& field) {
    field.isDeclared = true;
    field.format.type = declaration.format.type;
    if (declaration.givesFormat && declaration.format.type == FieldType::Number)
        field.format.number = declaration.format.number;
    if (declaration.givesFormat && declaration.format.type == FieldType::Date) {
        field.format.date = declaration.format.date;
        field.rivalDate.reset();
    }
}

void applyDeclarations(const std::vector<FieldDeclaration>& declarations, TableInfo& table) {
    const FieldIndex index(table.fields);
    for (const FieldDeclaration& declaration : declarations) {
        if (const auto position = index.find(declaration.name))
            applyDeclaration(declaration, table.fields[*position]);
        else if (!declaration.isOptional)
            throw Failure(Failure::Kind::Request, unknownFieldMessage(declaration.name, table.fields, table.place));
    }
}

/// With the types that the files declare or that their first rows show.
Table openAndGuess(const TableSpec& spec, Side side, const Context& context) {
    const FileOpener openFile = fileOpenerFor(spec.options, side, context);
    Table table;
    if (isFolder(spec.path, *context.files)) {
        table = openFolder(spec, side, openFile, context);
    } else {
        table.files.push_back(openFile(spec.path));
        table.info = table.files.front()->info();
    }
    table.footer = spec.options.footer.value_or(0);
    guessTypes(table, context.stop);
    applyDeclarations(table.files.front()->declarations(), table.info);
    return table;
}

Table openOnServer(const TableSpec& spec, Side side, const Context& context) {
    ServerAddress address = parseAddress(spec.path);
    address.orderBy = spec.options.orderBy;
    const std::shared_ptr file = openServerTable(address, side, context);
    Table table{.info = file->info(), .files = {file}, .footer = spec.options.footer.value_or(0)};
    guessTypes(table, context.stop);
    applyDeclarations(file->declarations(), table.info);
    for (std::size_t position = 0; position < table.info.fields.size(); ++position) {
        const Field::Sample& declared = file->info().fields[position].sample;
        Field::Sample& sample = table.info.fields[position].sample;
        sample.length = std::max(sample.length, declared.length);
        sample.decimals = std::max(sample.decimals, declared.decimals);
    }
    return table;
}

std::optional<Table> openLazily(const TableSpec& spec, Side side, const Context& context) {
    if (!context.files->status(manifestPathOf(spec.path)))
        return std::nullopt;
    // The files are opened later, when the work that opened the table may long have been stopped.
    const Context lasting{.files = context.files, .resources = context.resources};
    return openByManifest(spec, side, fileOpenerFor(spec.options, side, lasting), context);
}

} // namespace

SharedTable openTable(const TableSpec& spec, Side side, const Context& context) {
    std::optional<Table> known =
        isServerAddress(spec.path) ? openOnServer(spec, side, context) : openLazily(spec, side, context);
    auto table = std::make_shared<Table>(known ? std::move(*known) : openAndGuess(spec, side, context));
    table->info.path = spec.path;
    table->info.answers = spec.options.answers;
    applyDeclarations(spec.options.fields, table->info);
    return table;
}

QStringList inputPathsOf(const TableSpec& spec, FileSystem& files) {
    if (isServerAddress(spec.path))
        return filesBehind({spec.path});
    QStringList paths = tablePathsOf(spec, files);
    if (!spec.options.layout.isEmpty())
        paths << spec.options.layout;
    return paths;
}

} // namespace interfile
