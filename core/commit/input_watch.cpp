#include "core/commit/input_watch.h"

#include "core/formats/open_table.h"
#include "core/formats/server/address.h"

#include <QFileInfo>

namespace interfile {

InputWatch::InputWatch(const Job& job, FileSystem& files) : job_(job), files_(files) {
    for (const Side side : job.sides())
        atStart_[side] = statusesOf(side);
}

void InputWatch::verifyUnchanged() const {
    for (const Side side : job_.sides()) {
        const Statuses now = statusesOf(side);
        const auto [earlier, later] = std::ranges::mismatch(atStart_[side], now);
        const bool isAdded = later != now.end() && !atStart_[side].contains(later->first);
        if (!isAdded && earlier == atStart_[side].end())
            continue;
        const QString cause = isAdded ? QObject::tr("The file appeared during the run.")
                                      : QObject::tr("The file changed during the run.");
        throw Failure(Failure::Kind::System,
                      {{side, QFileInfo(isAdded ? later->first : earlier->first).fileName()},
                       cause + QObject::tr(" Wait until the program that writes it has finished, then try again.")});
    }
}

InputWatch::Statuses InputWatch::statusesOf(Side side) const {
    Statuses statuses;
    // A server gives its rows as of one moment, and a pipe is copied.
    if (isServerAddress(job_.tables[side].path))
        return statuses;
    for (const QString& path : inputPathsOf(job_.tables[side], files_)) {
        if (const auto status = files_.status(path); status && status->kind == FileStatus::Kind::File)
            statuses[path] = *status;
    }
    return statuses;
}

} // namespace interfile
