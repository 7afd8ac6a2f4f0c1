#include "core/io/file_system.h"

#include "core/base/limits.h"
#include "core/base/wording.h"
#include "core/io/paths.h"
#include "core/io/platform.h"

#include <QDir>

namespace interfile {
namespace {

Descriptor openedToRead(const QString& path) {
    Descriptor file = platform::openToRead(path);
    if (!file.isOpen())
        throw readFailure(path, SystemError::last());
    return file;
}

class NamedFile final : public ReadableFile {
public:
    explicit NamedFile(const QString& path) : path_(path), file_(openedToRead(path)) {}

    std::size_t readAt(std::int64_t offset, std::span<char> buffer) const override {
        if (const auto count = file_.readAt(offset, buffer))
            return *count;
        throw readFailure(path_, SystemError::last());
    }

private:
    QString path_;
    Descriptor file_;
};

class VanishingFile final : public TemporaryFile {
public:
    explicit VanishingFile(QString folder) : folder_(std::move(folder)), file_(platform::createVanishing(folder_)) {
        if (const SystemError error = SystemError::last(); !file_.isOpen())
            throw failure(QObject::tr("Cannot make a temporary file in %1").arg(folder_), error);
    }

    ~VanishingFile() override { discard(std::move(file_), size_); }

    std::size_t readAt(std::int64_t offset, std::span<char> buffer) const override {
        if (const auto count = file_.readAt(offset, buffer))
            return *count;
        const SystemError error = SystemError::last();
        throw failure(QObject::tr("Cannot read a temporary file in %1").arg(folder_), error);
    }

    void write(std::string_view bytes) override {
        size_ += static_cast<std::int64_t>(bytes.size());
        if (file_.write(bytes))
            return;
        const SystemError error = SystemError::last();
        throw failure(QObject::tr("Cannot write temporary files, which need more than %1 in the folder %2 (a presort "
                                  "takes about the size of its table)")
                          .arg(sizeInWords(size_), folder_),
                      error);
    }

private:
    static Failure failure(const QString& action, SystemError error) {
        Message message = systemFailure(action, error).messages().front();
        message.fixes = {{Fix::Action::ChooseTempFolder}};
        return {Failure::Kind::System, message};
    }

    QString folder_;
    Descriptor file_;
    std::int64_t size_ = 0;
};

class StreamOutput final : public OutputFile {
public:
    explicit StreamOutput(const QString& path)
        : name_(path == standardStream ? QObject::tr("standard output") : path),
          file_(platform::openStreamToWrite(path)) {
        check(file_.isOpen());
    }

    void write(std::string_view bytes) override { check(file_.write(bytes)); }
    void flush() override {}
    void commit() override {}
    bool revert() override { return true; }

private:
    void check(bool succeeded) const {
        if (const SystemError error = SystemError::last(); !succeeded)
            throw systemFailure(QObject::tr("Cannot write to %1").arg(name_), error);
    }

    QString name_;
    Descriptor file_;
};

class RealFileSystem final : public FileSystem {
public:
    std::optional<FileStatus> status(const QString& path) override {
        return path == standardStream ? FileStatus{.kind = FileStatus::Kind::Stream} : platform::statusOf(path);
    }

    QStringList list(const QString& folder) override { return platform::namesIn(folder); }

    std::unique_ptr<ReadableFile> open(const QString& path) override { return std::make_unique<NamedFile>(path); }

    void drain(const QString& path, ByteSink& sink, const std::stop_token& stop) override {
        const Descriptor file = openedToRead(path);
        for (std::string buffer(256 * kibibyte, '\0');;) {
            const auto count = file.readNext(buffer, stop);
            if (!count)
                throw readFailure(path, SystemError::last());
            if (*count == 0)
                return;
            sink.write({buffer.data(), *count});
        }
    }

    std::unique_ptr<TemporaryFile> createTemporary(const QString& folder) override {
        return std::make_unique<VanishingFile>(folder.isEmpty() ? QDir::tempPath() : folder);
    }

    std::unique_ptr<OutputFile> createOutput(const QString& path, IfExists ifExists,
                                             const QStringList& sources) override {
        const auto found = status(path);
        if (namesOpenFile(path) || (found && found->kind == FileStatus::Kind::Stream))
            return std::make_unique<StreamOutput>(path);
        return platform::createAtomicOutput(path, ifExists, sources);
    }
};

} // namespace

FileSystem& realFileSystem() {
    static RealFileSystem files;
    return files;
}

void readExactly(const TemporaryFile& file, std::int64_t offset, std::span<char> bytes) {
    if (file.readAt(offset, bytes) != bytes.size()) {
        throw Failure(Failure::Kind::System, Message{.text = QObject::tr("A temporary file was cut short."),
                                                     .fixes = {{Fix::Action::ChooseTempFolder}}});
    }
}

} // namespace interfile
