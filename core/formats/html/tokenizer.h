#pragma once

#include "core/formats/xml/markup.h"

#include <vector>

namespace interfile::html {

constexpr bool isSpace(int character) {
    return character == ' ' || character == '\t' || character == '\n' || character == '\r' || character == '\f';
}

struct Token {
    enum class Kind { Text, StartTag, EndTag, Style };

    Kind kind = Kind::Text;
    /// Some of a text, a tag's name in small letters, or the rules of a style element.
    std::string text;
    /// Of a start tag, with their names in small letters.
    std::vector<std::pair<std::string, std::string>> attributes;
    bool closesItself = false;

    /// Empty if the tag lacks it.
    std::optional<std::string_view> attribute(std::string_view name) const;
};

/// Splits a page into text and tags by the rules of the HTML standard, as a stream and without building a tree.
/// Comments, declarations, scripts and the title are left out. Nothing is fetched, and no declaration has any effect.
class Tokenizer {
public:
    /// `markup` must outlive this.
    Tokenizer(Markup& markup, std::stop_token stop);

    /// Lasts until the next call. Null at the end. Throws Failure or Cancelled.
    const Token* next();
    /// Whether the page has ended within a tag, a comment or a script.
    bool endsInMarkup() const { return endsInMarkup_; }

private:
    static constexpr int end = -1;

    int peek() { return !unread_.empty() || refill() ? static_cast<unsigned char>(unread_.front()) : end; }
    bool refill();
    /// Only after `peek` has shown a character.
    char take();
    bool takeIf(char expected);
    void skipSpace();
    void skipPast(std::string_view mark, std::string* skipped = nullptr);
    template <typename Test>
    void takeName(std::string& name, const Test& endsIt);
    template <typename Test>
    void takeText(std::string& text, const Test& endsIt);
    void takeReference(std::string& text);

    /// These return whether they have made a token.
    bool readMarkup();
    bool readStartTag();
    bool readAttributes();
    void readValue(std::string& value);

    Markup& markup_;
    std::stop_token stop_;
    std::string buffer_;
    std::string_view unread_;

    Token token_;
    bool endsInMarkup_ = false;
};

} // namespace interfile::html
