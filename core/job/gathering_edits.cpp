#include "core/job/gathering_edits.h"

#include "core/job/edits.h"
#include "core/job/options.h"

namespace interfile {

void gatherBeforehand(Job& job, std::size_t index, Side side, const AnyOperation& operation, const QStringList& paths) {
    for (Step& later : std::span(job.steps).subspan(index)) {
        for (QString* path : later.tablePaths()) {
            if (const auto read = stepIn(*path); read >= index)
                *path = pathOfResult(*read + 1);
        }
    }
    job.steps.at(index).tables[side] = {pathOfResult(index)};
    job.steps.at(index).expected[side].clear();
    addTables(*job.steps.insert(job.steps.begin() + static_cast<std::ptrdiff_t>(index), {operation}), paths);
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
