#pragma once

#include "core/formats/xml/markup.h"
#include "core/io/input_file.h"

namespace interfile {

/// Whether these first bytes are those of a zip archive.
constexpr bool startsZipArchive(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

/// The zip archive that a workbook is. One thread at a time uses it, its copies and its parts.
class Package {
public:
    /// Throws a Failure if the archive is damaged, or would unpack to more than the limit.
    explicit Package(const InputFile& file);

    const Place& place() const;
    /// In any case.
    bool has(const QString& name) const;
    /// Empty if the archive is.
    QString firstName() const;
    /// One of its files, unpacked. Throws a Failure if it is missing.
    std::unique_ptr<Markup> open(const QString& name) const;

private:
    class Archive;
    class Part;

    std::shared_ptr<Archive> archive_;
};

} // namespace interfile
