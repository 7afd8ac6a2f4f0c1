// A blank is the byte 0, which is less than the first byte of any value.
//
//   text    its form, with 0 written as 1 1 and 1 as 1 2, then 0
//   number  2 for zero; 3, the power of ten, the digits without trailing zeros, 0; or 1 and all that inverted
//   date    1, the second, the nanosecond
//   misfit  4, then as text

#include "core/sort/key_encoder.h"

#include "core/base/wording.h"

namespace interfile {
namespace {

constexpr char blank = 0;
constexpr char misfit = 4;

template <typename T>
void appendBigEndian(Bytes& out, T value) {
    qToBigEndian(value, out.extend(sizeof value));
}

void invertFrom(std::size_t start, Bytes& bytes) {
    for (char& byte : bytes.span().subspan(start))
        byte = static_cast<char>(~byte);
}

constexpr quint64 everyByte = 0x0101010101010101;

/// Whether `mark` sets the top bit of any byte, given the words of `text`, which lies in a Buffer.
template <typename Mark>
bool hasMarkedByte(std::string_view text, Mark mark) {
    quint64 found = 0;
    for (std::size_t at = 0; at < text.size(); at += sizeof found) {
        const std::size_t unusedBits = text.size() - at < sizeof found ? 8 * (at + sizeof found - text.size()) : 0;
        found |= mark(qFromLittleEndian<quint64>(text.data() + at)) << unusedBits;
    }
    return (found & 0x80 * everyByte) != 0;
}

bool hasByteBelowTwo(std::string_view text) {
    return hasMarkedByte(text, [](quint64 word) { return ~word & (word - 2 * everyByte); });
}

/// Whether all bytes are from 2 to 127, and so need neither Unicode tables nor escapes.
bool isPlainAscii(std::string_view text) {
    return !hasMarkedByte(text, [](quint64 word) { return word | (word - 2 * everyByte); });
}

void appendText(std::string_view form, Bytes& out) {
    if (!hasByteBelowTwo(form)) {
        appendFromBuffer(out, form);
    } else {
        for (const char byte : form) {
            if (byte == 0 || byte == 1)
                out.push(1);
            out.push(byte == 0 || byte == 1 ? static_cast<char>(byte + 1) : byte);
        }
    }
    out.push(0);
}

/// Writes the digits backwards from `end`, and returns their start. 64-bit division is much the faster, so it takes
/// over as soon as it can.
char* writeDigits(Int128 magnitude, char* end) {
    for (; magnitude >> 64 != 0; magnitude /= 10)
        *--end = static_cast<char>('0' + magnitude % 10);
    for (auto rest = static_cast<std::uint64_t>(magnitude); rest > 0; rest /= 10)
        *--end = static_cast<char>('0' + rest % 10);
    return end;
}

void appendDate(const DateTime& date, Bytes& out) {
    // Five bytes hold the ordinal of any date, and short keys sort faster.
    appendBigEndian(out, static_cast<quint16>(0x100 | date.ordinal() >> 32));
    appendBigEndian(out, static_cast<quint32>(date.ordinal()));
    appendBigEndian(out, static_cast<quint32>(date.nanosecond));
}

bool appendValue(const KeyField& source, std::string_view cell, Bytes& out) {
    if (source.options.comparison == KeyOptions::Comparison::Number) {
        if (const auto number = readNumber(cell, source.field.format.number)) {
            appendNumberKey(number->value, out);
            return true;
        }
    } else if (const auto date = source.field.format.date.read(cell)) {
        appendDate(*date, out);
        return true;
    }
    out.push(blank);
    return isBlank(cell);
}

} // namespace

void appendNumberKey(const Decimal& number, Bytes& out) {
    if (number.units == 0) {
        out.push(2);
        return;
    }
    out.push(number.units < 0 ? 1 : 3);
    const std::size_t start = out.size();
    std::array<char, maxDigits> buffer{};
    char* const end = buffer.data() + buffer.size();
    const std::string_view digits(writeDigits(number.units < 0 ? -number.units : number.units, end), end);
    appendBigEndian(out, static_cast<quint16>(0x8000 + std::ssize(digits) - number.scale));
    out.append(digits.substr(0, digits.find_last_not_of('0') + 1));
    out.push(0);
    if (number.units < 0)
        invertFrom(start, out);
}

std::size_t encodedPartLength(const KeyOptions& options, std::string_view key) {
    const auto asStored = [&options](int byte) { return static_cast<char>(options.descending ? ~byte : byte); };
    if (key.front() == asStored(blank))
        return 1;
    switch (options.readsAs()) {
    case FieldType::Date:
        return sizeof(quint16) + 2 * sizeof(quint32);
    case FieldType::Number:
        if (key.front() == asStored(2))
            return 1;
        return key.find(asStored(key.front() == asStored(1) ? ~0 : 0), 1 + sizeof(quint16)) + 1;
    case FieldType::Text:
        break;
    }
    return key.find(asStored(0)) + 1;
}

KeyEncoder::KeyEncoder(const Key& key, Misfits misfits) : misfits_(misfits) {
    blankKey_.resize(0);
    for (const KeyField& source : key)
        appendPart(parts_.emplace_back(Part{source, TextForm(source.options)}), {}, blankKey_);
}

bool KeyEncoder::appendPart(Part& part, std::string_view cell, Bytes& out) const {
    const KeyOptions& options = part.source.options;
    const std::size_t start = out.size();
    if (options.comparison == KeyOptions::Comparison::Exact) {
        appendText(isBlank(cell) ? cell.substr(0, 0) : cell, out);
    } else if (options.comparison != KeyOptions::Comparison::Text) {
        if (!appendValue(part.source, cell, out)) [[unlikely]] {
            if (misfits_ == Misfits::Condemn)
                return false;
            out.back() = misfit;
            appendText(cell, out);
        }
    } else if (part.textForm.keepsAscii() && isPlainAscii(cell)) {
        appendFromBuffer(out, trimmed(cell));
        out.push(0);
    } else {
        appendText(part.textForm.of(cell), out);
    }
    if (options.descending)
        invertFrom(start, out);
    return true;
}

void KeyEncoder::encodePlainText(const RowBatch& rows, StringColumn& keys) const {
    const auto& [source, textForm] = parts_.front();
    if (source.options.comparison != KeyOptions::Comparison::Text || !textForm.keepsAscii() ||
        source.options.descending)
        return;
    // The loop keeps all in registers, which it cannot while it writes bytes through a Buffer.
    const std::size_t count = rows.size();
    const std::size_t width = rows.fieldCount();
    const char* const text = rows.storage.text.data();
    const std::uint32_t* const starts = rows.storage.starts.data() + source.position;
    std::size_t room = 0;
    for (std::size_t row = 0; row < count; ++row)
        room += starts[row * width + 1] - starts[row * width];
    char* const bytes = keys.bytes.extend(room);
    std::uint32_t* const ends = keys.offsets.extend(count);
    std::uint32_t size = 0;
    std::size_t row = 0;
    for (; row < count; ++row) {
        const std::string_view cell(text + starts[row * width], text + starts[row * width + 1] - 1);
        if (cell.starts_with('"') || !isPlainAscii(cell))
            break;
        const std::string_view key = trimmed(cell);
        copyFromBuffer(bytes + size, key);
        size += static_cast<std::uint32_t>(key.size());
        bytes[size++] = 0;
        ends[row] = size;
    }
    keys.bytes.resize(size);
    keys.offsets.resize(row + 1);
}

void KeyEncoder::encode(RowBatch& rows, StringColumn& keys) {
    keys.clear();
    if (parts_.empty())
        std::fill_n(keys.offsets.extend(rows.size()), rows.size(), 0);
    if (parts_.size() == 1)
        encodePlainText(rows, keys);
    std::vector<std::size_t> badRows;
    for (std::size_t row = keys.size(); row < rows.size(); ++row) {
        auto part = parts_.begin();
        while (part != parts_.end() && appendPart(*part, rows.cell(row, part->source.position, scratch_), keys.bytes))
            ++part;
        if (part == parts_.end()) [[likely]] {
            keys.endString();
            continue;
        }
        const KeyField& source = part->source;
        rows.condemn(row, source.field.refusalOf(source.options.readsAs(), rows.cellString(row, source.position)));
        badRows.push_back(row);
        keys.bytes.resize(keys.offsets.back());
    }
    rows.remove(badRows);
    std::ranges::sort(rows.findings.badRows, {}, [](const BadRow& row) { return row.reason.place.line; });
}

std::int64_t KeyEncoder::countBlanks(const StringColumn& keys) const {
    std::int64_t count = 0;
    for (std::size_t row = 0; !parts_.empty() && row < keys.size(); ++row)
        count += areEqualInBuffers(keys[row], viewOf(blankKey_)) ? 1 : 0;
    return count;
}

QStringList KeyEncoder::cellsOf(const RowBatch& rows, std::size_t row) const {
    QStringList cells;
    for (const Part& part : parts_)
        cells << rows.cellString(row, part.source.position);
    return cells;
}

} // namespace interfile
