// The records are those of PKWARE's APPNOTE.TXT, sections 4.3 and 4.5.3.

#include "core/formats/xml/package_writer.h"

#include "core/base/failure.h"

#include <QScopeGuard>
#include <QtEndian>

#include <zlib.h>

namespace interfile {
namespace {

constexpr std::size_t packedPieceBytes = 256 * kibibyte;
/// More cannot be kept busy by the one thread that makes the text.
constexpr std::size_t mostPackingThreads = 4;

/// In a field of 32 bits, this says that the value stands elsewhere with 64.
constexpr std::uint32_t inZip64 = 0xffff'ffff;
constexpr std::uint16_t versionOfDeflate = 20;
constexpr std::uint16_t versionOfZip64 = 45;
constexpr std::uint16_t none16 = 0;
constexpr std::uint32_t none32 = 0;

/// "PK" and two bytes that tell the kind of record.
constexpr std::uint32_t signature(std::uint32_t third, std::uint32_t fourth) {
    return 0x4b50U | third << 16U | fourth << 24U;
}

void appendFields(Bytes& out, std::unsigned_integral auto... fields) {
    (qToLittleEndian(fields, out.extend(sizeof fields)), ...);
}

std::uint32_t clampedTo32(std::uint64_t value) {
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(value, inZip64));
}

} // namespace

PackageWriter::PackageWriter(ByteSink& sink, const Context& context)
    : sink_(sink), context_(context), packing_(std::min(context.resources.threadsEach(1), mostPackingThreads)),
      packed_(packedPieceBytes, context) {}

void PackageWriter::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::string_view taken = bytes.substr(0, packedPieceBytes - unpacked_.size());
        unpacked_.reserve(packedPieceBytes);
        unpacked_.append(taken);
        bytes.remove_prefix(taken.size());
        if (unpacked_.size() == packedPieceBytes)
            startPiece(false);
    }
}

void PackageWriter::endPart(std::string_view name) {
    startPiece(true);
    while (!packing_.isEmpty())
        takePiece();
    sendHeader(name, std::exchange(measures_, {}));
    const RecordFile pieces = std::exchange(packed_, {packedPieceBytes, context_});
    for (RecordFile::Reader reader(pieces); reader.next() < pieces.end();) {
        throwIfStopped(context_.stop);
        send(reader.at(reader.next()));
    }
}

void PackageWriter::finish() {
    const std::uint64_t start = sent_;
    const std::uint64_t size = directory_.size();
    if (start >= inZip64) {
        constexpr std::uint64_t restOfRecord = 44;
        appendFields(directory_, signature(6, 6), restOfRecord, versionOfZip64, versionOfZip64, none32, none32,
                     std::uint64_t{parts_}, std::uint64_t{parts_}, size, start);
        appendFields(directory_, signature(6, 7), none32, start + size, std::uint32_t{1});
    }
    appendFields(directory_, signature(5, 6), none16, none16, parts_, parts_, clampedTo32(size), clampedTo32(start),
                 none16);
    send(viewOf(directory_));
}

/// A piece that is not the last ends on a whole byte, so that the next can follow it.
PackageWriter::Piece PackageWriter::pack(Bytes& bytes, bool isLast) {
    // On a ledger, the usual level takes over twice as long, for a file that is a sixth smaller.
    constexpr int level = 2;
    constexpr int memoryLevel = 8;
    constexpr std::size_t roomToFlush = 16;
    z_stream zlib{.next_in = reinterpret_cast<Bytef*>(bytes.data()), .avail_in = static_cast<uInt>(bytes.size())};
    Piece piece{{static_cast<std::uint32_t>(crc32(0, zlib.next_in, zlib.avail_in)), bytes.size()}};
    if (deflateInit2(&zlib, level, Z_DEFLATED, -MAX_WBITS, memoryLevel, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const auto ending = qScopeGuard([&] { deflateEnd(&zlib); });
    zlib.avail_out = static_cast<uInt>(deflateBound(&zlib, zlib.avail_in) + roomToFlush);
    zlib.next_out = reinterpret_cast<Bytef*>(piece.packed.extend(zlib.avail_out));
    if (deflate(&zlib, isLast ? Z_FINISH : Z_SYNC_FLUSH) != (isLast ? Z_STREAM_END : Z_OK) || zlib.avail_out == 0)
        throw std::logic_error("a piece of a workbook was not packed whole");
    piece.packed.resize(zlib.total_out);
    return piece;
}

void PackageWriter::startPiece(bool isLast) {
    throwIfStopped(context_.stop);
    if (packing_.isFull())
        takePiece();
    packing_.start([bytes = std::exchange(unpacked_, {}), isLast]() mutable { return pack(bytes, isLast); });
}

void PackageWriter::takePiece() {
    const Piece piece = packing_.takeFirst();
    packed_.add(viewOf(piece.packed));
    measures_.checksum = static_cast<std::uint32_t>(
        crc32_combine(measures_.checksum, piece.measures.checksum, static_cast<z_off_t>(piece.measures.size)));
    measures_.size += piece.measures.size;
    measures_.packedSize += piece.packed.size();
}

/// Also lists the part in the directory, whose entry repeats most of the header.
void PackageWriter::sendHeader(std::string_view name, const Measures& part) {
    // So that the same table gives the same bytes.
    constexpr std::uint16_t firstDayOf1980 = 0x21;
    constexpr std::uint16_t tagOfZip64 = 1;
    const bool isLarge = std::max(part.size, part.packedSize) >= inZip64;
    const bool isFar = sent_ >= inZip64;
    const std::uint16_t version = isLarge || isFar ? versionOfZip64 : versionOfDeflate;

    Bytes common;
    appendFields(common, version, none16, std::uint16_t{Z_DEFLATED}, none16, firstDayOf1980, part.checksum,
                 isLarge ? inZip64 : clampedTo32(part.packedSize), isLarge ? inZip64 : clampedTo32(part.size),
                 static_cast<std::uint16_t>(name.size()));
    const auto extraField = [&](bool hasPlace) {
        Bytes field;
        if (isLarge || hasPlace)
            appendFields(field, tagOfZip64, static_cast<std::uint16_t>((isLarge ? 16 : 0) + (hasPlace ? 8 : 0)));
        if (isLarge)
            appendFields(field, part.size, part.packedSize);
        if (hasPlace)
            appendFields(field, sent_);
        return field;
    };

    const Bytes listed = extraField(isFar);
    appendFields(directory_, signature(1, 2), version);
    directory_.append(common.span());
    appendFields(directory_, static_cast<std::uint16_t>(listed.size()), none16, none16, none16, none32,
                 clampedTo32(sent_));
    directory_.append(name);
    directory_.append(listed.span());
    ++parts_;

    const Bytes own = extraField(false);
    Bytes header;
    appendFields(header, signature(3, 4));
    header.append(common.span());
    appendFields(header, static_cast<std::uint16_t>(own.size()));
    header.append(name);
    header.append(own.span());
    send(viewOf(header));
}

void PackageWriter::send(std::string_view bytes) {
    sink_.write(bytes);
    sent_ += bytes.size();
}

} // namespace interfile
