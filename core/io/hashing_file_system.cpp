// An input is read by position, from several threads, and its start more than once. Each hash therefore has a
// frontier: a read that reaches across it moves it on, and any other read is of no use. One pass over a table takes the
// frontier to the end, so that only a file that was read in parts, such as a workbook, is read again.

#include "core/io/hashing_file_system.h"

#include "core/base/failure.h"
#include "core/base/limits.h"

#include <QObject>

#include <openssl/evp.h>

#include <map>
#include <mutex>
#include <vector>

namespace interfile {
namespace {

using Digest = HashingFileSystem::Digest;

/// The SHA-256 of a file's bytes up to the frontier. Threads may share it.
class RunningSha256 {
public:
    RunningSha256() { check(EVP_DigestInit_ex(state_.get(), EVP_sha256(), nullptr)); }

    std::int64_t frontier() const {
        const std::scoped_lock lock(mutex_);
        return frontier_;
    }

    /// Takes what is new of `bytes`, which stand at `offset`, unless that would leave a gap.
    void offer(std::int64_t offset, std::string_view bytes) {
        const std::scoped_lock lock(mutex_);
        if (offset > frontier_ || offset + std::ssize(bytes) <= frontier_)
            return;
        bytes.remove_prefix(static_cast<std::size_t>(frontier_ - offset));
        check(EVP_DigestUpdate(state_.get(), bytes.data(), bytes.size()));
        frontier_ += std::ssize(bytes);
    }

    Digest digest() const {
        const std::scoped_lock lock(mutex_);
        const State finished = newState();
        std::array<unsigned char, EVP_MAX_MD_SIZE> bytes{};
        unsigned size = 0;
        check(EVP_MD_CTX_copy_ex(finished.get(), state_.get()));
        check(EVP_DigestFinal_ex(finished.get(), bytes.data(), &size));
        return {frontier_, QString::fromLatin1(QByteArrayView(bytes.data(), size).toByteArray().toHex())};
    }

private:
    using State = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

    static State newState() {
        State state(EVP_MD_CTX_new(), EVP_MD_CTX_free);
        if (!state)
            throw std::bad_alloc();
        return state;
    }

    static void check(int status) {
        if (status != 1)
            throw Failure(Failure::Kind::System, Message{.text = QObject::tr("OpenSSL cannot compute a SHA-256.")});
    }

    mutable std::mutex mutex_;
    State state_ = newState();
    std::int64_t frontier_ = 0;
};

using SharedHash = std::shared_ptr<RunningSha256>;

class HashedInput final : public ReadableFile {
public:
    HashedInput(std::unique_ptr<ReadableFile> file, SharedHash hash) : file_(std::move(file)), hash_(std::move(hash)) {}

    std::size_t readAt(std::int64_t offset, std::span<char> buffer) const override {
        const std::size_t count = file_->readAt(offset, buffer);
        hash_->offer(offset, {buffer.data(), count});
        return count;
    }

private:
    std::unique_ptr<ReadableFile> file_;
    SharedHash hash_;
};

class HashedSink final : public ByteSink {
public:
    HashedSink(ByteSink& sink, SharedHash hash) : sink_(sink), hash_(std::move(hash)) {}

    void write(std::string_view bytes) override {
        sink_.write(bytes);
        hash_->offer(hash_->frontier(), bytes);
    }

private:
    ByteSink& sink_;
    SharedHash hash_;
};

class HashedOutput final : public OutputFile {
public:
    HashedOutput(std::unique_ptr<OutputFile> file, SharedHash hash)
        : file_(std::move(file)), sink_(*file_, std::move(hash)) {}

    void write(std::string_view bytes) override { sink_.write(bytes); }
    void flush() override { file_->flush(); }
    void commit() override { file_->commit(); }
    bool revert() override { return file_->revert(); }

private:
    std::unique_ptr<OutputFile> file_;
    HashedSink sink_;
};

class StreamHashingFileSystem final : public HashingFileSystem {
public:
    explicit StreamHashingFileSystem(FileSystem& files) : files_(files) {}

    std::optional<FileStatus> status(const QString& path) override { return files_.status(path); }
    QStringList list(const QString& folder) override { return files_.list(folder); }

    std::unique_ptr<TemporaryFile> createTemporary(const QString& folder) override {
        return files_.createTemporary(folder);
    }

    std::unique_ptr<ReadableFile> open(const QString& path) override {
        return std::make_unique<HashedInput>(files_.open(path), inputAt(path).hash);
    }

    void drain(const QString& path, ByteSink& sink, const std::stop_token& stop) override {
        HashedSink hashed(sink, inputAt(path).hash);
        files_.drain(path, hashed, stop);
    }

    std::unique_ptr<OutputFile> createOutput(const QString& path, IfExists ifExists,
                                             const QStringList& sources) override {
        auto file = files_.createOutput(path, ifExists, sources);
        const std::scoped_lock lock(mutex_);
        return std::make_unique<HashedOutput>(std::move(file), outputs_[path] = std::make_shared<RunningSha256>());
    }

    Digest inputDigest(const QString& path, const std::stop_token& stop) override {
        const auto [hash, firstSeen] = inputAt(path);
        if (firstSeen && firstSeen->kind == FileStatus::Kind::Stream)
            return hash->digest();
        if (!firstSeen || hash->frontier() < firstSeen->size)
            readFrom(hash->frontier(), *open(path), stop);
        if (files_.status(path) != firstSeen) {
            throw Failure(Failure::Kind::System,
                          Message{.text = QObject::tr("%1 changed during the run, so its SHA-256 would not be that of "
                                                      "the rows that were read. Run the job again.")
                                              .arg(path)});
        }
        return hash->digest();
    }

    Digest outputDigest(const QString& path) override {
        const std::scoped_lock lock(mutex_);
        return outputs_.at(path)->digest();
    }

private:
    struct Input {
        SharedHash hash;
        std::optional<FileStatus> firstSeen;
    };

    static void readFrom(std::int64_t offset, const ReadableFile& file, const std::stop_token& stop) {
        std::vector<char> buffer(256 * kibibyte);
        while (const std::size_t count = file.readAt(offset, buffer)) {
            throwIfStopped(stop);
            offset += static_cast<std::int64_t>(count);
        }
    }

    Input inputAt(const QString& path) {
        const std::scoped_lock lock(mutex_);
        if (!inputs_.contains(path))
            inputs_.emplace(path, Input{std::make_shared<RunningSha256>(), files_.status(path)});
        return inputs_.at(path);
    }

    FileSystem& files_;
    std::mutex mutex_;
    std::map<QString, Input> inputs_;
    std::map<QString, SharedHash> outputs_;
};

} // namespace

std::unique_ptr<HashingFileSystem> hashingFileSystem(FileSystem& files) {
    return std::make_unique<StreamHashingFileSystem>(files);
}

} // namespace interfile
