#include "core/formats/xml/plain_xml.h"

#include "core/base/characters.h"
#include "core/base/limits.h"
#include "core/formats/sheet/number_in.h"

#include <QRegularExpression>

#include <array>

namespace interfile {
namespace {

/// No rule looks further past the place where it fails.
constexpr std::ptrdiff_t longestReference = 12;
constexpr std::size_t longestPlainToken = 64 * kibibyte;
constexpr std::size_t mostPlainAttributes = 64;

enum ByteUse : std::uint8_t { StartsName = 1, InName = 2, InText = 4, InValue = 8, BeyondAscii = 16 };

constexpr auto usesOfByte = [] {
    std::array<std::uint8_t, 256> uses{};
    for (std::size_t byte = ' '; byte < uses.size(); ++byte) {
        const auto isAmong = [byte](std::string_view some) {
            return some.find(static_cast<char>(byte)) != std::string_view::npos;
        };
        const bool startsName = isAsciiLetter(static_cast<char>(byte)) || byte == '_';
        const int asAscii = (startsName ? StartsName : 0) | (startsName || isAmong("0123456789-.") ? InName : 0) |
                            (isAmong("<&]") ? 0 : InText) | (isAmong("<&\"'") ? 0 : InValue);
        uses[byte] = static_cast<std::uint8_t>(byte < 0x80 ? asAscii : BeyondAscii);
    }
    uses['\t'] = InText;
    return uses;
}();

[[gnu::always_inline]] inline bool hasUse(char byte, ByteUse use) {
    return (usesOfByte[static_cast<std::uint8_t>(byte)] & use) != 0;
}

[[gnu::always_inline]] inline const char* pastAll(const char* at, ByteUse use) {
    while (hasUse(*at, use))
        ++at;
    return at;
}

/// For a few bytes, where a call of the library costs more than the work.
[[gnu::always_inline]] inline bool standsAt(const char* at, std::string_view expected) {
    return std::ranges::mismatch(expected, std::ranges::subrange(at, std::unreachable_sentinel)).in1 == expected.end();
}

bool areXmlCharacters(std::string_view utf8) {
    return isValidUtf8(utf8) && utf8.find("\xef\xbf\xbe") == std::string_view::npos &&
           utf8.find("\xef\xbf\xbf") == std::string_view::npos;
}

/// The bytes of that use, and characters beyond ASCII.
[[gnu::always_inline]] inline bool takeCharacters(const char*& at, ByteUse use) {
    for (at = pastAll(at, use); hasUse(*at, BeyondAscii); at = pastAll(at, use)) {
        const char* start = std::exchange(at, pastAll(at, BeyondAscii));
        if (!areXmlCharacters({start, at}))
            return false;
    }
    return true;
}

[[gnu::always_inline]] inline bool takeName(const char*& at, std::string_view& prefix, std::string_view& name) {
    if (!hasUse(*at, StartsName))
        return false;
    const char* const start = std::exchange(at, pastAll(at + 1, InName));
    const char* const local = *at == ':' ? std::exchange(at, pastAll(at + 1, InName)) + 1 : start;
    prefix = {start, local};
    name = {local, at};
    return true;
}

[[gnu::always_inline]] inline const char* pastSpaces(const char* at) {
    while (*at == ' ')
        ++at;
    return at;
}

/// `name` is what stands between the ampersand and the semicolon. 0 unless that is a character that XML allows.
char32_t characterNamed(std::string_view name) {
    using Named = std::pair<std::string_view, char32_t>;
    static constexpr std::array<Named, 5> named{
        {{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}}};
    if (!consume(name, "#")) {
        const auto* found = std::ranges::find(named, name, &Named::first);
        return found == named.end() ? 0 : found->second;
    }
    const int base = consume(name, "x") ? 16 : 10;
    const char32_t code = numberIn<std::uint32_t>(name, base).value_or(0);
    const bool isAllowed =
        code < ' ' ? code == '\t' || code == '\n' || code == '\r'
                   : code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code) && code != 0xfffe && code != 0xffff;
    return isAllowed ? code : 0;
}

} // namespace

void PlainXml::readOn(Markup& markup, std::size_t count) {
    const std::string unfinished(rest());
    piece_.clear();
    piece_.append(unfinished);
    count = markup.read({piece_.extend(count + 1), count});
    piece_.resize(unfinished.size() + count);
    piece_.push('\0');
    at_ = piece_.data();
    end_ = &piece_.back();
    canGoOn_ = count > 0 && unfinished.size() < longestPlainToken;
    if (!std::exchange(hasStarted_, true))
        takeProlog();
}

