#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "core/run/indexing.h"

namespace interfile::cli {
namespace {

Exit runAndTell(const Request& request, const Context& context, const std::function<Indexed()>& work) {
    const Indexed indexed = [&] {
        const ProgressBar bar(*context.progress, request);
        return work();
    }();
    printNotes(indexed.notes, request);
    if (!request.quiet)
        printToStandardError(indexed.inWords());
    return Exit::Done;
}

} // namespace

Exit indexCommand(const Request& request, const Context& context) {
    return runAndTell(request, context, [&] { return indexTable(request.step(), context); });
}

Exit segmentCommand(const Request& request, const Context& context) {
    return runAndTell(request, context,
                      [&] { return segmentTable(request.job, request.segmentRows.value_or(1'000'000), context); });
}

} // namespace interfile::cli
