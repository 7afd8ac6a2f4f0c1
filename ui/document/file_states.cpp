#include "ui/document/file_states.h"

#include "core/base/failure.h"
#include "core/formats/open_table.h"

namespace interfile {

FileStates fileStatesOf(const std::vector<TableSpec>& tables, const Context& context) {
    FileStates states;
    for (const TableSpec& table : tables) {
        // A folder that cannot be listed has no files.
        const auto listed = attempt([&] { return inputPathsOf(table, *context.files); });
        for (const QString& path : listed.index() == 0 ? std::get<0>(listed) : QStringList()) {
            if (const auto status = context.files->status(path); status && status->kind == FileStatus::Kind::File)
                states[path] = *status;
        }
    }
    return states;
}

} // namespace interfile
