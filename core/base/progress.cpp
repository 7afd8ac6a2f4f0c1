#include "core/base/progress.h"

#include "core/base/wording.h"

#include <algorithm>

namespace interfile {

QString phaseInWords(Phase phase) {
    switch (phase) {
    case Phase::Opening:
        return QObject::tr("Opening");
    case Phase::Reading:
        return QObject::tr("Reading");
    case Phase::SortingBoth:
        return QObject::tr("Sorting both tables");
    case Phase::SortingPrimary:
        return QObject::tr("Sorting primary");
    case Phase::SortingSecondary:
        return QObject::tr("Sorting secondary");
    case Phase::Merging:
        return QObject::tr("Merging");
    case Phase::SeekingNames:
        return QObject::tr("Looking for similar names");
    case Phase::Matching:
        return QObject::tr("Matching");
    case Phase::Writing:
        return QObject::tr("Writing");
    case Phase::Saving:
        return QObject::tr("Saving");
    }
    return {};
}

QString ProgressMeter::Reading::paceInWords() const {
    if (rowsPerSecond < 1)
        return {};
    const QString rate = rowsPerSecond >= 1e6
                             ? QObject::tr("%1M rows/s").arg(rowsPerSecond / 1e6, 0, 'f', 1)
                             : QObject::tr("%1 rows/s").arg(grouped(static_cast<std::int64_t>(rowsPerSecond)));
    return secondsLeft ? QObject::tr("%1, %2 left").arg(rate, durationInWords(*secondsLeft)) : rate;
}

ProgressMeter::Reading ProgressMeter::read(const Progress& progress, Clock::time_point now) {
    constexpr double settlingSeconds = 0.2;
    if (const auto expected = static_cast<double>(progress.workExpected); expected > 0)
        share_ = std::clamp(static_cast<double>(progress.workDone) / expected, share_, 1.0);

    Reading reading{.phase = progress.phase, .share = share_};
    const double elapsed = std::chrono::duration<double>(now - start_).count();
    if (elapsed >= settlingSeconds) {
        reading.rowsPerSecond = static_cast<double>(progress.rowsHandled) / elapsed;
        if (share_ > 0 && share_ < 1)
            reading.secondsLeft = elapsed * (1 - share_) / share_;
    }
    return reading;
}

} // namespace interfile
