#include "core/formats/folder.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/file_kind.h"
#include "core/formats/format_list.h"
#include "core/formats/manifest.h"
#include "core/io/paths.h"
#include "core/table/field_names.h"
#include "core/table/wrapped_file.h"

#include <QDir>
#include <QRegularExpression>

#include <mutex>

namespace interfile {
namespace {

using Positions = std::vector<std::size_t>;

/// Where `file` has each of the fields of `first`. Throws unless it has just those.
Positions positionsIn(const TableInfo& file, const TableInfo& first) {
    const auto refuse = [&](const QString& difference, const Field& field) {
        return Failure(Failure::Kind::Data,
                       {file.place, difference.arg(quoted(field.name), first.place.table) +
                                        QObject::tr(" The files of a folder must have the same fields, unless they "
                                                    "are appended.")});
    };
    const FieldIndex inFile(file.fields);
    const FieldIndex inFirst(first.fields);
    Positions positions;
    for (const Field& field : first.fields) {
        const auto position = inFile.find(field.name);
        if (!position)
            throw refuse(QObject::tr("The file lacks the field %1 of %2."), field);
        positions.push_back(*position);
    }
    for (const Field& field : file.fields) {
        if (!inFirst.find(field.name))
            throw refuse(QObject::tr("The file has a field %1, which %2 lacks."), field);
    }
    return positions;
}

std::unique_ptr<const TableFile> withFieldsOf(const TableInfo& first, std::unique_ptr<const TableFile> file) {
    Positions positions = positionsIn(file->info(), first);
    if (std::ranges::is_sorted(positions))
        return file;
    return withStage(std::move(file), [positions] { return reorderingStage(positions); });
}

/// A file that a manifest describes, and that is opened only if it is read.
class UnopenedFile final : public TableFile {
public:
    UnopenedFile(InputFile input, TableInfo folder, FileOpener openFile)
        : input_(std::move(input)), info_(std::move(folder)), openFile_(std::move(openFile)) {
        info_.place = input_.place();
        info_.size = input_.size();
    }

    const TableInfo& info() const override { return info_; }
    std::vector<FieldDeclaration> declarations() const override { return opened().declarations(); }
    std::int64_t skippedLines() const override { return opened().skippedLines(); }
    std::int64_t leadingEmptyLines() const override { return opened().leadingEmptyLines(); }
    void verifyUnchanged() const override { input_.verifyUnchanged(); }
    std::unique_ptr<Source<RowBatch>> rows(const ReadRequest& request) const override { return opened().rows(request); }

private:
    const TableFile& opened() const {
        const std::scoped_lock lock(mutex_);
        if (!file_) {
            verifyUnchanged();
            auto file = openFile_(input_.path());
            if (!file->info().questions.empty())
                throw Failure(Failure::Kind::Data, file->info().questions);
            file_ = withFieldsOf(info_, std::move(file));
        }
        return *file_;
    }

