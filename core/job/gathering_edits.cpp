#include "core/job/gathering_edits.h"

#include "core/job/edits.h"
#include "core/job/options.h"
#include "core/job/step_insertion.h"

#include <QFileInfo>

namespace interfile {

void gatherBeforehand(Job& job, std::size_t index, Side side, const AnyOperation& operation, const QStringList& paths) {
    Step gathering{operation};
    addTables(gathering, paths);
    insertStepBefore(job, index, side, gathering);
}

void gatherWithTable(Job& job, std::size_t index, Side side, const AnyOperation& operation, const QString& path) {
    const TableSpec table = job.steps.at(index).tables[side];
    gatherBeforehand(job, index, side, operation, {table.path, path});
    // Both have the same fields, but need not be saved alike.
    Step& gathering = job.steps[index];
    gathering.tables.primary.options.fields = table.options.fields;
    setReadingOfFile(gathering, QFileInfo(table.path).fileName(), table.options);
}

ReadOptions readingOfFile(const Step& step, const QString& file) {
    ReadOptions reading = step.tables.primary.options;
    std::vector<Conversion> conversions;
    for (const FileOption& own : step.fileOptions) {
        if (own.file == file)
            tableOptions(reading, conversions).take(own.option);
    }
    return reading;
}

void setReadingOfFile(Step& step, const QString& file, ReadOptions reading) {
    std::erase_if(step.fileOptions, [&](const FileOption& own) {
        ReadOptions changed;
        std::vector<Conversion> conversions;
        tableOptions(changed, conversions).take(own.option);
        return own.file == file && conversions.empty();
    });
    step.tables.primary.options.layout = reading.layout;
    std::vector<Conversion> none;
    const std::vector<GivenOption> shared = tableOptions(step.tables.primary.options, none).given();
    for (const GivenOption& option : tableOptions(reading, none).given()) {
        if (std::ranges::count(shared, option) == 0)
            step.fileOptions.push_back({file, option});
    }
}

} // namespace interfile
