#include "core/formats/xls/compound_file.h"

#include "core/formats/sheet/workbook.h"

#include <QObject>

namespace interfile::xls {
namespace {

constexpr std::size_t headerSize = 512;
constexpr std::size_t entrySize = 128;
constexpr std::int64_t smallSectorSize = 64;
constexpr std::int64_t smallestInSectors = 4096;
/// Higher numbers are marks, such as that for the end of a chain.
constexpr std::uint32_t lastSectorNumber = 0xffff'fffa;

void appendNumbers(std::vector<std::uint32_t>& numbers, std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size(); at += sizeof(std::uint32_t))
        numbers.push_back(littleEndianAt<std::uint32_t>(bytes, at));
}

QString nameOfEntry(std::string_view entry) {
    constexpr std::size_t longestName = 64;
    QString name;
    for (std::size_t at = 0; at < longestName && littleEndianAt<std::uint16_t>(entry, at) != 0; at += 2)
        name += QChar(littleEndianAt<std::uint16_t>(entry, at));
    return name.toLower();
}

std::int64_t sectorsFor(std::int64_t bytes, std::int64_t sectorSize) {
    return (bytes + sectorSize - 1) / sectorSize;
}

} // namespace

CompoundFile::CompoundFile(const InputFile& input) : input_(input), file_(input.open()) {
    const std::string header = input.firstBytes(headerSize);
    const auto shift = littleEndianAt<std::uint16_t>(header, 30);
    if (header.size() < headerSize || (shift != 9 && shift != 12))
        throw damaged();
    sectorSize_ = std::int64_t{1} << shift;
    sectorCount_ = sectorsFor(input.size(), sectorSize_) - 1;
    firstOfSmallChains_ = littleEndianAt<std::uint32_t>(header, 60);
    readAllocationTable(header);
    readDirectory(littleEndianAt<std::uint32_t>(header, 48));
}

Stream CompoundFile::stream(const QString& name) const {
    const Entry entry = entries_.at(name.toLower());
    return entry.size < smallestInSectors ? inSmallSectors(entry) : inSectors(entry);
}

/// The header lists the table's first sectors. Each further list ends in the place of the next.
void CompoundFile::readAllocationTable(std::string_view header) {
    const std::int64_t needed = sectorsFor(sectorCount_, sectorSize_ / 4);
    std::vector<std::uint32_t> sectors;
    appendNumbers(sectors, header.substr(76));
    for (auto list = littleEndianAt<std::uint32_t>(header, 68);
         std::ssize(sectors) < needed && std::cmp_less(list, sectorCount_);) {
        appendNumbers(sectors, contentOf({&list, 1}));
        list = sectors.back();
        sectors.pop_back();
    }
    sectors.resize(static_cast<std::size_t>(std::min(needed, std::ssize(sectors))));
    sectors.erase(std::ranges::find_if(sectors, [](std::uint32_t sector) { return sector > lastSectorNumber; }),
                  sectors.end());
    appendNumbers(chains_, contentOf(sectors));
}

/// The entries of one folder are a tree.
void CompoundFile::readDirectory(std::uint32_t firstSector) {
    constexpr char streamType = 2;
    const std::string directory = contentOf(chainFrom(firstSector, chains_, sectorCount_));
    const auto entryOf = [](std::string_view bytes) {
        return Entry{littleEndianAt<std::uint32_t>(bytes, 116), littleEndianAt<std::uint32_t>(bytes, 120)};
    };
    root_ = entryOf(directory);
    std::vector<bool> areSeen(directory.size() / entrySize);
    for (std::vector pending{littleEndianAt<std::uint32_t>(directory, 76)}; !pending.empty();) {
        const std::size_t number = pending.back();
        pending.pop_back();
        if (number >= areSeen.size() || areSeen[number])
            continue;
        areSeen[number] = true;
        const std::string_view entry = std::string_view(directory).substr(number * entrySize, entrySize);
        if (entry[66] == streamType)
            entries_.emplace(nameOfEntry(entry), entryOf(entry));
        appendNumbers(pending, entry.substr(68, 8));
    }
    if (entries_.empty())
        throw damaged();
}

/// Its first sectors, up to `most`.
std::vector<std::uint32_t> CompoundFile::chainFrom(std::uint32_t sector, const Chains& chains,
                                                   std::int64_t most) const {
    std::vector<std::uint32_t> chain;
    std::vector<bool> areUsed(chains.size());
    for (; sector <= lastSectorNumber && std::ssize(chain) < most; sector = chains[sector]) {
        if (sector >= chains.size() || areUsed[sector])
            throw damaged();
        areUsed[sector] = true;
        chain.push_back(sector);
    }
    return chain;
}

/// Some programs do not fill up the file's last sector.
std::string CompoundFile::contentOf(std::span<const std::uint32_t> sectors) const {
    const auto size = static_cast<std::size_t>(sectorSize_);
    std::string content;
    for (const std::uint32_t sector : sectors) {
        content.append(size, '\xff');
        if (file_->readAt(offsetOf(sector), std::span(content).last(size)) == 0)
            throw damaged();
    }
    return content;
}

Stream CompoundFile::inSectors(Entry entry) const {
    Stream stream;
    for (const std::uint32_t sector : chainFrom(entry.firstSector, chains_, sectorsFor(entry.size, sectorSize_))) {
        const std::int64_t size = std::min(sectorSize_, entry.size - stream.size());
        if (offsetOf(sector) + size > input_.size())
            throw damaged();
        stream.append(offsetOf(sector), size);
    }
    if (stream.size() < entry.size)
        throw damaged();
    return stream;
}

Stream CompoundFile::inSmallSectors(Entry entry) const {
    const Stream all = inSectors(root_);
    Chains chains;
    appendNumbers(chains, contentOf(chainFrom(firstOfSmallChains_, chains_, sectorCount_)));
    Stream stream;
    for (const std::uint32_t sector : chainFrom(entry.firstSector, chains, sectorsFor(entry.size, smallSectorSize))) {
        if (sector * smallSectorSize >= all.size())
            throw damaged();
        stream.append(all.fileOffsetOf(sector * smallSectorSize),
                      std::min(smallSectorSize, entry.size - stream.size()));
    }
    if (stream.size() < entry.size)
        throw damaged();
    return stream;
}

Failure CompoundFile::damaged() const {
    input_.verifyUnchanged();
    return damagedWorkbook(input_.place(), QObject::tr("its list of contents does not fit what it holds"));
}

} // namespace interfile::xls
