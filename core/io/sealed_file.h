#pragma once

// The envelope of indexes and manifests. Numbers are little-endian, of 8 bytes.
//
//   a line such as "Interfile index 1", which ends in the format's version
//   blocks, each after its size; the last is the record that describes the others
//   where the record starts
//   the XXH3 of all the above

#include "core/base/buffer.h"
#include "core/io/context.h"
#include "core/io/running_hash.h"

#include <variant>

namespace interfile {

struct SealedFormat {
    const char* name;
    int version;
};

/// Why an index or a manifest cannot be trusted.
enum class Flaw { Damaged, Newer, Stale, OtherReading };

/// Writes a file that appears whole or not at all, in place of any earlier one, and that is no more readable than
/// the files `sources`.
class SealedWriter {
public:
    SealedWriter(const QString& path, SealedFormat format, const QStringList& sources, FileSystem& files);

    /// Where the next block will start.
    std::int64_t end() const { return end_; }
    void addBlock(std::string_view block);
    /// Ends the file and puts it on the disk, still without its name.
    void seal(const QByteArray& record);
    void commit() { file_->commit(); }

private:
    void write(std::string_view bytes);
    void writeNumber(quint64 number);

    std::unique_ptr<OutputFile> file_;
    RunningHash hash_;
    std::int64_t end_ = 0;
};

/// A file whose every byte was found to be as it was written. It stays open, and threads may share it.
class SealedFile {
public:
    /// Reads all of it. Throws only Cancelled.
    static std::variant<SealedFile, Flaw> open(const QString& path, SealedFormat format, const Context& context);

    /// Of the format, which may be an earlier one than was asked for.
    int version() const { return version_; }
    QByteArray record() const;
    /// Replaces `block` with the one at `offset`, and returns where the next starts. Throws a Failure if the file
    /// has been written to since it was opened.
    std::int64_t readBlock(std::int64_t offset, Bytes& block) const;

private:
    std::optional<Flaw> verify(SealedFormat format, const std::stop_token& stop);
    bool wasWrittenTo() const;
    quint64 numberAt(std::int64_t offset) const;

    QString path_;
    std::shared_ptr<const ReadableFile> file_;
    FileSystem* files_ = nullptr;
    FileStatus status_;
    int version_ = 0;
};

} // namespace interfile