void PlainXml::takeProlog() {
    static const QRegularExpression prolog(R"(\A(?:\xef\xbb\xbf)?(?:<\?xml version=("1\.0"|'1\.0'))"
                                           R"((?: encoding=(?i:"utf-8"|'utf-8'))?(?: standalone=(["'])(?:yes|no)\2)?)"
                                           R"( ?\?>)?[ \t\r\n]*(?=<[A-Za-z]))");
    const QString start = QString::fromLatin1(QByteArrayView(rest().substr(0, kibibyte)));
    prolog_ = rest().substr(0, static_cast<std::size_t>(prolog.match(start).capturedLength()));
    at_ += prolog_.size();
}

[[gnu::always_inline]] inline bool PlainXml::takeAttribute(const char*& at) {
    XmlAttribute& attribute = *attributes_.extend(1);
    if (!takeName(at, attribute.prefix, attribute.name) || *at != '=' || (at[1] != '"' && at[1] != '\''))
        return false;
    for (const XmlAttribute& earlier : attributes_.span().first(attributes_.size() - 1)) {
        if (areEqualInBuffers(earlier.name, attribute.name) && earlier.prefix == attribute.prefix)
            return false;
    }
    const char quote = at[1];
    const char* const start = at += 2;
    for (; takeCharacters(at, InValue) && (*at == '"' || *at == '\''); ++at) {
        if (*at == quote) {
            attribute.value = {start, at++};
            return attributes_.size() <= mostPlainAttributes;
        }
    }
    return false;
}

[[gnu::always_inline]] inline bool PlainXml::takeStartTag(const char*& at) {
    std::string_view prefix;
    if (!takeName(++at, prefix, name_))
        return false;
    attributes_.clear();
    while (*at == ' ') {
        at = pastSpaces(at + 1);
        if (*at != '/' && *at != '>' && !takeAttribute(at))
            return false;
    }
    if (*at == '/' && at[1] == '>' && !openNames_.empty()) {
        isEmptyElement_ = true;
        at += 2;
        return true;
    }
    if (*at != '>')
        return false;
    openNames_.push({static_cast<std::uint32_t>(openTags_.size() + 1), static_cast<std::uint32_t>(prefix.size())});
    appendFromBuffer(openTags_, {at_, name_.data() + name_.size() + 1});
    openTags_.back() = *at++;
    return true;
}

[[gnu::always_inline]] inline bool PlainXml::takeEndTag(const char*& at) {
    if (openNames_.size() < 2)
        return false;
    const auto [start, prefixLength] = openNames_.back();
    const char* const name = at += 2;
    for (const char* expected = &openTags_[start]; *at == *expected; ++at, ++expected) {
        if (*at == '>') {
            name_ = {name + prefixLength, at++};
            openTags_.resize(start - 1);
            openNames_.resize(openNames_.size() - 1);
            return true;
        }
    }
    return false;
}

/// A line break and a reference are tokens of their own, as they are to the full parser.
[[gnu::always_inline]] inline bool PlainXml::takeText(const char*& at) {
    if (openNames_.empty() || !takeCharacters(at, InText))
        return false;
    while (*at == ']' && end_ - at > 2 && !standsAt(at, "]]>")) {
        if (!takeCharacters(++at, InText))
            return false;
    }
    text_ = {at_, at};
    if (!text_.empty())
        return true;
    if (*at == '&')
        return takeReference(at);
    if (*at != '\n' && (*at != '\r' || at + 1 == end_))
        return false;
    at += standsAt(at, "\r\n") ? 2 : 1;
    text_ = "\n";
    ++lines_;
    return true;
}

bool PlainXml::takeReference(const char*& at) {
    const std::string_view near(at + 1, static_cast<std::size_t>(std::min(end_ - at - 1, longestReference - 1)));
    const std::size_t length = near.find(';');
    const char32_t code = length == std::string_view::npos ? 0 : characterNamed(near.substr(0, length));
    if (code == 0)
        return false;
    character_ = code < 0x80 ? std::string(1, static_cast<char>(code))
                             : QStringView(QChar::fromUcs4(code)).toUtf8().toStdString();
    text_ = character_;
    at += length + 2;
    return true;
}

PlainXml::Token PlainXml::next() {
    if (std::exchange(isEmptyElement_, false))
        return Token::Close;
    const char* at = at_;
    const Token token = *at != '<' ? Token::Text : at[1] == '/' ? Token::Close : Token::Open;
    if (token == Token::Text ? takeText(at) : token == Token::Close ? takeEndTag(at) : takeStartTag(at)) {
        at_ = at;
        return token;
    }
    return canGoOn_ && end_ - at < longestReference ? Token::EndOfPiece : Token::NotPlain;
}

} // namespace interfile
