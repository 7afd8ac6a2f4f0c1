#pragma once

#include "core/formats/xlsx/package.h"

#include <charconv>
#include <functional>

struct XML_ParserStruct; // NOLINT(readability-identifier-naming): the library's own name.

namespace interfile::xlsx {

/// The start tag of an element. Names are without their namespace prefixes, which programs choose freely.
class XmlTag {
public:
    XmlTag(const char* name, const char** attributes);

    std::string_view name() const { return name_; }
    /// Empty if the tag lacks it.
    std::string_view attribute(std::string_view name) const;
    bool isSet(std::string_view name) const {
        const std::string_view value = attribute(name);
        return value == "1" || value == "true";
    }

private:
    std::string_view name_;
    const char** attributes_;
};

/// Empty unless all of `text` is a number that `T` holds.
template <typename T>
std::optional<T> numberIn(std::string_view text) {
    T value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// Parses a part of a package piece by piece, and tells the class that derives from it what it meets. That class may
/// throw. After a Failure every call throws it again; after Cancelled from `parseOn` parsing can go on.
class XmlReader : public Interface {
public:
    XmlReader(const Package& package, const QString& name);

    /// Parses the next piece, or up to a `pause`. Returns false if the part had ended.
    bool parseOn(const std::stop_token& stop);

    const Package::Part& part() const { return part_; }

protected:
    virtual void open(const XmlTag& tag) = 0;
    virtual void close(std::string_view name) = 0;
    /// An element's text may come in several pieces.
    virtual void addText(std::string_view /*text*/) {}

    /// Makes `parseOn` return after the `close` that calls this.
    void pause();

private:
    template <typename Event>
    static void deliver(void* self, const Event& event);
    bool parsePiece();

    Package::Part part_;
    std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> parser_;
    std::exception_ptr thrown_;
    int depth_ = 0;
    std::size_t bytesSinceEvent_ = 0;
};

/// Calls `visit` with every start tag of a part, and the name of the element that it is in. Of content with
/// alternatives, which are for extensions of the format, the fallback stands in the place of the whole.
void forEachTag(const Package& package, const QString& name, const std::stop_token& stop,
                const std::function<void(const XmlTag& tag, std::string_view parent)>& visit);

} // namespace interfile::xlsx