    InputFile input_;
    TableInfo info_;
    FileOpener openFile_;
    mutable std::mutex mutex_;
    mutable std::unique_ptr<const TableFile> file_;
};

struct FolderListing {
    /// Paths, in the order of their names.
    QStringList tables;
    /// Names of the subfolders, and of the files whose endings are not those of tables. Hidden files, manifests,
    /// indexes and the files that Windows and Office leave behind are in neither list.
    QStringList passedOver;
};

bool isLitter(const QString& name) {
    static const QRegularExpression litter(R"(^(\.|~\$|thumbs\.db$|desktop\.ini$))",
                                           QRegularExpression::CaseInsensitiveOption);
    return litter.match(name).hasMatch();
}

bool hasEndingAmong(QStringList FileFormat::*endings, const QString& fileName) {
    const QString name = fileName.endsWith(".gz", Qt::CaseInsensitive) ? fileName.chopped(3) : fileName;
    const QString ending = name.mid(name.lastIndexOf('.'));
    return std::ranges::any_of(fileFormats(), [&](const FileFormat& format) {
        return !format.needsLayout && (format.*endings).contains(ending, Qt::CaseInsensitive);
    });
}

FolderListing listFolder(const TableSpec& spec, FileSystem& files) {
    const QString& layout = spec.options.layout;
    const auto layoutFile = layout.isEmpty() ? std::nullopt : files.status(layout);
    QStringList names = files.list(spec.path);
    names.sort();
    FolderListing listing;
    for (const QString& name : names) {
        const QString shown = shownPath(name);
        if (name == manifestName || name.endsWith(indexEnding) || isLitter(shown))
            continue;
        const QString path = pathIn(spec.path, name);
        const auto status = name.isValidUtf16() ? files.status(path) : std::nullopt;
        if (status && layoutFile && status->isSameFileAs(*layoutFile))
            continue;
        const auto isLooselyNamedTable = [&] {
            return hasEndingAmong(&FileFormat::looseEndings, shown) &&
                   (!status || holdsTable({path, Side::Primary, {.files = &files}}));
        };
        // One that cannot be found, such as a broken link, is a table too, and fails when it is opened.
        const bool isFile = !status || status->kind == FileStatus::Kind::File;
        // Files of fixed width have no usual ending.
        if (isFile && (!layout.isEmpty() || isNamedAsTable(shown) || isLooselyNamedTable()))
            listing.tables << requireUtf8Path(path);
        else
            listing.passedOver << shown;
    }
    return listing;
}

Place placeOf(const TableSpec& spec, Side side) {
    return {side, QDir(QDir::cleanPath(fileInfoOf(spec.path).absoluteFilePath())).dirName()};
}

void notePassedOver(const QStringList& names, const Place& folder, std::vector<Message>& notes) {
    if (names.isEmpty())
        return;
    notes.push_back({folder, counted(names.size(), QObject::tr("%1 entry is not a table, and was not read: "),
                                     QObject::tr("%1 entries are not tables, and were not read: ")) +
                                 quoted(names.join(", "))});
}

FolderListing listTables(const TableSpec& spec, Side side, const Context& context) {
    const Place place = placeOf(spec, side);
    FolderListing listing = listFolder(spec, *context.files);
    if (listing.tables.isEmpty()) {
        throw Failure(Failure::Kind::Data,
                      {place, QObject::tr("The folder has no tables: no file in it ends in .csv, .tsv, .txt, .dat, "
                                          ".csv.gz, .xlsx, .xls or .ods, or is a web page with a table.")});
    }
    return listing;
}

} // namespace

bool isFolder(const QString& path, FileSystem& files) {
    const auto status = isServerAddress(path) ? std::nullopt : files.status(path);
    return status && status->kind == FileStatus::Kind::Folder;
}

bool isNamedAsTable(const QString& fileName) {
    return !isLitter(fileName) && hasEndingAmong(&FileFormat::endings, fileName);
}

QStringList tablePathsOf(const TableSpec& spec, FileSystem& files) {
    return isFolder(spec.path, files) ? listFolder(spec, files).tables : QStringList{spec.path};
}

QStringList tablesInFolder(const TableSpec& spec, TableInfo& noted, const Context& context) {
    const FolderListing listing = listTables(spec, Side::Primary, context);
    notePassedOver(listing.passedOver, placeOf(spec, Side::Primary), noted.notes);
    return listing.tables;
}

TableSpec verbatimIfSegments(TableSpec spec, const Context& context) {
    if (isServerAddress(spec.path) || !context.files->status(manifestPathOf(spec.path)))
        return spec;
    const auto found = readManifest(spec, listFolder(spec, *context.files).tables, context);
    const auto* manifest = std::get_if<Manifest>(&found);
    spec.options.isVerbatim |= manifest != nullptr && manifest->isVerbatim &&
                               std::ranges::all_of(manifest->segments, [&](const Segment& segment) {
                                   return segment.fingerprint.fits(pathIn(spec.path, segment.file), context);
                               });
    return spec;
}

Table openFolder(const TableSpec& spec, Side side, const FileOpener& openFile, const Context& context) {
    const FolderListing listing = listTables(spec, side, context);
    Table table;
    for (const QString& path : listing.tables) {
        throwIfStopped(context.stop);
        std::unique_ptr<const TableFile> file = openFile(path);
        if (table.files.empty()) {
            table.info = file->info();
        } else {
            table.info.size += file->info().size;
            std::ranges::copy(file->info().notes, std::back_inserter(table.info.notes));
            std::ranges::copy(file->info().questions, std::back_inserter(table.info.questions));
            // Until its header is settled, a file's fields say nothing.
            if (!table.info.questions.empty())
                continue;
            file = withFieldsOf(table.info, std::move(file));
        }
        table.files.push_back(std::move(file));
    }
    table.info.place = placeOf(spec, side);
    table.info.isFolder = true;
    notePassedOver(listing.passedOver, table.info.place, table.info.notes);
    return table;
}

std::optional<Table> openByManifest(const TableSpec& spec, Side side, const FileOpener& openFile,
                                    const Context& context) {
    const FolderListing listing = listFolder(spec, *context.files);
    const auto found = readManifest(spec, listing.tables, context);
    const auto* manifest = std::get_if<Manifest>(&found);
    if (!manifest || !manifest->opened)
        return std::nullopt;

    Table table{.info = *manifest->opened};
    table.info.isFolder = true;
    table.info.place = placeOf(spec, side);
    for (const Segment& segment : manifest->segments) {
        InputFile input(pathIn(spec.path, segment.file), side, context);
        // The fingerprints of segments that are read verbatim have just been checked.
        if (!spec.options.isVerbatim && !segment.fingerprint.hasStampOf(input.path(), *context.files))
            return std::nullopt;
        table.info.size += input.size();
        table.files.push_back(std::make_shared<UnopenedFile>(std::move(input), *manifest->opened, openFile));
    }
    notePassedOver(listing.passedOver, table.info.place, table.info.notes);
    return table;
}

} // namespace interfile
