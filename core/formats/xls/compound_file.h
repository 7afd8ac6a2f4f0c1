#pragma once

#include "core/base/failure.h"
#include "core/formats/xls/stream.h"

#include <map>

namespace interfile::xls {

inline constexpr std::string_view compoundFileSignature = "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

/// The container of old Office files, as Microsoft's [MS-CFB] describes it: a small file system, whose streams are
/// chains of sectors. Each call throws a Failure if it is damaged, and needs less memory than the file has bytes.
class CompoundFile {
public:
    explicit CompoundFile(const InputFile& input);

    /// Only the root's own streams count, in any case, and not those of an object that is embedded in the file.
    bool has(const QString& name) const { return entries_.contains(name.toLower()); }
    Stream stream(const QString& name) const;

private:
    struct Entry {
        std::uint32_t firstSector = 0;
        std::int64_t size = 0;
    };

    /// For each sector, the number of the next.
    using Chains = std::vector<std::uint32_t>;

    void readAllocationTable(std::string_view header);
    void readDirectory(std::uint32_t firstSector);
    std::vector<std::uint32_t> chainFrom(std::uint32_t sector, const Chains& chains, std::int64_t most) const;
    std::int64_t offsetOf(std::uint32_t sector) const { return (sector + std::int64_t{1}) * sectorSize_; }
    std::string contentOf(std::span<const std::uint32_t> sectors) const;
    Stream inSectors(Entry entry) const;
    Stream inSmallSectors(Entry entry) const;
    Failure damaged() const;

    InputFile input_;
    std::shared_ptr<const ReadableFile> file_;
    std::int64_t sectorSize_ = 0;
    std::int64_t sectorCount_ = 0;
    Chains chains_;
    std::uint32_t firstOfSmallChains_ = 0;
    /// Its stream holds the small sectors.
    Entry root_;
    std::map<QString, Entry> entries_;
};

} // namespace interfile::xls
