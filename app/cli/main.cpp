#include "app/cli/call.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/io/allocator.h"
#include "core/io/paths.h"
#include "core/io/terminal.h"

#include <QCoreApplication>

#include <thread>

namespace interfile::cli {
namespace {

/// A context that SIGINT and SIGTERM stop.
Context interruptibleContext() {
    const std::stop_source stop;
    Context context{.stop = stop.get_token()};
    watchForInterrupt([stop, progress = context.progress] {
        stop.request_stop();
        // A run that waits on a pipe cannot notice the request. Until it saves, ending it leaves nothing behind.
        std::this_thread::sleep_for(std::chrono::seconds(1));
        if (progress->phase != Phase::Saving)
            endProcess(static_cast<int>(Exit::Cancelled));
    });
    return context;
}

Exit dispatch(const Request& request, Context context) {
    context.resources = request.job.resources;
    askForPasswords(request.job, context);
    switch (request.kind) {
    case Request::Kind::Check:
        return checkCommand(request, context);
    case Request::Kind::Compare:
        return compareCommand(request, context);
    case Request::Kind::Inspect:
        return inspectCommand(request, context);
    case Request::Kind::Profile:
        return profileCommand(request, context);
    case Request::Kind::Layout:
        return layoutCommand(request, context);
    case Request::Kind::Index:
        return indexCommand(request, context);
    case Request::Kind::Segment:
        return segmentCommand(request, context);
    case Request::Kind::Tables:
        return tablesCommand(request, context);
    case Request::Kind::Run:
        break;
    }
    return runCommand(request, context);
}

/// A cancel that comes too late to leave the files as they were is a Failure, or is ignored. Streams keep what they
/// got.
QString cancelInWords(const Request& request) {
    const QString& result = request.job.output().path;
    QString files = QObject::tr("Cancelled. No file was created or replaced.");
    if (request.kind != Request::Kind::Run || request.job.isDryRun || !namesOpenFile(result))
        return files;
    return QObject::tr("%1 Whatever has gone to %2 is incomplete.")
        .arg(files, result == standardStream ? QObject::tr("standard output") : result);
}

Exit run(std::span<const std::string> arguments) {
    const Context context = interruptibleContext();
    // A failure to read the call is worded for this one.
    Request request{.job = {{Step{commands().front().operation}}}};
    const Outcome<Exit> outcome = attempt([&] {
        auto parsed = parseArguments(arguments);
        if (const auto* exit = std::get_if<Exit>(&parsed))
            return *exit;
        request = std::get<Request>(std::move(parsed));
        return dispatch(request, context);
    });
    if (const auto* exit = std::get_if<Exit>(&outcome))
        return *exit;
    if (const auto* failure = std::get_if<Failure>(&outcome))
        return report(*failure, request);
    printToStandardError(cancelInWords(request));
    return Exit::Cancelled;
}

} // namespace
} // namespace interfile::cli

int main(int count, char** arguments) {
    interfile::returnLargeBlocksAtOnce();
    // Qt's network needs one.
    const QCoreApplication application(count, arguments);
    using interfile::cli::Exit;
    const Exit exit = interfile::cli::run(interfile::programArguments({arguments, static_cast<std::size_t>(count)}));
    // A thread may have been left waiting for a server, in a library that an orderly exit would tear down under it.
    if (exit == Exit::SystemFailed || exit == Exit::Cancelled)
        interfile::endProcess(static_cast<int>(exit));
    return static_cast<int>(exit);
}
