#include "core/formats/open_table.h"

#include "core/formats/file_kind.h"
#include "core/formats/folder.h"
#include "core/formats/grid/sifted_file.h"
#include "core/formats/layouts.h"
#include "core/formats/manifest.h"
#include "core/formats/server/server_table.h"
#include "core/formats/sheet/open_workbooks.h"
#include "core/formats/sheet/workbook_file.h"
#include "core/formats/table_types.h"

namespace interfile {
namespace {

FileOpener fileOpenerFor(const TableSpec& spec, Side side, const Context& context) {
    const bool isOneOfMany = isFolder(spec.path, *context.files);
    FileFormat::Opening opening{.options = spec.options, .context = context};
    ReadOptions& options = opening.options;
    options.areReused |= isOneOfMany;
    if (!options.layout.isEmpty())
        opening.layout = fixed::readLayout(InputFile(options.layout, side, context), context.stop);
    const Sifting sifting{.seeksLines = !options.isVerbatim,
                          .footer = options.footer,
                          .isOneOfMany = isOneOfMany,
                          .isFooterReused = options.areReused,
                          .answers = options.answers,
                          .declarations = options.fields};
    const QString name = isOneOfMany ? QString() : spec.name;
    return [=](const QString& path) {
        const InputFile input(path, side, context, name);
        auto file = formatOf(input, !opening.layout.empty()).open(input, opening);
        Sifting own = sifting;
        const std::vector<FieldDeclaration> declared = file->declarations();
        own.declarations.insert(own.declarations.begin(), declared.begin(), declared.end());
        return sifted(std::move(file), std::move(own));
    };
}

Table tableOf(const std::shared_ptr<const TableFile>& file) {
    return {.info = file->info(), .files = {file}};
}

/// Without its types.
Table openFiles(const TableSpec& spec, Side side, Context context) {
    if (isServerAddress(spec.path)) {
        ServerAddress address = parseAddress(spec.path);
        address.orderBy = spec.options.orderBy;
        const Place place{side, spec.name.isEmpty() ? address.name() : spec.name};
        return tableOf(sifted(openServerTable(serverFor(address), address, place, context),
                              {.seeksLines = false, .footer = spec.options.footer}));
    }
    const auto workbooks = shareWorkbooks(context);
    const FileOpener openFile = fileOpenerFor(spec, side, context);
    return isFolder(spec.path, *context.files) ? openFolder(spec, side, openFile, context)
                                               : tableOf(openFile(spec.path));
}

std::optional<Table> openLazily(const TableSpec& spec, Side side, const Context& context) {
    if (isServerAddress(spec.path) || !context.files->status(manifestPathOf(spec.path)))
        return std::nullopt;
    // The files are opened later, when the work that opened the table may long have been stopped.
    const Context lasting{.files = context.files, .resources = context.resources};
    return openByManifest(spec, side, fileOpenerFor(spec, side, lasting), context);
}

} // namespace

SharedTable openTable(const TableSpec& asked, Side side, const Context& context) {
    const TableSpec spec = verbatimIfSegments(asked, context);
    std::optional<Table> known = openLazily(spec, side, context);
    auto table = std::make_shared<Table>(known ? std::move(*known) : openFiles(spec, side, context));
    table->info.path = spec.path;
    table->info.answers = spec.options.answers;
    table->info.footer = spec.options.footer;
    table->declarations = spec.options.fields;
    if (known)
        applyDeclarations(*table);
    else
        guessTypes(*table, context.stop);
    return table;
}

QStringList sheetsWithCells(const TableSpec& spec, Side side, const Context& context) {
    const auto status = isServerAddress(spec.path) ? std::nullopt : context.files->status(spec.path);
    if (!status || status->kind != FileStatus::Kind::File)
        return {};
    const InputFile file(spec.path, side, context, spec.name);
    const FileFormat& format = formatOf(file);
    return format.isText() ? QStringList()
                           : sheetsWithCells(format.workbookIn(file, spec.options.encoding, context), context.stop);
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
