#pragma once

#include "core/formats/sheet/number_in.h"
#include "core/formats/xml/plain_xml.h"

#include <functional>
#include <memory>

struct XML_ParserStruct; // NOLINT(readability-identifier-naming): the library's own name.

namespace interfile {

/// Parses XML piece by piece, and tells the class that derives from it what it meets. That class may
/// throw. After a Failure every call throws it again; after Cancelled from `parseOn` parsing can go on.
///
/// As far as the text is plain, a scanner of our own reads it, several times as fast as expat. The rest is expat's,
/// which so makes every refusal.
class XmlReader : public Interface {
public:
    explicit XmlReader(std::unique_ptr<Markup> markup);

    /// Parses the next piece, or up to a `pause`. Returns false if the text had ended.
    bool parseOn(const std::stop_token& stop);
    void parseAll(const std::stop_token& stop);

    double shareParsed() const { return markup_->shareRead(); }

protected:
    virtual void open(const XmlTag& tag) = 0;
    virtual void close(std::string_view name) = 0;
    /// An element's text may come in several pieces.
    virtual void addText(std::string_view /*text*/) {}

    /// Makes `parseOn` return after the `close` that calls this.
    void pause();
    /// Called in `open`: nothing more is told of that element, not even its `close`.
    void skipElement() { skippedDepth_ = depth_; }

private:
    template <typename Event>
    static void deliver(void* self, const Event& event);
    void enter(const XmlTag& tag);
    void leave(std::string_view name);
    void seeText(std::string_view text);

    void scanPiece();
    void startExpat();
    bool parsePiece();

    std::unique_ptr<Markup> markup_;
    PlainXml plain_;
    bool needsPiece_ = true;
    bool isPaused_ = false;
    /// Null while the text is plain.
    std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> parser_;
    /// What the scanner has left, until expat has it.
    std::string_view unparsed_;
    std::vector<XmlAttribute> attributes_;
    std::exception_ptr thrown_;
    int depth_ = 0;
    /// 0 unless an element is being skipped.
    int skippedDepth_ = 0;
    std::size_t bytesSinceEvent_ = 0;
};

/// Calls `visit` with every start tag, and the name of the element that it is in. Of content with
/// alternatives, which are for extensions of the format, the fallback stands in the place of the whole.
void forEachTag(std::unique_ptr<Markup> markup, const std::stop_token& stop,
                const std::function<void(const XmlTag& tag, std::string_view parent)>& visit);

} // namespace interfile
