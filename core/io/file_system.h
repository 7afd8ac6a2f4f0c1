#pragma once

#include "core/base/interface.h"

#include <QStringList>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string_view>

namespace interfile {

/// The path that stands for standard input or standard output.
inline constexpr QStringView standardStream = u"-";

struct FileStatus {
    enum class Kind { File, Folder, Stream };

    Kind kind = Kind::File;
    std::uint64_t device = 0;
    std::uint64_t inode = 0;
    std::int64_t size = 0;
    std::int64_t modifiedNanoseconds = 0;

    /// Whether both are one file, under whatever names or links.
    bool isSameFileAs(const FileStatus& other) const { return device == other.device && inode == other.inode; }
    bool operator==(const FileStatus&) const = default;
};

/// Read by position, and never mapped: a mapped file that is cut short or whose share goes away crashes its reader.
class ReadableFile : public virtual Interface {
public:
    /// Fills `buffer`, unless the file ends first, and returns the count. Threads may read at once.
    virtual std::size_t readAt(std::int64_t offset, std::span<char> buffer) const = 0;
};

class ByteSink : public virtual Interface {
public:
    /// Appends all of `bytes`.
    virtual void write(std::string_view bytes) = 0;
};

/// A file without a name that only this user could read. It is gone when the object is, or the process.
class TemporaryFile : public ReadableFile, public ByteSink {};

/// Fills `bytes` with what was written at `offset`. Throws Failure.
void readExactly(const TemporaryFile& file, std::int64_t offset, std::span<char> bytes);

/// An output that appears under its name whole or not at all. Without a commit, nothing of it remains.
class OutputFile : public ByteSink {
public:
    /// Puts what was written on the disk. This may be slow, and may be the first to find the disk full.
    virtual void flush() = 0;
    /// Gives the flushed file its name, in one step, and puts that name on the disk.
    virtual void commit() = 0;
    /// Takes a commit back: the name is the older file's again, or free. Returns false if the new file keeps it, as it
    /// may on a network share. Never throws.
    virtual bool revert() = 0;
};

enum class IfExists {
    Refuse,
    Replace,   ///< The new file takes over the older one's owner, group and access list.
    Supersede, ///< The new file is made as if there were no older one.
};

/// All of the core's access to files, and so the place where tests inject faults. Every call, also on the files that it
/// returns, throws a Failure that names the file. Threads may share it.
class FileSystem : public Interface {
public:
    /// Follows links. Empty if there is nothing at `path`.
    virtual std::optional<FileStatus> status(const QString& path) = 0;
    /// The names in a folder, in no order, as `textOfPath` gives them.
    virtual QStringList list(const QString& folder) = 0;
    virtual std::unique_ptr<ReadableFile> open(const QString& path) = 0;
    /// Copies standard input, or a pipe, to its end.
    virtual void drain(const QString& path, ByteSink& sink, const std::stop_token& stop) = 0;
    /// In the system's temporary folder if `folder` is empty.
    virtual std::unique_ptr<TemporaryFile> createTemporary(const QString& folder) = 0;
    /// A pipe, a device or a path that `namesOpenFile` gets its bytes as they are written. A new file is no more
    /// readable than any of the files `sources`, whose data it holds.
    virtual std::unique_ptr<OutputFile> createOutput(const QString& path, IfExists ifExists,
                                                     const QStringList& sources = {}) = 0;
};

/// The machine's own files.
FileSystem& realFileSystem();

} // namespace interfile
