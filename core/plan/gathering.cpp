#include "core/plan/gathering.h"

#include "core/base/failure.h"
#include "core/base/ordered_work.h"
#include "core/base/wording.h"
#include "core/formats/folder.h"
#include "core/formats/open_table.h"
#include "core/formats/server/address.h"
#include "core/job/options.h"
#include "core/table/field_names.h"
#include "core/table/number.h"

#include <QDir>

namespace interfile {
namespace {

QString ownNameOf(const QString& path) {
    if (const auto index = stepIn(path))
        return nameOfResult(*index);
    return path == standardStream ? QObject::tr("standard input")
                                  : tableNameOf(isServerAddress(path) ? path : QDir(path).absolutePath());
}

/// The step's declarations are for whichever file has the field, under whichever name.
ReadOptions sharedOptionsOf(const Step& step) {
    ReadOptions options = step.tables.primary.options;
    for (const FieldDeclaration& declared : step.tables.primary.options.fields) {
        for (const auto& [primary, secondary] : step.structure.map) {
            if (isSameName(primary, declared.name))
                options.fields.insert(options.fields.begin(), declared)->name = secondary;
        }
    }
    for (FieldDeclaration& declaration : options.fields)
        declaration.isOptional = declaration.yieldsToValues = true;
    return options;
}

/// Its rows would be in the result twice, and nobody has asked for that.
void refuseOverlaps(const std::vector<TableSpec>& files, FileSystem& system) {
    std::map<std::pair<std::uint64_t, std::uint64_t>, const TableSpec*> seen;
    for (const TableSpec& file : files) {
        const auto status = isServerAddress(file.path) ? std::nullopt : system.status(file.path);
        if (!status || status->kind != FileStatus::Kind::File)
            continue;
        const auto [first, isNew] = seen.try_emplace({status->device, status->inode}, &file);
        if (!isNew && (file.options.areReused || first->second->options.areReused)) {
            throw wrongCall(QObject::tr("%1 and %2 are one file, whose rows would be appended twice. Leave one out.")
                                .arg(first->second->path, file.path));
        }
    }
}

/// Files of one name are told apart by their folders, and else by a number.
void nameApart(std::vector<TableSpec>& files) {
    QHash<QString, QSet<QString>> pathsByName;
    for (const TableSpec& file : files)
        pathsByName[ownNameOf(file.path)] << file.path;
    QHash<QString, int> uses;
    for (TableSpec& file : files) {
        file.name = ownNameOf(file.path);
        if (pathsByName[file.name].size() > 1 && !isServerAddress(file.path))
            file.name.prepend(QFileInfo(file.path).absoluteDir().dirName() + '/');
        if (const int use = ++uses[file.name]; use > 1 && !stepIn(file.path))
            file.name += QString(" (%1)").arg(use);
    }
}

std::vector<TableSpec> filesOf(const Step& step, TableInfo& noted, const Context& context) {
    const ReadOptions shared = sharedOptionsOf(step);
    std::vector<TableSpec> files;
    for (const QString& path : step.tablePaths()) {
        if (stepIn(path) && std::ranges::count(files, path, &TableSpec::path) > 0)
            throw wrongCall(QObject::tr("%1 is named twice, so its rows would be appended twice.").arg(path));
        if (stepIn(path) || !isFolder(path, *context.files)) {
            files.push_back({path, shared});
            continue;
        }
        const TableSpec folder = verbatimIfSegments({path, shared}, context);
        for (const QString& file : tablesInFolder(folder, noted, context))
            files.emplace_back(file, folder.options).options.areReused = true;
    }
    refuseOverlaps(files, *context.files);
    nameApart(files);
    return files;
}

/// One for each sheet if the file is a workbook and the options ask for all, and otherwise just one.
std::vector<TableSpec> sheetsOf(const Step& step, TableSpec file, const Context& context) {
    std::vector<Conversion> unused;
    takeFileOptions(step, {file.name}, file.options, unused);
    if (file.options.sheet != "*")
        return {file};
    file.options.sheet.clear();
    std::vector<TableSpec> sheets;
    for (const QString& name : stepIn(file.path) ? QStringList() : sheetsWithCells(file, Side::Primary, context)) {
        TableSpec& sheet = sheets.emplace_back(file);
        sheet.name += QString(" [%1]").arg(name);
        sheet.options.sheet = name;
        takeFileOptions(step, {sheet.name}, sheet.options, unused);
    }
    return sheets.empty() ? std::vector{file} : sheets;
}

/// Whether the lines to leave out were counted for this very file or sheet.
bool hasOwnCounts(const Step& step, const QString& name) {
    ReadOptions own;
    std::vector<Conversion> unused;
    takeFileOptions(step, {name}, own, unused);
    const ReadOptions& shared = step.tables.primary.options;
    return (own.footer || own.skip) && (own.footer || !shared.footer) && (own.skip || !shared.skip);
}

/// Most of the time goes to guessing types, which each file does by itself.
std::vector<Outcome<SharedTable>> openAll(const std::vector<TableSpec>& specs, const Context& context,
                                          const std::function<SharedTable(const TableSpec&)>& open) {
    // It holds a few rows at a time, and each may be at the limit.
    constexpr std::size_t memoryForOne = 4 * maxRowBytes;
    const Resources& resources = context.resources;
    OrderedWork<Outcome<SharedTable>> opening(
        std::clamp<std::size_t>(resources.memory / memoryForOne, 1, resources.threadsEach(1)));
    std::vector<Outcome<SharedTable>> outcomes;
    opening.runAll(
        specs.size(), [&](std::size_t index) { return attempt([&] { return open(specs[index]); }); },
        [&](std::size_t /*index*/, Outcome<SharedTable> outcome) {
            throwIfStopped(context.stop);
            outcomes.push_back(std::move(outcome));
        });
    return outcomes;
}

void checkNames(const Step& step, const Table& gathered) {
    for (const FieldDeclaration& declaration : step.tables.primary.options.fields) {
        if (!declaration.isOptional && !FieldIndex(gathered.info.fields).find(declaration.name))
            throw Failure(Failure::Kind::Request, unknownFieldMessage(declaration.name, gathered.info.fields, {}));
    }
    QStringList names;
    for (const SharedTable& part : gathered.parts)
        names << part->info.place.table;
    for (const FileOption& option : step.fileOptions) {
        const auto isMeant = [&](const QString& name) {
            return name == option.file || name.startsWith(option.file + " [");
        };
        if (std::ranges::none_of(names, isMeant))
            throw wrongCall(
                QObject::tr("No table is called %1. They are: %2.").arg(quoted(option.file), names.join(", ")));
    }
}

void takeIn(Table& gathered, const SharedTable& part) {
    TableInfo& info = gathered.info;
    info.size += part->info.size;
    info.pathsOfFiles << part->info.path;
    std::ranges::copy(part->info.questions, std::back_inserter(info.questions));
    std::ranges::copy_if(part->info.fields, std::back_inserter(info.fields),
                         [known = FieldIndex(info.fields)](const Field& field) { return !known.find(field.name); });
    gathered.parts.push_back(part);
}

/// Rows of a table with decimal commas, saved with commas between the cells, may have only values such as 1.250.
/// Beside a file that has decimal commas in that field, the separator therefore settles nothing.
void doubtPointsBesideCommas(std::vector<SharedTable>& parts) {
    using enum NumberFormat::Mark;
    const auto hasMark = [](const Field& field, NumberFormat::Mark mark) {
        return field.format.type == FieldType::Number && !field.sample.isWhole &&
               field.format.number.decimalMark == mark;
    };
    Fields withCommas;
    for (const SharedTable& part : parts)
        std::ranges::copy_if(part->info.fields, std::back_inserter(withCommas),
                             [&](const Field& field) { return hasMark(field, Comma); });
    const FieldIndex index(withCommas);
    const auto isInDoubt = [&](const Field& field) {
        return hasMark(field, Point) && !field.isDeclared && field.sample.decimals == 3 &&
               !field.sample.hasThousandsMarks && index.find(field.name) &&
               readNumber(field.sample.example.toStdString(), {Comma});
    };
    for (SharedTable& part : parts) {
        if (part->info.dialect.hasStoredValues() || std::ranges::none_of(part->info.fields, isInDoubt))
            continue;
        auto doubted = std::make_shared<Table>(*part);
        for (Field& field : doubted->info.fields) {
            if (isInDoubt(field))
                field.format.number.decimalMark = Unknown;
        }
        part = doubted;
    }
}

} // namespace

SharedTable gatherTables(const Step& step, const Context& context,
                         const std::function<SharedTable(const TableSpec&)>& open) {
    const QStringList paths = step.tablePaths();
    const QString name = paths.size() == 1 ? ownNameOf(paths.front()) : QObject::tr("%1 tables").arg(paths.size());
    auto gathered = std::make_shared<Table>(Table{{.place = {Side::Primary, name}, .isFolder = true}});
    std::vector<TableSpec> specs;
    for (const TableSpec& file : filesOf(step, gathered->info, context))
        std::ranges::move(sheetsOf(step, file, context), std::back_inserter(specs));
    // What was chosen for several files, or for those of an earlier run, may not suit each.
    for (TableSpec& spec : specs)
        spec.options.areReused = !step.expected.primary.empty() ||
                                 ((spec.options.areReused || specs.size() > 1) && !hasOwnCounts(step, spec.name));

    std::vector<Message> refusals;
    auto kind = Failure::Kind::Data;
    for (const Outcome<SharedTable>& outcome : openAll(specs, context, open)) {
        if (const auto* failure = std::get_if<Failure>(&outcome)) {
            kind = refusals.empty() ? failure->kind() : kind;
            std::ranges::copy(failure->messages(), std::back_inserter(refusals));
        } else {
            takeIn(*gathered, std::get<SharedTable>(outcome));
        }
    }
    if (!refusals.empty()) {
        std::ranges::copy(gathered->info.questions, std::back_inserter(refusals));
        throw Failure(kind, refusals);
    }
    // A saved job outlives the files that it was made for.
    if (step.expected.primary.empty() && gathered->info.questions.empty())
        checkNames(step, *gathered);
    doubtPointsBesideCommas(gathered->parts);
    gathered->info.dialect = gathered->parts.front()->info.dialect;
    gathered->info.dialect.mayHaveDecimalCommas = std::ranges::any_of(
        gathered->parts, [](const SharedTable& part) { return !part->info.dialect.pointIsDecimalMark(); });
    gathered->info.answers = step.tables.primary.options.answers;
    return gathered;
}

void takeFileOptions(const Step& step, const QStringList& names, ReadOptions& reading,
                     std::vector<Conversion>& conversions) {
    for (const auto& [file, option] : step.fileOptions) {
        if (names.contains(file))
            tableOptions(reading, conversions).take(option);
    }
}

} // namespace interfile
