#include "core/io/gzip.h"

#include "core/base/failure.h"

#include <QObject>

#include <zlib.h>

namespace interfile {
namespace {

constexpr int gzipWindowBits = MAX_WBITS + 16;
constexpr std::size_t blockBytes = 128 * kibibyte;

Bytef* zlibBytes(char* bytes) {
    return reinterpret_cast<Bytef*>(bytes);
}

class GunzipStream final : public ByteStream {
public:
    GunzipStream(std::unique_ptr<ByteStream> packed, Place place)
        : packed_(std::move(packed)), place_(std::move(place)) {
        if (inflateInit2(&zlib_, gzipWindowBits) != Z_OK)
            throw std::bad_alloc();
    }

    ~GunzipStream() override { inflateEnd(&zlib_); }

    bool appendTo(Bytes& bytes, std::size_t count) override {
        zlib_.next_out = zlibBytes(bytes.extend(count));
        zlib_.avail_out = static_cast<uInt>(count);
        while (zlib_.avail_out > 0 && (refill() || inMember_)) {
            // Tapes and some transfers fill the last block with zeros. No member starts with one.
            if (!inMember_ && *zlib_.next_in == 0) {
                ++zlib_.next_in;
                --zlib_.avail_in;
                continue;
            }
            const int status = inflate(&zlib_, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END) {
                throw Failure(Failure::Kind::Data,
                              {place_, QObject::tr("The gzip file is damaged or cut short. Copy or export it again.")});
            }
            inMember_ = status == Z_OK;
            if (!inMember_)
                inflateReset(&zlib_);
        }
        bytes.resize(bytes.size() - zlib_.avail_out);
        return zlib_.avail_out < count;
    }

    std::int64_t position() const override { return packed_->position() - zlib_.avail_in; }

private:
    /// Returns whether there is input.
    bool refill() {
        if (zlib_.avail_in == 0) {
            input_.clear();
            packed_->appendTo(input_, blockBytes);
            zlib_.next_in = zlibBytes(input_.data());
            zlib_.avail_in = static_cast<uInt>(input_.size());
        }
        return zlib_.avail_in > 0;
    }

    std::unique_ptr<ByteStream> packed_;
    Place place_;
    z_stream zlib_{};
    Bytes input_;
    bool inMember_ = false;
};

} // namespace

bool isGzip(const InputFile& file) {
    return file.firstBytes(2) == "\x1f\x8b";
}

std::unique_ptr<ByteStream> gunzip(std::unique_ptr<ByteStream> packed, const Place& place) {
    return std::make_unique<GunzipStream>(std::move(packed), place);
}

GzipSink::GzipSink(ByteSink& sink) : sink_(sink), zlib_(std::make_unique<z_stream>()) {
    // The highest of zlib's fast levels.
    constexpr int level = 3;
    if (deflateInit2(zlib_.get(), level, Z_DEFLATED, gzipWindowBits, MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    // zlib would name the system that it runs on. It only reads this.
    static gz_header asOnUnix{.os = 3};
    deflateSetHeader(zlib_.get(), &asOnUnix);
}

GzipSink::~GzipSink() {
    deflateEnd(zlib_.get());
}

void GzipSink::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::string_view taken = bytes.substr(0, blockBytes - block_.size());
        block_.append(taken);
        bytes.remove_prefix(taken.size());
        if (block_.size() == blockBytes)
            compressBlock(Z_NO_FLUSH);
    }
}

void GzipSink::finish() {
    compressBlock(Z_FINISH);
}

void GzipSink::compressBlock(int flush) {
    zlib_->next_in = zlibBytes(block_.data());
    zlib_->avail_in = static_cast<uInt>(block_.size());
    packed_.resize(blockBytes);
    do {
        zlib_->next_out = zlibBytes(packed_.data());
        zlib_->avail_out = blockBytes;
        deflate(zlib_.get(), flush);
        sink_.write({packed_.data(), blockBytes - zlib_->avail_out});
    } while (zlib_->avail_out == 0);
    block_.clear();
}

} // namespace interfile
