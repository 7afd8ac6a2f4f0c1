#pragma once

#include "app/cli/request.h"

namespace interfile::cli {

/// One command of the program.
struct Command {
    QString name;
    Request::Kind kind = Request::Kind::Run;
    /// Whose options it takes. A saved job brings its own.
    AnyOperation operation;
    QString purpose;
    QString example;
    /// It takes the options of these groups, and those that are named. An operation's own command has neither, and
    /// takes all that its operation offers.
    std::vector<Option::Group> groups;
    QStringList names;

    bool isStep() const { return groups.empty(); }
    bool runsSavedJob() const { return name == "run"; }
};

const std::vector<Command>& commands();

/// A command as it was typed: the whole call, or what stands between two `then`s.
struct Call {
    const Command* command = nullptr;
    QStringList tables;
    /// In the order of the call.
    std::vector<GivenOption> options;
};

/// Those that only the command line has.
Options optionsOf(Request& request);

/// Throws a Failure for a call that is wrong.
Request requestOf(const std::vector<Call>& calls);

} // namespace interfile::cli
