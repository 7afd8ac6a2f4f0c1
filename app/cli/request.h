#pragma once

#include "core/job/job.h"
#include "core/saved/saved_outputs.h"

#include <variant>

namespace interfile::cli {

/// Scripts depend on these.
enum class Exit { Done = 0, NotAsRequired = 1, WrongCall = 2, DataRefused = 3, SystemFailed = 4, Cancelled = 130 };

/// What one call of the program asks for.
struct Request {
    enum class Kind { Run, Check, Compare, Inspect, Profile, Layout, Index, Segment, Tables };

    Kind kind = Kind::Run;
    bool runsSavedJob = false;
    /// The other commands use the tables, key, structure and output of its one step.
    Job job;
    /// Where a run saves its job.
    QString jobPath;
    /// Of a saved job that is run.
    QString sourcePath;
    /// Of the file that `run` was given.
    SavedOutputs savedOutputs;
    /// That a segment should have.
    std::optional<std::int64_t> segmentRows;
    /// Of a saved job: the one that `--step` has last named.
    std::optional<std::size_t> chosenStep;
    bool explains = false;
    bool json = false;
    bool quiet = false;

    const Step& step() const { return job.steps.front(); }
};

/// An Exit if there is nothing left to do, because help or a complaint about the arguments has been printed. Throws
/// Failure for a value that is wrong.
std::variant<Request, Exit> parseArguments(std::span<const std::string> arguments);

} // namespace interfile::cli
