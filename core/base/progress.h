#pragma once

#include <QString>

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

namespace interfile {

enum class Phase {
    Opening,
    Reading,
    SortingBoth,
    SortingPrimary,
    SortingSecondary,
    Merging,
    SeekingNames,
    Matching,
    Writing,
    Saving
};

QString phaseInWords(Phase phase);

/// Counters that workers raise and a front end reads, from any thread. Work is counted in bytes of input, once for
/// each pass over them.
struct Progress {
    std::atomic<Phase> phase = Phase::Opening;
    std::atomic<std::int64_t> workExpected = 0;
    std::atomic<std::int64_t> workDone = 0;
    /// Rows read, plus rows that have left a sort.
    std::atomic<std::int64_t> rowsHandled = 0;

    void advance(std::int64_t work, std::size_t rows) {
        workDone += work;
        rowsHandled += static_cast<std::int64_t>(rows);
    }
};

/// Turns successive looks at a Progress into what a progress bar shows.
class ProgressMeter {
public:
    using Clock = std::chrono::steady_clock;

    struct Reading {
        Phase phase = Phase::Opening;
        /// From 0 to 1, and never less than in the reading before.
        double share = 0;
        double rowsPerSecond = 0;
        /// Empty until there is enough to go by.
        std::optional<double> secondsLeft;

        /// "1.3M rows/s, 4 s left", or as much of that as is known.
        QString paceInWords() const;
    };

    explicit ProgressMeter(Clock::time_point start = Clock::now()) : start_(start) {}

    Reading read(const Progress& progress, Clock::time_point now = Clock::now());

private:
    Clock::time_point start_;
    double share_ = 0;
};

} // namespace interfile
