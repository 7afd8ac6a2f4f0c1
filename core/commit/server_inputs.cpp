#include "core/commit/server_inputs.h"

#include "core/formats/format_list.h"

namespace interfile {
namespace {

/// `target` is empty for a file.
bool canReach(const ServerAddress& source, const std::optional<ServerAddress>& target) {
    if (source.kind == ServerKind::Odbc)
        return !target || target->kind != ServerKind::Trino;
    return target && target->kind == source.kind;
}

} // namespace

bool isReadThroughServer(const QString& output, const Job& job, const Context& context) {
    const std::optional<ServerAddress> target = addressIn(output);
    std::vector<ServerAddress> sources;
    for (const Step& step : job.steps) {
        for (const QString& path : step.tablePaths()) {
            if (const auto source = addressIn(path); source && canReach(*source, target))
                sources.push_back(*source);
        }
    }
    if (sources.empty())
        return false;
    const std::optional<StoredTable> table =
        target ? serverFor(*target).tableAt(*target, context) : StoredTable{.database = output};
    return table && std::ranges::any_of(sources, [&](const ServerAddress& source) {
               return serverFor(source).reads(source, *table, context);
           });
}

} // namespace interfile
