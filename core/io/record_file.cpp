#include "core/io/record_file.h"

namespace interfile {

std::int64_t RecordFile::add(std::string_view record) {
    const std::int64_t place = end();
    appendPlain(tail_, static_cast<std::uint32_t>(record.size()));
    tail_.append(record);
    // A buffer grows by doubling.
    if (tail_.size() > memory_ / 2) {
        if (!file_)
            file_ = context_.createTemporary();
        file_->write(viewOf(tail_));
        inFile_ = end();
        tail_.clear();
    }
    return place;
}

std::string_view RecordFile::Reader::at(std::int64_t place) {
    std::string_view head = bytesAt(place, sizeof(std::uint32_t));
    const auto size = takePlain<std::uint32_t>(head);
    const std::size_t whole = sizeof size + size;
    next_ = place + static_cast<std::int64_t>(whole);
    return bytesAt(place, whole).substr(sizeof size);
}

std::string_view RecordFile::Reader::bytesAt(std::int64_t place, std::size_t count) {
    constexpr std::size_t readAhead = 2 * kibibyte;
    if (place >= file_.inFile_)
        return viewOf(file_.tail_).substr(static_cast<std::size_t>(place - file_.inFile_), count);
    if (place < windowStart_ || static_cast<std::size_t>(place - windowStart_) + count > window_.size()) {
        window_.clear();
        const std::size_t size = std::min(std::max(count, readAhead), static_cast<std::size_t>(file_.inFile_ - place));
        readExactly(*file_.file_, place, {window_.extend(size), size});
        windowStart_ = place;
    }
    return viewOf(window_).substr(static_cast<std::size_t>(place - windowStart_), count);
}

} // namespace interfile
