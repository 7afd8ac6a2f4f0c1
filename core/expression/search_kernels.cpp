#include "core/expression/kernels.h"
#include "core/expression/slice.h"
#include "core/expression/text_set.h"

namespace interfile::expression::kernels {
namespace {

/// Removes the first character, which is not ASCII, from valid UTF-8.
char32_t takeWideCharacter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    char32_t character = lead & (lead < 0xe0 ? 0x1fU : lead < 0xf0 ? 0x0fU : 0x07U);
    for (text.remove_prefix(1); !text.empty() && !startsCharacter(text.front()); text.remove_prefix(1))
        character = character << 6U | (static_cast<unsigned char>(text.front()) & 0x3fU);
    return character;
}

/// The characters of `text` without their case. The result lies in `room`.
std::u32string_view withoutCase(std::string_view text, Buffer<char32_t>& room) {
    room.resize(text.size());
    char32_t* next = room.data();
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text.front());
        if (byte >= 0x80) [[unlikely]] {
            *next++ = QChar::toCaseFolded(takeWideCharacter(text));
        } else {
            *next++ = byte >= 'A' && byte <= 'Z' ? byte | 0x20U : byte;
            text.remove_prefix(1);
        }
    }
    return {room.data(), next};
}

} // namespace

void containsPart(Slice& slice) {
    Buffer<char32_t> textRoom;
    Buffer<char32_t> partRoom;
    std::string_view lastPart;
    std::u32string_view sought;
    slice.forEachRow([&](bool& holds, std::string_view text, std::string_view part) {
        // Most often the part is a literal, and so in the same place for every row.
        if (part.data() != lastPart.data() || part.size() != lastPart.size())
            sought = withoutCase(lastPart = part, partRoom);
        holds = !interfile::isBlank(text) && withoutCase(text, textRoom).find(sought) != std::u32string_view::npos;
        return Fault::None;
    });
}

void isOneOf(Slice& slice) {
    slice.forEachRow([&texts = *slice.constant<std::shared_ptr<const TextSet>>()](bool& holds, std::string_view text) {
        holds = texts.contains(interfile::isBlank(text) ? std::string_view() : text);
        return Fault::None;
    });
}

} // namespace interfile::expression::kernels
