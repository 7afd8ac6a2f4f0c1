#pragma once

#include "core/base/ordered_work.h"
#include "core/io/record_file.h"

namespace interfile {

/// Writes a zip archive, one part after the other, to a sink that cannot seek. A part is packed in pieces of one size,
/// side by side, so the bytes depend neither on the threads nor on how the writes were divided. Every call throws
/// Failure or Cancelled.
class PackageWriter {
public:
    /// `sink` must outlive this.
    PackageWriter(ByteSink& sink, const Context& context);

    /// Adds to the present part.
    void write(std::string_view bytes);
    /// Ends the present part. `name` is ASCII.
    void endPart(std::string_view name);
    void finish();

private:
    /// What the archive says of some bytes.
    struct Measures {
        std::uint32_t checksum = 0;
        std::uint64_t size = 0;
        std::uint64_t packedSize = 0;
    };

    struct Piece {
        Measures measures;
        Bytes packed;
    };

    static Piece pack(Bytes& bytes, bool isLast);
    void startPiece(bool isLast);
    void takePiece();
    void sendHeader(std::string_view name, const Measures& part);
    void send(std::string_view bytes);

    ByteSink& sink_;
    Context context_;
    std::uint64_t sent_ = 0;
    Bytes directory_;
    std::uint16_t parts_ = 0;

    /// Of the present part, whose pieces wait since its measures come before them.
    Bytes unpacked_;
    OrderedWork<Piece> packing_;
    RecordFile packed_;
    Measures measures_;
};

} // namespace interfile
