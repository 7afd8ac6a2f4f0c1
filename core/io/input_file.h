#pragma once

#include "core/base/message.h"
#include "core/io/context.h"

namespace interfile {

/// A file that a table is read from, as it was when it was first seen. It can be read any number of times, from any
/// thread: standard input and pipes are copied to a temporary file for that.
class InputFile {
public:
    /// A `name` stands for the file's own in its place.
    InputFile(const QString& path, Side side, const Context& context, const QString& name = {});

    /// The side, and the file's name without its folder.
    const Place& place() const { return place_; }
    const QString& path() const { return path_; }
    std::int64_t size() const { return status_.size; }

    /// Whether both are one file, unchanged between the times when they were first seen.
    bool hasContentOf(const InputFile& other) const { return status_ == other.status_ && copy_ == other.copy_; }

    std::shared_ptr<const ReadableFile> open() const;
    /// The first `count` bytes, or all of a shorter file.
    std::string firstBytes(std::size_t count) const;
    /// Throws if the file was written to, replaced or removed since it was first seen.
    void verifyUnchanged() const;

private:
    FileSystem* files_;
    QString path_;
    Place place_;
    FileStatus status_;
    std::shared_ptr<const ReadableFile> copy_;
};

} // namespace interfile
