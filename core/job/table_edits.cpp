// The edits that change which steps a job has, and which tables they read.

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/server/address.h"
#include "core/job/edits.h"
#include "core/job/step_insertion.h"

#include <QDir>

namespace interfile {

void addStep(Job& job, const AnyOperation& operation) {
    insertStepAfter(job, job.steps.size() - 1, {operation});
}

void removeStep(Job& job, std::size_t index) {
    if (job.steps.size() == 1)
        return;
    const Step removed = job.steps.at(index);
    job.steps.erase(job.steps.begin() + static_cast<std::ptrdiff_t>(index));
    if (index == job.steps.size())
        job.output() = removed.output;
    for (Step& later : std::span(job.steps).subspan(index)) {
        for (QString* path : later.tablePaths()) {
            const auto read = stepIn(*path);
            if (read > index)
                *path = pathOfResult(*read - 1);
            if (read != index)
                continue;
            *path = removed.tables.primary.path;
            for (const Side side : later.sides()) {
                if (path == &later.tables[side].path)
                    later.tables[side].options = removed.tables.primary.options;
            }
        }
    }
}

void replaceTable(Job& job, const QString& name, const QString& path) {
    const auto whole = [](const QString& one) { return isServerAddress(one) ? one : QDir(one).absolutePath(); };
    std::vector<QString*> found;
    QStringList names;
    for (Step& step : job.steps) {
        for (QString* table : step.tablePaths()) {
            if (stepIn(*table))
                continue;
            names << tableNameOf(whole(*table));
            if (names.back() == name ||
                (QDir::fromNativeSeparators(name).contains('/') && whole(*table) == whole(name)))
                found.push_back(table);
        }
    }
    names.removeDuplicates();
    if (found.empty())
        throw wrongCall(QObject::tr("The job has no table %1. It has: %2.").arg(quoted(name), names.join(", ")));
    if (std::ranges::any_of(found, [&](const QString* table) { return whole(*table) != whole(*found.front()); }))
        throw wrongCall(QObject::tr("The job has several tables called %1. Give the whole path.").arg(quoted(name)));
    for (QString* table : found)
        *table = path;
}

void addTables(Step& step, const QStringList& paths) {
    for (const QString& path : paths) {
        if (step.tables.primary.path.isEmpty())
            step.tables.primary.path = path;
        else if (!std::as_const(step).tablePaths().contains(path))
            step.morePaths << path;
    }
}

void removeTable(Step& step, const QString& path) {
    step.morePaths.removeAll(path);
    if (step.tables.primary.path == path)
        step.tables.primary.path = step.morePaths.isEmpty() ? QString() : step.morePaths.takeFirst();
}

} // namespace interfile
