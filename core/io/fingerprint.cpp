#include "core/io/fingerprint.h"

#include "core/base/failure.h"
#include "core/io/platform.h"
#include "core/io/running_hash.h"

#include <QDateTime>

#include <thread>

namespace interfile {
namespace {

Fingerprint::Stamp stampOf(const QString& path, FileSystem& files) {
    const auto status = files.status(path);
    if (!status)
        return {};
    return {status->size, status->modifiedNanoseconds, platform::changeTimeOf(path)};
}

/// The clock that stamps files ticks coarsely, and a write within the tick of the last one would go unnoticed.
void waitForNextTick(const Fingerprint::Stamp& stamp) {
    constexpr qint64 longestTick = 17;
    const qint64 age = QDateTime::currentMSecsSinceEpoch() - stamp.changedMilliseconds;
    std::this_thread::sleep_for(std::chrono::milliseconds(std::clamp<qint64>(longestTick - age, 0, longestTick)));
}

} // namespace

bool Fingerprint::hasStampOf(const QString& path, FileSystem& files) const {
    return stampOf(path, files) == stamp;
}

bool Fingerprint::fits(const QString& path, const Context& context) const {
    const Stamp now = stampOf(path, *context.files);
    return now == stamp ||
           (now.size == stamp.size && hashOf(*context.files->open(path), now.size, context.stop) == hash);
}

Fingerprint fingerprintOf(const QString& path, const Context& context) {
    const Fingerprint::Stamp stamp = stampOf(path, *context.files);
    waitForNextTick(stamp);
    return {stamp, hashOf(*context.files->open(path), stamp.size, context.stop)};
}

quint64 hashOf(const ReadableFile& file, std::int64_t size, const std::stop_token& stop) {
    constexpr std::int64_t step = 256 * kibibyte;
    RunningHash hash;
    std::string piece;
    for (std::int64_t offset = 0; offset < size; offset += step) {
        throwIfStopped(stop);
        piece.resize(static_cast<std::size_t>(std::min(step, size - offset)));
        hash.add({piece.data(), file.readAt(offset, piece)});
    }
    return hash.value();
}

} // namespace interfile
