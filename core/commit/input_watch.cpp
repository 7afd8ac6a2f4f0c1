#include "core/commit/input_watch.h"

#include "core/formats/open_table.h"
#include "core/formats/server/address.h"

#include <QFileInfo>

namespace interfile {

InputWatch::InputWatch(const Job& job, FileSystem& files) : files_(files) {
    for (std::size_t index = 0; index < job.steps.size(); ++index) {
        const auto step = job.steps.size() > 1 ? std::optional(index) : std::nullopt;
        for (const auto& [side, table] : job.steps[index].sources())
            watched_.push_back({{.side = side, .step = step}, table, statusesOf(table)});
        for (const QString& path : job.steps[index].decisionPaths)
            watched_.push_back({{.step = step}, {path}, statusesOf({path})});
    }
}

void InputWatch::verifyUnchanged() const {
    for (const auto& [place, table, atStart] : watched_) {
        const Statuses now = statusesOf(table);
        const auto [earlier, later] = std::ranges::mismatch(atStart, now);
        const bool isAdded = later != now.end() && !atStart.contains(later->first);
        if (!isAdded && earlier == atStart.end())
            continue;
        const QString cause = isAdded ? QObject::tr("The file appeared during the run.")
                                      : QObject::tr("The file changed during the run.");
        throw Failure(Failure::Kind::System,
                      {{place.side, QFileInfo(isAdded ? later->first : earlier->first).fileName(), 0, {}, place.step},
                       cause + QObject::tr(" Wait until the program that writes it has finished, then try again.")});
    }
}

InputWatch::Statuses InputWatch::statusesOf(const TableSpec& table) const {
    Statuses statuses;
    // A server gives its rows as of one moment, and a pipe is copied.
    if (isServerAddress(table.path))
        return statuses;
    for (const QString& path : inputPathsOf(table, files_)) {
        if (const auto status = files_.status(path); status && status->kind == FileStatus::Kind::File)
            statuses[path] = *status;
    }
    return statuses;
}

} // namespace interfile
