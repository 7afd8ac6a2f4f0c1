#include "core/run/file_records.h"

#include "core/formats/open_table.h"

#include <QFileInfo>

namespace interfile {
namespace {

std::optional<std::int64_t> rowsOfFile(const QString& path, const RowCounts& counts) {
    const auto found = counts.readByFile.find(QFileInfo(path).fileName());
    return found != counts.readByFile.end() ? std::optional(found->second) : std::nullopt;
}

void addInputs(std::vector<FileRecord>& records, const Job& job, Side side, const RowCounts& counts,
               FileSystem& files) {
    const TableSpec& spec = job.tables[side];
    QStringList paths = isServerAddress(spec.path) ? QStringList{spec.path} : inputPathsOf(spec, files);
    paths.removeAll(spec.options.layout);
    for (const QString& path : paths) {
        records.push_back({side == Side::Primary ? QObject::tr("Primary") : QObject::tr("Secondary"), path, true,
                           paths.size() == 1 ? std::optional(counts.read) : rowsOfFile(path, counts)});
    }
    if (!spec.options.layout.isEmpty())
        records.push_back({QObject::tr("Layout"), spec.options.layout, true});
}

void addOutputs(std::vector<FileRecord>& records, const Summary& summary, const Outputs& outputs) {
    const auto add = [&](Outputs::Role role, const QString& name, std::optional<std::int64_t> rows) {
        if (outputs.writes(role))
            records.push_back({name, outputs.pathOf(role), false, rows});
    };
    const RowCounts primary = *summary.tables.primary;
    const RowCounts secondary = summary.tables.secondary.value_or(RowCounts());
    add(Outputs::Role::Result, QObject::tr("Result"), summary.rowsWritten);
    add(Outputs::Role::Changes, QObject::tr("Changes"), summary.update.value_or(UpdateCounts()).listedChanges);
    add(Outputs::Role::UnmatchedPrimary, QObject::tr("Unmatched primary rows"), primary.unmatched);
    add(Outputs::Role::UnmatchedSecondary, QObject::tr("Unmatched secondary rows"), secondary.unmatched);
    add(Outputs::Role::Rejects, QObject::tr("Bad rows"), primary.rejected + secondary.rejected);
}

} // namespace

std::vector<FileRecord> recordFiles(const Job& job, const Summary& summary, const Outputs& outputs,
                                    HashingFileSystem* hashes, const Context& context) {
    std::vector<FileRecord> records;
    for (const Side side : job.sides())
        addInputs(records, job, side, *summary.tables[side], *context.files);
    addOutputs(records, summary, outputs);
    for (FileRecord& record : hashes != nullptr ? std::span(records) : std::span<FileRecord>()) {
        if (isServerAddress(record.path))
            continue;
        const auto digest =
            record.isInput ? hashes->inputDigest(record.path, context.stop) : hashes->outputDigest(record.path);
        record.size = digest.size;
        record.sha256 = digest.sha256;
    }
    return records;
}

} // namespace interfile
