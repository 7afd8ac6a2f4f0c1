#pragma once

#include "core/base/buffer.h"
#include "core/base/failure.h"
#include "core/formats/xls/stream.h"

namespace interfile::xls {

/// The kinds of record that matter here, with the numbers that [MS-XLS] gives them. A digit at the end is the old
/// version of the format to which a number belongs.
enum class RecordType : std::uint16_t {
    None = 0x0000,
    Integer2 = 0x0002,
    Number2 = 0x0003,
    Label2 = 0x0004,
    BoolErr2 = 0x0005,
    Formula = 0x0006,
    String2 = 0x0007,
    Start2 = 0x0009,
    End = 0x000a,
    Format2 = 0x001e,
    Date1904 = 0x0022,
    FilePass = 0x002f,
    Continue = 0x003c,
    CodePage = 0x0042,
    WriteAccess = 0x005c,
    Uncalced = 0x005e,
    BoundSheet = 0x0085,
    MulRk = 0x00bd,
    RichString = 0x00d6,
    Xf = 0x00e0,
    MergeCells = 0x00e5,
    SharedStrings = 0x00fc,
    LabelSst = 0x00fd,
    RecalcId = 0x01c1,
    Number = 0x0203,
    Label = 0x0204,
    BoolErr = 0x0205,
    Formula3 = 0x0206,
    String = 0x0207,
    Row = 0x0208,
    Start3 = 0x0209,
    Xf3 = 0x0243,
    Rk = 0x027e,
    Formula4 = 0x0406,
    Start4 = 0x0409,
    Format = 0x041e,
    Xf4 = 0x0443,
    SharedFormula = 0x04bc,
    Start = 0x0809,
};

/// Whether it opens a workbook's common part, a sheet, or a chart within one. An End closes each.
constexpr bool isStart(RecordType type) {
    using enum RecordType;
    return type == Start || type == Start2 || type == Start3 || type == Start4;
}

/// Walks the records of a workbook's stream, and takes their fields in order. A record that is too long goes on in
/// Continue records, and so do its fields. Each call throws a Failure if it would pass the end of the record or stream.
class Records {
public:
    /// Both must outlive this.
    Records(const InputFile& input, const Stream& stream) : input_(input), file_(input.open()), stream_(stream) {
        seek(0);
    }

    /// The next record is the one at `from`. Nothing is read from `to` on.
    void seek(std::int64_t from, std::optional<std::int64_t> to = {});
    bool isAtEnd() const { return next_ >= end_; }
    RecordType next();
    /// Of the present record, in the stream.
    std::int64_t position() const { return position_; }

    /// Whether the record has more fields.
    bool hasMore();
    /// What is left of it, up to the next Continue. Views last until the next call.
    std::string_view rest() const { return rest_; }
    std::string_view takeBytes(std::size_t count);
    template <typename T>
    T take() {
        return littleEndianAt<T>(takeBytes(sizeof(T)), 0);
    }
    void skip(std::size_t count);
    /// A text of the last version of the format, after its length: flags, characters of one or two bytes, and looks.
    QString takeUnicode(std::size_t length);

    Failure damaged(const QString& detail) const;

private:
    std::string_view load(std::int64_t offset, std::size_t count);

    const InputFile& input_;
    std::shared_ptr<const ReadableFile> file_;
    const Stream& stream_;
    Bytes window_;
    std::int64_t windowStart_ = 0;
    std::int64_t position_ = 0;
    std::int64_t next_ = 0;
    std::int64_t end_ = 0;
    std::string_view rest_;
};

} // namespace interfile::xls
