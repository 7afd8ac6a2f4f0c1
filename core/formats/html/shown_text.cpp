#include "core/formats/html/shown_text.h"

#include "core/base/characters.h"
#include "core/formats/html/tokenizer.h"

namespace interfile::html {

void ShownText::add(std::string_view text) {
    while (!text.empty()) {
        const auto length = static_cast<std::size_t>(std::ranges::find_if(text, isSpace) - text.begin());
        addVerbatim(text.substr(0, length));
        hasSpace_ |= length < text.size();
        text.remove_prefix(std::min(length + 1, text.size()));
    }
}

void ShownText::addVerbatim(std::string_view text) {
    if (text.empty())
        return;
    if (!text_.empty())
        text_.append(breaks_ > 0 ? breaks_ : (hasSpace_ ? 1 : 0), breaks_ > 0 ? '\n' : ' ');
    text_ += text;
    breaks_ = 0;
    hasSpace_ = false;
}

std::string_view ShownText::text() const {
    constexpr std::string_view noBreakSpace = "\u00a0";
    std::string_view text = text_;
    while (consume(text, noBreakSpace))
        consume(text, " ");
    while (text.ends_with(noBreakSpace)) {
        text.remove_suffix(noBreakSpace.size());
        text.remove_suffix(text.ends_with(' ') ? 1 : 0);
    }
    return text;
}

} // namespace interfile::html
