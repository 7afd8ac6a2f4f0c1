#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/io/file_system.h"
#include "core/io/paths.h"
#include "core/io/posix_descriptor.h"
#include "core/io/posix_output.h"

#include <QDir>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

namespace interfile {
namespace posix {
namespace {

Failure readFailure(const QString& path, int error) {
    return systemFailure(QObject::tr("Cannot read %1").arg(path), error);
}

Descriptor openToRead(const QString& path) {
    Descriptor file(path == standardStream ? ::dup(STDIN_FILENO)
                                           : ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC));
    if (!file.isOpen())
        throw readFailure(path, errno);
    return file;
}

class NamedFile final : public ReadableFile {
public:
    explicit NamedFile(const QString& path) : path_(path), file_(openToRead(path)) {}

    std::size_t readAt(std::int64_t offset, std::span<char> buffer) const override {
        if (const auto count = file_.readAt(offset, buffer))
            return *count;
        throw readFailure(path_, errno);
    }

private:
    QString path_;
    Descriptor file_;
};

class UnlinkedFile final : public TemporaryFile {
public:
    explicit UnlinkedFile(QString folder) : folder_(std::move(folder)) {
        QByteArray path = QFile::encodeName(folder_ + "/interfile-XXXXXX");
        file_ = Descriptor(::mkostemp(path.data(), O_CLOEXEC));
        if (const int error = errno; !file_.isOpen())
            throw failure(QObject::tr("Cannot make a temporary file in %1").arg(folder_), error);
        ::unlink(path.constData());
    }

    ~UnlinkedFile() override { discard(std::move(file_), size_); }

    std::size_t readAt(std::int64_t offset, std::span<char> buffer) const override {
        if (const auto count = file_.readAt(offset, buffer))
            return *count;
        const int error = errno;
        throw failure(QObject::tr("Cannot read a temporary file in %1").arg(folder_), error);
    }

    void write(std::string_view bytes) override {
        size_ += static_cast<std::int64_t>(bytes.size());
        if (file_.write(bytes))
            return;
        const int error = errno;
        throw failure(QObject::tr("Cannot write temporary files, which need more than %1 in the folder %2 (a presort "
                                  "takes about the size of its table)")
                          .arg(sizeInWords(size_), folder_),
                      error);
    }

private:
    static Failure failure(const QString& action, int error) {
        Message message = systemFailure(action, error).messages().front();
        message.fixes = {{Fix::Action::ChooseTempFolder}};
        return {Failure::Kind::System, message};
    }

    QString folder_;
    Descriptor file_;
    std::int64_t size_ = 0;
};

FileStatus::Kind kindOf(mode_t mode) {
    if (S_ISREG(mode))
        return FileStatus::Kind::File;
    return S_ISDIR(mode) ? FileStatus::Kind::Folder : FileStatus::Kind::Stream;
}

class RealFileSystem final : public FileSystem {
public:
    std::optional<FileStatus> status(const QString& path) override {
        if (path == standardStream)
            return FileStatus{.kind = FileStatus::Kind::Stream};
        struct stat found {};
        if (::stat(QFile::encodeName(path).constData(), &found) != 0) {
            if (errno == ENOENT || errno == ENOTDIR || errno == ENAMETOOLONG)
                return std::nullopt;
            throw readFailure(path, errno);
        }
        return FileStatus{kindOf(found.st_mode), found.st_dev, found.st_ino, found.st_size,
                          found.st_mtim.tv_sec * 1'000'000'000 + found.st_mtim.tv_nsec};
    }

    QStringList list(const QString& folder) override {
        QStringList names;
        std::error_code error;
        for (std::filesystem::directory_iterator entry(nativePath(folder), error); entry != end(entry);
             entry.increment(error))
            names << textOfPath(entry->path().filename());
        if (error)
            throw readFailure(folder, error.value());
        return names;
    }

    std::unique_ptr<ReadableFile> open(const QString& path) override { return std::make_unique<NamedFile>(path); }

    void drain(const QString& path, ByteSink& sink, const std::stop_token& stop) override {
        constexpr int millisecondsBetweenStopChecks = 50;
        const Descriptor file = openToRead(path);
        std::string buffer(256 * kibibyte, '\0');
        for (pollfd waiting{.fd = file.number(), .events = POLLIN};;) {
            throwIfStopped(stop);
            if (::poll(&waiting, 1, millisecondsBetweenStopChecks) <= 0)
                continue;
            const ssize_t count = ::read(file.number(), buffer.data(), buffer.size());
            if (count == 0)
                return;
            if (count > 0)
                sink.write({buffer.data(), static_cast<std::size_t>(count)});
            else if (errno != EINTR && errno != EAGAIN)
                throw readFailure(path, errno);
        }
    }

    std::unique_ptr<TemporaryFile> createTemporary(const QString& folder) override {
        return std::make_unique<UnlinkedFile>(folder.isEmpty() ? QDir::tempPath() : folder);
    }

    std::unique_ptr<OutputFile> createOutput(const QString& path, IfExists ifExists,
                                             const QStringList& sources) override {
        const auto found = status(path);
        const bool isStream = namesOpenFile(path) || (found && found->kind == FileStatus::Kind::Stream);
        return isStream ? openStreamOutput(path) : createAtomicOutput(path, ifExists, sources);
    }
};

} // namespace
} // namespace posix

FileSystem& realFileSystem() {
    static posix::RealFileSystem files;
    return files;
}

} // namespace interfile
