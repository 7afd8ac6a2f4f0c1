#include "core/run/file_records.h"

#include "core/formats/open_table.h"

#include <QFileInfo>

namespace interfile {
namespace {

/// A workbook whose sheets are appended has the rows of them all.
std::optional<std::int64_t> rowsOfFile(const QString& path, Side side, const Summary& summary) {
    if (!summary.step.gathers()) {
        const auto& byName = summary.tables[side]->readByFile;
        const auto found = byName.find(QFileInfo(path).fileName());
        return found != byName.end() ? std::optional(found->second) : std::nullopt;
    }
    std::int64_t rows = 0;
    for (const FileAccount& file : summary.files)
        rows += file.path == path ? file.read : 0;
    return rows;
}

void addInputs(std::vector<FileRecord>& records, const Summary& summary, FileSystem& files) {
    const bool gathers = summary.step.gathers();
    QStringList layouts;
    for (const auto& [side, spec] : summary.step.sources()) {
        QStringList paths = isServerAddress(spec.path) ? QStringList{spec.path} : inputPathsOf(spec, files);
        paths.removeAll(spec.options.layout);
        for (const QString& path : paths) {
            records.push_back(
                {gathers ? QObject::tr("Table") : summary.step.titleOf(side), path, true,
                 paths.size() == 1 && !gathers ? summary.tables[side]->read : rowsOfFile(path, side, summary)});
        }
        if (!spec.options.layout.isEmpty() && !(gathers && layouts.contains(spec.options.layout)))
            records.push_back({QObject::tr("Layout"), layouts.emplace_back(spec.options.layout), true});
    }
    for (const QString& path : summary.step.decisionPaths)
        records.push_back({QObject::tr("Decisions"), path, true});
}

void addOutputs(std::vector<FileRecord>& records, const Summary& summary, std::size_t index, const Outputs& outputs) {
    const auto add = [&](Outputs::Slot slot, const QString& name, std::int64_t rows) {
        if (outputs.writes(slot))
            records.push_back({name, outputs.pathOf(slot), false, rows});
    };
    add({Outputs::Role::Result, index}, QObject::tr("Result"), summary.rowsWritten);
    for (const auto& [list, listed] : summary.lists)
        add({Outputs::Role::List, index, list}, kindOf(list, summary.step).title, listed.rows);
}

} // namespace

std::vector<FileRecord> recordFiles(const JobSummary& summary, const Outputs& outputs, HashingFileSystem* hashes,
                                    const Context& context) {
    std::vector<FileRecord> records;
    for (std::size_t index = 0; index < summary.steps.size(); ++index) {
        const std::size_t first = records.size();
        addInputs(records, summary.steps[index], *context.files);
        addOutputs(records, summary.steps[index], index, outputs);
        for (std::size_t record = first; summary.steps.size() > 1 && record < records.size(); ++record)
            records[record].role = QObject::tr("Step %1: %2").arg(index + 1).arg(records[record].role);
    }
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
