#include "core/formats/fixed/line_reader.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/formats/grid/size_limits.h"

namespace interfile::fixed {
namespace {

constexpr std::array<std::string_view, 4> lineEnds{"\r\n", "\n", "\r", nextLine};

} // namespace

std::string_view firstCharacters(std::string_view text, std::size_t count) {
    std::size_t end = 0;
    while (end < text.size() && (!startsCharacter(text[end]) || count-- > 0))
        ++end;
    return text.substr(0, end);
}

LineReader::LineReader(const InputFile& file, const Encoding& encoding, Bookmark start, std::size_t recordLength)
    : place_(file.place()), encoding_(encoding), recordLength_(recordLength), stream_(file, encoding, start.offset),
      upcoming_(start) {}

std::optional<std::string_view> LineReader::next() {
    std::optional<std::string_view> line;
    while (!(line = recordLength_ > 0 ? wholeRecord() : wholeLine()) && rest().size() <= maxRowBytes + 2) {
        if (!hasMore_)
            return std::nullopt;
        readMore();
    }
    if (!line || line->size() > maxRowBytes)
        throw rowTooLong(place_.at(upcoming_.line));
    if (firstInvalidLine(*line))
        throw Failure(Failure::Kind::Data, invalidTextMessage(place_.at(upcoming_.line), encoding_, *line));
    const std::size_t size = line->size() + lineEnd_.size();
    used_ += size;
    upcoming_ = {upcoming_.offset + static_cast<std::int64_t>(size), upcoming_.line + 1};
    return line;
}

std::optional<std::string_view> LineReader::wholeLine() {
    const std::string_view text = rest();
    // The last byte may be the first of a line end of two.
    const std::size_t limit = text.size() - (hasMore_ && !text.empty() ? 1 : 0);
    for (std::size_t at = 0; at < limit; ++at) {
        if (static_cast<signed char>(text[at]) > '\r')
            continue;
        for (const std::string_view lineEnd : lineEnds) {
            if (text.substr(at).starts_with(lineEnd)) {
                lineEnd_ = lineEnd;
                return text.substr(0, at);
            }
        }
    }
    lineEnd_ = text.ends_with(endOfFileMark) ? endOfFileMark : std::string_view();
    return hasMore_ || text.empty() ? std::nullopt : std::optional(text.substr(0, text.size() - lineEnd_.size()));
}

std::optional<std::string_view> LineReader::wholeRecord() const {
    const std::string_view record = firstCharacters(rest(), recordLength_);
    if (hasMore_ && record.size() == rest().size())
        return std::nullopt;
    if (characterCount(record) == recordLength_)
        return record;
    if (!trimmed(record).empty()) {
        throw Failure(
            Failure::Kind::Data,
            {place_.at(upcoming_.line),
             QObject::tr("The file has no line ends, and does not divide into rows of the layout's %1 characters. "
                         "Make the layout's last field reach the end of a row.")
                 .arg(recordLength_)});
    }
    return std::nullopt;
}

void LineReader::readMore() {
    const std::size_t kept = rest().size();
    if (used_ > 0)
        std::memmove(text_.data(), text_.data() + used_, kept);
    text_.resize(kept);
    used_ = 0;
    hasMore_ = stream_.appendTo(text_, std::max(kept, 64 * kibibyte));
}

} // namespace interfile::fixed
