#include "core/io/staging.h"

#include "core/io/paths.h"
#include "core/io/platform.h"

#include <QUuid>

namespace interfile {
namespace {

constexpr auto stagingStart = ".interfile-";
constexpr auto stagingEnd = ".partial";

} // namespace

QString newStagingPath(const QString& folder) {
    return pathIn(folder, stagingStart + QUuid::createUuid().toString(QUuid::Id128) + stagingEnd);
}

bool isStagingPath(const QString& path) {
    const QString name = path.section('/', -1);
    return name.startsWith(stagingStart) && name.endsWith(stagingEnd);
}

QString asidePathOf(const QString& path) {
    return pathIn(folderOf(path), stagingStart + path.section('/', -1) + ".older");
}

void removeAbandonedOutputs(const QString& folder) {
    // A staged folder is new, and may come to hold too many files to list for each of them.
    if (isStagingPath(folder))
        return;
    // A folder may take files from a user who cannot list it.
    const Outcome<QStringList> listing = attempt([&] { return platform::namesIn(folder); });
    if (const auto* names = std::get_if<QStringList>(&listing)) {
        for (const QString& name : *names) {
            if (isStagingPath(name))
                platform::removeUnlessLocked(pathIn(folder, name));
        }
    }
}

} // namespace interfile
