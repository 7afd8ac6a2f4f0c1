#include "core/formats/xls/records.h"

#include "core/base/limits.h"
#include "core/formats/sheet/workbook.h"

#include <QObject>

namespace interfile::xls {
namespace {

constexpr std::size_t recordHeaderSize = 4;

} // namespace

void Records::seek(std::int64_t from, std::optional<std::int64_t> to) {
    next_ = from;
    end_ = to.value_or(stream_.size());
    rest_ = {};
}

RecordType Records::next() {
    const std::string_view header = load(next_, recordHeaderSize);
    const auto type = static_cast<RecordType>(littleEndianAt<std::uint16_t>(header, 0));
    const auto size = littleEndianAt<std::uint16_t>(header, 2);
    // The format has no checksum, but a part that was lost is mostly filled with zeros.
    if (type == RecordType::None && size == 0)
        throw damaged(QObject::tr("a part of it is blank"));
    position_ = std::exchange(next_, next_ + std::int64_t{recordHeaderSize} + size);
    rest_ = load(next_ - size, size);
    return type;
}

bool Records::hasMore() {
    while (rest_.empty() && !isAtEnd() &&
           littleEndianAt<std::uint16_t>(load(next_, recordHeaderSize), 0) == qToUnderlying(RecordType::Continue))
        next();
    return !rest_.empty();
}

std::string_view Records::takeBytes(std::size_t count) {
    if (count > 0 && (!hasMore() || rest_.size() < count))
        throw damaged(QObject::tr("one of its records is too short"));
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
}

void Records::skip(std::size_t count) {
    while (count > 0)
        count -= takeBytes(hasMore() ? std::min(count, rest_.size()) : count).size();
}

QString Records::takeUnicode(std::size_t length) {
    enum Flag { IsWide = 1, HasPhonetics = 4, HasRuns = 8 };
    if (length == 0 && !hasMore())
        return {};
    auto flags = take<std::uint8_t>();
    const std::size_t runBytes = (flags & HasRuns) != 0 ? std::size_t{4} * take<std::uint16_t>() : 0;
    const std::size_t phoneticBytes = (flags & HasPhonetics) != 0 ? take<std::uint32_t>() : 0;
    QString text;
    while (length > 0) {
        // Each continuation says anew how wide its characters are.
        if (rest_.empty())
            flags = take<std::uint8_t>();
        const std::size_t width = (flags & IsWide) != 0 ? 2 : 1;
        const std::size_t count = std::min(length, (rest_.size() + width - 1) / width);
        const std::string_view bytes = takeBytes(count * width);
        if (width == 1)
            text += QLatin1StringView(QByteArrayView(bytes));
        for (std::size_t at = 0; width == 2 && at < bytes.size(); at += 2)
            text += QChar(littleEndianAt<std::uint16_t>(bytes, at));
        length -= count;
    }
    skip(runBytes + phoneticBytes);
    return text;
}

Failure Records::damaged(const QString& detail) const {
    input_.verifyUnchanged();
    return damagedWorkbook(input_.place(), detail);
}

std::string_view Records::load(std::int64_t offset, std::size_t count) {
    constexpr std::int64_t windowSize = 64 * kibibyte;
    const std::int64_t end = offset + static_cast<std::int64_t>(count);
    if (offset < windowStart_ || end > windowStart_ + std::ssize(window_.span())) {
        windowStart_ = offset;
        window_.resize(static_cast<std::size_t>(std::clamp<std::int64_t>(end_ - offset, 0, windowSize)));
        if (window_.size() < count || !stream_.read(*file_, offset, window_.span()))
            throw damaged(QObject::tr("it ends too soon"));
    }
    return viewOf(window_).substr(static_cast<std::size_t>(offset - windowStart_), count);
}

} // namespace interfile::xls
