#include "core/saved/job_folder.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/server/address.h"
#include "core/io/file_system.h"
#include "core/io/paths.h"
#include "core/job/step.h"

#include <QDir>

#include <algorithm>

namespace interfile {
namespace {

/// The root of an absolute path, without its last slash, and then its names. The root is empty, `C:` or
/// `//server/share`.
QStringList partsOf(const QString& path) {
    const bool isOnShare = path.startsWith("//") && QDir::cleanPath(path).startsWith("//");
    const QString root = path.section('/', 0, isOnShare ? 3 : 0);
    QStringList names = path.sliced(root.size()).split('/', Qt::SkipEmptyParts);
    names.removeAll(".");
    return QStringList{root} + names;
}

QString pathOfParts(const QStringList& parts) {
    return parts.front() + '/' + parts.sliced(1).join('/');
}

qsizetype partsInCommon(const QStringList& left, const QStringList& right) {
    const auto areEqual = [](const QString& one, const QString& other) {
        return one.compare(other, caseOfNames()) == 0;
    };
    return std::ranges::mismatch(left, right, areEqual).in1 - left.begin();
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
    : asNamed_(partsOf(folderOf(absolutePathOf(jobPath)))), real_(partsOf(realPathOf(pathOfParts(asNamed_)))) {}

QString JobFolder::stored(const QString& path) const {
    // On Windows, such a path has come with a job from Linux, and may go back there.
    const bool lacksDrive = path.startsWith('/') && partsOf(path).front().isEmpty() && !real_.front().isEmpty();
    if (path == standardStream || lacksDrive || (path.startsWith('/') && namesOpenFile(path)))
        return path;
    if (isServerAddress(path))
        return withDatabaseFile(path, [this](const QString& file) { return stored(file); });
    const QString target = absolutePathOf(path);
    // Inside the folder links are kept: one that is called "current" is meant to point elsewhere next month.
    QStringList parts = partsOf(target);
    QString route = parts.mid(asNamed_.size()).join('/');
    if (partsInCommon(parts, asNamed_) < asNamed_.size() || parts.mid(asNamed_.size()).contains("..")) {
        parts = partsOf(pathIn(realPathOf(folderOf(target)), target.section('/', -1)));
        const qsizetype common = partsInCommon(parts, real_);
        route = common <= 1 ? pathOfParts(parts)
                            : QString("../").repeated(real_.size() - common) + parts.mid(common).join('/');
    }
    const QString text = requireUtf8Path(route.isEmpty() ? "." : QDir::cleanPath(route));
    return text == standardStream || isServerAddress(text) || stepIn(text) ? "./" + text : text;
}

QString JobFolder::resolved(const QString& stored) const {
    if (stored.isEmpty() || stored.contains(QChar(0)) || !stored.isValidUtf16())
        throw wrongCall(QObject::tr("%1 is not a path.").arg(quoted(stored)));
    if (addressIn(stored))
        return withDatabaseFile(stored, [this](const QString& file) { return resolved(file); });
    // A job with an address in error still opens, so that another can be given. Its run refuses it.
    if (stored == standardStream || isServerAddress(stored))
        return stored;
    const bool isRelative = fileInfoOf(stored).isRelative();
    return requireUtf8Path(QDir::cleanPath(isRelative ? pathIn(pathOfParts(real_), stored) : stored));
}

} // namespace interfile
