#include "core/formats/html/tokenizer.h"

#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/formats/html/character_references.h"
#include "core/formats/html/elements.h"

#include <QObject>

namespace interfile::html {
namespace {

constexpr std::size_t pieceSize = 64 * kibibyte;

constexpr bool isLetter(int character) {
    return (character | ' ') >= 'a' && (character | ' ') <= 'z';
}

constexpr bool endsTagName(int character) {
    return isSpace(character) || character == '/' || character == '>';
}

} // namespace

std::optional<std::string_view> Token::attribute(std::string_view name) const {
    const auto found = std::ranges::find_if(attributes, [name](const auto& one) { return one.first == name; });
    return found == attributes.end() ? std::nullopt : std::optional<std::string_view>(found->second);
}

Tokenizer::Tokenizer(Markup& markup, std::stop_token stop)
    : markup_(markup), stop_(std::move(stop)), buffer_(pieceSize, '\0') {}

const Token* Tokenizer::next() {
    while (peek() != end) {
        token_.kind = Token::Kind::Text;
        token_.text.clear();
        token_.attributes.clear();
        if (!takeIf('<')) {
            takeText(token_.text, [this](int character) {
                return character == '<' || (token_.text.size() >= pieceSize && (character & 0xc0) != 0x80);
            });
            return &token_;
        }
        if (readMarkup())
            return &token_;
    }
    return nullptr;
}

bool Tokenizer::refill() {
    throwIfStopped(stop_);
    unread_ = std::string_view(buffer_).substr(0, markup_.read(buffer_));
    return !unread_.empty();
}

char Tokenizer::take() {
    return std::exchange(unread_, unread_.substr(1)).front();
}

bool Tokenizer::takeIf(char expected) {
    return peek() == expected && take() == expected;
}

void Tokenizer::skipSpace() {
    while (isSpace(peek()))
        take();
}

/// `mark` is in small letters, and is found in any.
void Tokenizer::skipPast(std::string_view mark, std::string* skipped) {
    std::string last;
    while (last != mark && peek() != end) {
        const char character = take();
        last.erase(0, last.size() == mark.size() ? 1 : 0).push_back(asSmallLetter(character));
        if (skipped != nullptr && skipped->size() < maxRowBytes)
            *skipped += character;
    }
    endsInMarkup_ |= last != mark;
}

template <typename Test>
void Tokenizer::takeName(std::string& name, const Test& endsIt) {
    constexpr std::size_t longestOfInterest = 64;
    while (peek() != end && (name.empty() || !endsIt(peek()))) {
        const char character = asSmallLetter(take());
        if (name.size() < longestOfInterest)
            name += character;
    }
}

template <typename Test>
void Tokenizer::takeText(std::string& text, const Test& endsIt) {
    for (int character = peek(); character != end && !endsIt(character); character = peek()) {
        if (character == '&')
            takeReference(text);
        else if (take() != '\0')
            text += static_cast<char>(character);
    }
}

void Tokenizer::takeReference(std::string& text) {
    constexpr std::size_t longestReference = 32;
    std::string written(1, take());
    written += takeIf('#') ? "#" : "";
    while ((isLetter(peek()) || (peek() >= '0' && peek() <= '9')) && written.size() < longestReference)
        written += take();
    written += takeIf(';') ? ";" : "";
    appendReference(text, written);
}

bool Tokenizer::readMarkup() {
    if (isLetter(peek()))
        return readStartTag();
    const bool isEndTag = takeIf('/');
    if (isEndTag && isLetter(peek())) {
        token_.kind = Token::Kind::EndTag;
        takeName(token_.text, endsTagName);
        return readAttributes();
    }
    if (!isEndTag && peek() != '!' && peek() != '?') {
        token_.text += '<';
        return true;
    }
    const bool isComment = !isEndTag && takeIf('!') && takeIf('-') && takeIf('-');
    if (!takeIf('>'))
        skipPast(isComment ? "-->" : ">");
    return false;
}

bool Tokenizer::readStartTag() {
    constexpr std::size_t longestName = 64;
    std::string written;
    while (peek() != end && !endsTagName(peek()) && peek() != '<' &&
           (written.size() < longestName || (peek() & 0xc0) == 0x80))
        written += take();
    std::ranges::transform(written, std::back_inserter(token_.text), asSmallLetter);
    if (peek() != end && (peek() == '<' || !isElement(token_.text))) {
        token_.text = '<' + written;
        return true;
    }
    token_.kind = Token::Kind::StartTag;
    if (!readAttributes())
        return false;
    const bool isStyle = token_.text == "style";
    if (token_.closesItself || (!isStyle && token_.text != "script" && token_.text != "title"))
        return true;
    // Excel takes any end tag for that of a style, and pages that were made for it rely on that.
    const std::string_view mark = token_.text == "script" ? "</script" : "</";
    token_.kind = Token::Kind::Style;
    token_.text.clear();
    skipPast(mark, isStyle ? &token_.text : nullptr);
    skipPast(">");
    return isStyle;
}

/// Returns false if the page ends in the tag.
bool Tokenizer::readAttributes() {
    constexpr std::size_t mostAttributes = 100;
    token_.closesItself = false;
    for (skipSpace(); peek() != end && peek() != '>'; skipSpace()) {
        token_.closesItself = takeIf('/');
        if (token_.closesItself)
            continue;
        if (token_.attributes.size() == mostAttributes)
            token_.attributes.pop_back();
        auto& [name, value] = token_.attributes.emplace_back();
        takeName(name, [](int character) { return endsTagName(character) || character == '='; });
        skipSpace();
        if (takeIf('='))
            readValue(value);
    }
    endsInMarkup_ |= peek() == end;
    return takeIf('>');
}

/// A long one, such as a picture or the state of a form, is cut short.
void Tokenizer::readValue(std::string& value) {
    skipSpace();
    const int quote = peek() == '"' || peek() == '\'' ? take() : end;
    const auto endsIt = [quote](int character) {
        return quote == end ? isSpace(character) || character == '>' : character == quote;
    };
    takeText(value, [&](int character) {
        return endsIt(character) || (value.size() >= pieceSize && (character & 0xc0) != 0x80);
    });
    while (peek() != end && !endsIt(peek()))
        take();
    if (quote != end)
        takeIf(static_cast<char>(quote));
    const auto has = [&](const char* text) {
        return QLatin1StringView(QByteArrayView(value)).contains(QLatin1StringView(text), Qt::CaseInsensitive);
    };
    if (value.find('<') != std::string::npos && has("</tr>") && !has("<table"))
        throw markup_.damaged(QObject::tr("has a quote in a tag that is not closed, and swallows rows"));
}

} // namespace interfile::html
