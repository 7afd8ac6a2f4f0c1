#include "core/formats/sheet/shared_texts.h"

#include "core/base/plain_bytes.h"

namespace interfile {

void SharedTexts::add(std::string_view text) {
    constexpr std::size_t bytesOfBlock = 128 * kibibyte;
    if (newest_.footprint() >= bytesOfBlock)
        finish();
    newest_.bytes.append(text);
    newest_.endString();
}

void SharedTexts::finish() {
    if (newest_.size() == 0)
        return;
    Bytes block;
    block.reserve(newest_.footprint());
    for (const std::uint32_t offset : newest_.offsets.span())
        appendPlain(block, static_cast<std::uint32_t>(newest_.offsets.span().size_bytes() + offset));
    block.append(newest_.bytes.span());
    blocks_.push_back(store_->keep(viewOf(block), WorkbookStore::Content::Texts));
    firstNumbers_.push_back(std::exchange(inBlocks_, size()));
    newest_ = {};
}

void SharedTexts::Reader::appendTo(Bytes& out, std::size_t number) {
    if (number >= texts_.inBlocks_) {
        appendFromBuffer(out, texts_.newest_[number - texts_.inBlocks_]);
        return;
    }
    const auto first = std::ranges::upper_bound(texts_.firstNumbers_, number) - 1;
    const KeptBytes& block = texts_.blocks_[static_cast<std::size_t>(first - texts_.firstNumbers_.begin())];
    using Offsets = std::array<std::uint32_t, 2>;
    std::string_view offsets = read(block, (number - *first) * sizeof(std::uint32_t), sizeof(Offsets));
    const auto [start, end] = takePlain<Offsets>(offsets);
    appendFromBuffer(out, read(block, start, end - start));
}

std::string_view SharedTexts::Reader::read(const KeptBytes& block, std::size_t from, std::size_t count) {
    constexpr std::size_t pageCount = 256;
    constexpr std::size_t pageStep = 512;
    if (!block.held().empty())
        return block.held().substr(from, count);
    if (count > pageStep)
        return block.read(scratch_, from, count);
    // A page is two steps long, so it has all of a text that starts in its first.
    const std::size_t start = from - from % pageStep;
    pages_.resize(pageCount);
    Page& page = pages_[(static_cast<std::size_t>(block.offset()) + start) / pageStep % pageCount];
    if (page.of != &block || page.start != start) {
        page.of = nullptr;
        block.read(page.bytes, start, 2 * pageStep);
        page.of = &block;
        page.start = start;
    }
    return viewOf(page.bytes).substr(from - start, count);
}

} // namespace interfile
