// The sheet is only unpacked and searched here, which takes a fraction of the time of parsing it. That is sound because
// a "<" in XML starts a tag, and never stands in text.

#include "core/formats/xlsx/merged_ranges.h"

#include "core/base/limits.h"
#include "core/formats/sheet/cell_name.h"

namespace interfile::xlsx {
namespace {

constexpr std::string_view mergeElement = "mergeCell";
constexpr std::size_t longestMergeTag = kibibyte;

/// Empty unless the element's name, which is at `name` in `xml`, is that of a start tag with a range.
std::optional<CellRange> rangeOfTagAt(std::string_view xml, std::size_t name) {
    const std::size_t from = name - std::min(name, longestMergeTag);
    const std::size_t opening = xml.substr(from, name - from).find_last_of("<> ");
    if (opening == std::string_view::npos || xml[from + opening] != '<')
        return std::nullopt;
    std::string_view tag = xml.substr(name, longestMergeTag);
    tag = tag.substr(0, tag.find('>'));
    const std::size_t quote = tag.find_first_of("\"'", tag.find("ref"));
    if (quote == std::string_view::npos)
        return std::nullopt;
    return CellRange::named(tag.substr(quote + 1, tag.find(tag[quote], quote + 1) - quote - 1));
}

void addRangesIn(std::string_view xml, std::vector<MergedRange>& ranges) {
    for (std::size_t at = 0; (at = xml.find(mergeElement, at)) != std::string_view::npos; ++at) {
        if (const auto range = rangeOfTagAt(xml, at); range && range->lastLine.value > range->firstLine.value) {
            ranges.push_back(
                {range->firstLine.value, range->lastLine.value, static_cast<std::size_t>(range->firstColumn.value)});
        }
    }
}

} // namespace

std::vector<MergedRange> readMergedRanges(Markup& part, const std::stop_token& stop) {
    std::vector<MergedRange> ranges;
    std::string buffer(256 * kibibyte, '\0');
    std::size_t kept = 0;
    while (const std::size_t count = part.read(std::span(buffer).subspan(kept))) {
        throwIfStopped(stop);
        const std::string_view xml(buffer.data(), kept + count);
        // The last tag may be unfinished, and waits for the next piece.
        const std::size_t lastTag = xml.rfind('<');
        kept = lastTag != std::string_view::npos && xml.size() - lastTag <= longestMergeTag ? xml.size() - lastTag : 0;
        addRangesIn(xml.substr(0, xml.size() - kept), ranges);
        std::memmove(buffer.data(), xml.data() + xml.size() - kept, kept);
    }
    return ranges;
}

} // namespace interfile::xlsx
