#include "tests/support/watched_file_system.h"

namespace interfile::test {

class WatchedFileSystem::Input final : public ReadableFile {
public:
    Input(WatchedFileSystem& system, std::unique_ptr<ReadableFile> file) : system_(system), file_(std::move(file)) {}

    std::size_t readAt(std::int64_t offset, std::span<char> buffer) const override {
        system_.announce(Access::Read);
        const std::size_t count = file_->readAt(offset, buffer);
        system_.bytesRead_ += static_cast<std::int64_t>(count);
        return count;
    }

private:
    WatchedFileSystem& system_;
    std::unique_ptr<ReadableFile> file_;
};

class WatchedFileSystem::Spill final : public TemporaryFile {
public:
    Spill(WatchedFileSystem& system, std::unique_ptr<TemporaryFile> file) : system_(system), file_(std::move(file)) {
        ++system_.liveSpills_;
    }
    ~Spill() override { --system_.liveSpills_; }

    std::size_t readAt(std::int64_t offset, std::span<char> buffer) const override {
        system_.announce(Access::ReadSpill);
        return file_->readAt(offset, buffer);
    }

    void write(std::string_view bytes) override {
        system_.announce(Access::WriteSpill);
        system_.bytesSpilled_ += std::ssize(bytes);
        file_->write(bytes);
    }

private:
    WatchedFileSystem& system_;
    std::unique_ptr<TemporaryFile> file_;
};

class WatchedFileSystem::Output final : public OutputFile {
public:
    Output(WatchedFileSystem& system, std::unique_ptr<OutputFile> file) : system_(system), file_(std::move(file)) {}

    void write(std::string_view bytes) override {
        system_.announce(Access::Write);
        file_->write(bytes);
    }

    /// Only a power cut would show the difference, so the tests do not wait for the disk.
    void flush() override { system_.announce(Access::Flush); }

    void commit() override {
        system_.announce(Access::Commit);
        file_->commit();
    }

    bool revert() override { return file_->revert(); }

private:
    WatchedFileSystem& system_;
    std::unique_ptr<OutputFile> file_;
};

QStringList WatchedFileSystem::openedFiles() const {
    const std::scoped_lock lock(mutex_);
    QStringList names = opened_;
    names.removeDuplicates();
    names.sort();
    return names;
}

std::optional<FileStatus> WatchedFileSystem::status(const QString& path) {
    return realFileSystem().status(path);
}

std::unique_ptr<ReadableFile> WatchedFileSystem::open(const QString& path) {
    announce(Access::Open);
    const std::scoped_lock lock(mutex_);
    opened_ << path.section('/', -1);
    return std::make_unique<Input>(*this, realFileSystem().open(path));
}

void WatchedFileSystem::drain(const QString& path, ByteSink& sink, const std::stop_token& stop) {
    announce(Access::Read);
    realFileSystem().drain(path, sink, stop);
}

std::unique_ptr<TemporaryFile> WatchedFileSystem::createTemporary(const QString& folder) {
    announce(Access::CreateSpill);
    return std::make_unique<Spill>(*this, realFileSystem().createTemporary(folder));
}

std::unique_ptr<OutputFile> WatchedFileSystem::createOutput(const QString& path, IfExists ifExists,
                                                            const QStringList& sources) {
    announce(Access::CreateOutput);
    return std::make_unique<Output>(*this, realFileSystem().createOutput(path, ifExists, sources));
}

void WatchedFileSystem::announce(Access access) {
    const int earlier = counts_.at(static_cast<std::size_t>(access))++;
    if (observer_)
        observer_(access, earlier);
}

} // namespace interfile::test
