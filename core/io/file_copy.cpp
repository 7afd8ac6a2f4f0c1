#include "core/io/file_copy.h"

#include "core/base/failure.h"

#include <QObject>

namespace interfile {

void refuseOriginals(const QString& target, const QStringList& originals, FileSystem& files) {
    const std::optional<FileStatus> existing = files.status(target);
    for (const QString& path : originals) {
        const std::optional<FileStatus> original = files.status(path);
        if (existing && original && existing->isSameFileAs(*original))
            throw Failure(Failure::Kind::Request,
                          Message{.text = QObject::tr("The copy would replace %1. Choose another name.").arg(path)});
    }
}

void copyFile(const QString& source, const QString& target, IfExists ifExists, const QStringList& inputs,
              const Context& context, const std::function<void()>& lastCheck) {
    refuseOriginals(target, QStringList{source} + inputs, *context.files);
    const auto from = context.files->open(source);
    const auto to = context.files->createOutput(target, ifExists, {source});
    context.progress->phase = Phase::Writing;
    context.progress->workExpected = context.files->status(source).value_or(FileStatus()).size;

    std::vector<char> buffer(mebibyte);
    std::int64_t offset = 0;
    while (const std::size_t count = from->readAt(offset, buffer)) {
        throwIfStopped(context.stop);
        to->write({buffer.data(), count});
        offset += static_cast<std::int64_t>(count);
        context.progress->workDone = offset;
    }
    context.progress->phase = Phase::Saving;
    to->flush();
    throwIfStopped(context.stop);
    if (lastCheck)
        lastCheck();
    to->commit();
}

} // namespace interfile
