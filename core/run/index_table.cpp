#include "core/commit/input_watch.h"
#include "core/formats/folder.h"
#include "core/formats/open_table.h"
#include "core/formats/server/address.h"
#include "core/index/index_builder.h"
#include "core/index/manifest_builder.h"
#include "core/plan/plan.h"
#include "core/plan/prepare.h"
#include "core/plan/settling.h"
#include "core/run/indexing.h"

namespace interfile {
namespace {

Indexed indexFileOrFolder(const Step& step, const Context& context) {
    const TableSpec& spec = step.tables.primary;
    if (step.key.empty())
        throw wrongCall(QObject::tr("Choose at least one key field."));
    const auto isStream = [&] {
        return context.files->status(spec.path).value_or(FileStatus()).kind == FileStatus::Kind::Stream;
    };
    if (isServerAddress(spec.path) || isStream())
        throw wrongCall(QObject::tr("An index lies beside a file. Save the table as one first."));
    if (!isFolder(spec.path, *context.files)) {
        const SharedTable table =
            settledFor(step, {answered(openTable(spec, Side::Primary, context))}, context).primary;
        return buildIndex(*table, resolveKey(step.key, table->info), context);
    }
    if (step.key.size() > 1) {
        throw wrongCall(QObject::tr("A folder is split into segments by one field, so name just that. It serves every "
                                    "look-up that has the field in its key."));
    }
    for (const QString& path : tablePathsOf(spec, *context.files))
        context.progress->workExpected += context.files->status(path).value_or(FileStatus()).size;
    return buildManifest(verbatimIfSegments(spec, context), step.key.front(), context);
}

} // namespace

Indexed indexTable(const Step& step, const Context& context) {
    return InputWatch({{step}}, *context.files).over([&] { return indexFileOrFolder(step, context); });
}

} // namespace interfile
