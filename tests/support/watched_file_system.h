#pragma once

#include "core/io/file_system.h"

#include <array>
#include <atomic>
#include <functional>
#include <mutex>

namespace interfile::test {

/// The machine's own files, with each access counted and announced first. An observer that throws makes it fail.
class WatchedFileSystem final : public FileSystem {
public:
    enum class Access { Open, Read, CreateSpill, WriteSpill, ReadSpill, CreateOutput, Write, Flush, Commit };
    /// Is called on the thread of the access, with the number of its kind that came before.
    using Observer = std::function<void(Access, int earlier)>;

    explicit WatchedFileSystem(Observer observer = {}) : observer_(std::move(observer)) {}

    int count(Access access) const { return counts_.at(static_cast<std::size_t>(access)); }
    /// Of all files but the temporary ones.
    std::int64_t bytesRead() const { return bytesRead_; }
    /// To those.
    std::int64_t bytesSpilled() const { return bytesSpilled_; }
    /// The names, without their folders, of the files that were opened, sorted.
    QStringList openedFiles() const;
    /// Temporary files that still exist.
    int liveSpills() const { return liveSpills_; }

    std::optional<FileStatus> status(const QString& path) override;
    QStringList list(const QString& folder) override { return realFileSystem().list(folder); }
    std::unique_ptr<ReadableFile> open(const QString& path) override;
    void drain(const QString& path, ByteSink& sink, const std::stop_token& stop) override;
    std::unique_ptr<TemporaryFile> createTemporary(const QString& folder) override;
    std::unique_ptr<OutputFile> createOutput(const QString& path, IfExists ifExists,
                                             const QStringList& sources) override;

private:
    class Input;
    class Spill;
    class Output;

    void announce(Access access);

    Observer observer_;
    std::array<std::atomic<int>, static_cast<std::size_t>(Access::Commit) + 1> counts_{};
    std::atomic<std::int64_t> bytesRead_ = 0;
    std::atomic<std::int64_t> bytesSpilled_ = 0;
    std::atomic<int> liveSpills_ = 0;
    mutable std::mutex mutex_;
    QStringList opened_;
};

} // namespace interfile::test
