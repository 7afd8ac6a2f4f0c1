#pragma once

#include "core/job/job.h"
#include "core/saved/saved_outputs.h"

#include <variant>

namespace interfile::cli {

/// Scripts depend on these.
enum class Exit { Done = 0, NotAsRequired = 1, WrongCall = 2, DataRefused = 3, SystemFailed = 4, Cancelled = 130 };

/// What one call of the program asks for.
struct Request {
    enum class Command { Run, Check, Compare, Inspect, Profile, Layout, Index, Segment, Tables };

    Command command = Command::Run;
    /// The other commands use its tables, key, structure and output.
    Job job;
    /// Where a run saves its job.
    QString jobPath;
    /// Of the file that `run` was given.
    SavedOutputs savedOutputs;
    /// That a segment should have.
    std::int64_t segmentRows = 1'000'000;
    bool explains = false;
    bool json = false;
    bool quiet = false;
};

/// An Exit if there is nothing left to do, because help or a complaint about the arguments has been printed. Throws
/// Failure for a value that is wrong.
std::variant<Request, Exit> parseArguments(int count, const char* const* arguments);

} // namespace interfile::cli
