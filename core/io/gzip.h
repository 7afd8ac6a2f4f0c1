#pragma once

#include "core/io/byte_stream.h"

struct z_stream_s; // NOLINT(readability-identifier-naming): the library's own name.

namespace interfile {

/// By its first bytes, whatever its name.
bool isGzip(const InputFile& file);

/// The content of all of the gzip members in `packed`. A damaged or cut-off one is a Failure at `place`.
std::unique_ptr<ByteStream> gunzip(std::unique_ptr<ByteStream> packed, const Place& place);

/// Compresses into another sink. The bytes do not depend on the time, the system or on how the writes were divided.
class GzipSink final : public ByteSink {
public:
    /// `sink` must outlive this.
    explicit GzipSink(ByteSink& sink);
    ~GzipSink() override;

    void write(std::string_view bytes) override;
    void finish();

private:
    void compressBlock(int flush);

    ByteSink& sink_;
    std::unique_ptr<z_stream_s> zlib_;
    Bytes block_;
    Bytes packed_;
};

} // namespace interfile
