#include "core/saved/job_folder.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/server/address.h"
#include "core/io/file_system.h"
#include "core/io/paths.h"
#include "core/job/step.h"

#include <algorithm>

namespace interfile {
namespace {

namespace fs = std::filesystem;

fs::path absolutePath(const QString& path) {
    return fs::absolute(nativePath(path));
}

QString withForwardSlashes(const fs::path& path) {
    return requireUtf8Path(textOfPath(path.lexically_normal()));
}

fs::path withoutLinks(const fs::path& folder) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(folder, error);
    return error ? folder : real;
}

bool leadsUp(const fs::path& path) {
    return std::ranges::count(path, fs::path("..")) > 0;
}

bool shareOnlyTheRoot(const fs::path& left, const fs::path& right) {
    return std::distance(left.begin(), std::ranges::mismatch(left, right).in1) <= 1;
}

/// Of all addresses only SQLite's has a path, which `change` gives anew.
template <typename Change>
QString withDatabaseFile(const QString& text, const Change& change) {
    ServerAddress address = parseAddress(text);
    if (address.kind != ServerKind::Sqlite)
        return text;
    address.database = change(address.database);
    return address.text();
}

} // namespace

JobFolder::JobFolder(const QString& jobPath)
    : asNamed_(absolutePath(jobPath).parent_path()), real_(withoutLinks(asNamed_)) {}

QString JobFolder::stored(const QString& path) const {
    if (path == standardStream || (nativePath(path).is_absolute() && namesOpenFile(path)))
        return path;
    if (isServerAddress(path))
        return withDatabaseFile(path, [this](const QString& file) { return stored(file); });
    const fs::path target = absolutePath(path);
    // Inside the folder links are kept: one that is called "current" is meant to point elsewhere next month.
    fs::path relative = target.lexically_relative(asNamed_);
    if (relative.empty() || leadsUp(relative)) {
        const fs::path real = withoutLinks(target.parent_path()) / target.filename();
        relative = shareOnlyTheRoot(real, real_) ? real : real.lexically_relative(real_);
    }
    const QString text = withForwardSlashes(relative);
    return text == standardStream || isServerAddress(text) || stepIn(text) ? "./" + text : text;
}

QString JobFolder::resolved(const QString& stored) const {
    if (stored.isEmpty() || stored.contains(QChar(0)) || !stored.isValidUtf16())
        throw wrongCall(QObject::tr("%1 is not a path.").arg(quoted(stored)));
    if (addressIn(stored))
        return withDatabaseFile(stored, [this](const QString& file) { return resolved(file); });
    // A job with an address in error still opens, so that another can be given. Its run refuses it.
    return stored == standardStream || isServerAddress(stored) ? stored
                                                               : withForwardSlashes(real_ / nativePath(stored));
}

} // namespace interfile
