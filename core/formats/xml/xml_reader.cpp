#include "core/formats/xml/xml_reader.h"

#include "core/base/limits.h"

#include <QObject>

#include <cstring>
#include <expat.h>

namespace interfile {
namespace {

constexpr std::size_t pieceBytes = 64 * kibibyte;
constexpr int maxDepth = 200;

std::string_view withoutPrefix(const char* name) {
    const char* colon = std::strchr(name, ':');
    return colon != nullptr ? colon + 1 : name;
}

class TagVisitor final : public XmlReader {
public:
    using Visit = std::function<void(const XmlTag&, std::string_view)>;

    TagVisitor(std::unique_ptr<Markup> markup, const Visit& visit) : XmlReader(std::move(markup)), visit_(visit) {}

private:
    void open(const XmlTag& tag) override {
        const bool isWrapper = tag.name() == "AlternateContent" || tag.name() == "Fallback";
        if (isWrapper || isInChoice()) {
            parents_.push_back(parents_.back());
            return;
        }
        visit_(tag, parents_.back());
        parents_.emplace_back(tag.name().substr(0, longestNameOfInterest));
    }

    void close(std::string_view /*name*/) override { parents_.pop_back(); }

    bool isInChoice() const { return parents_.back() == "Choice"; }

    static constexpr std::size_t longestNameOfInterest = 64;

    const Visit& visit_;
    std::vector<std::string> parents_{1};
};

} // namespace

/// An exception must not pass through expat, so it waits until expat has returned.
template <typename Event>
void XmlReader::deliver(void* self, const Event& event) {
    auto& reader = *static_cast<XmlReader*>(self);
    reader.bytesSinceEvent_ = 0;
    try {
        if (!reader.thrown_)
            event(reader);
    } catch (...) {
        reader.thrown_ = std::current_exception();
        XML_StopParser(reader.parser_.get(), XML_FALSE);
    }
}

XmlReader::XmlReader(std::unique_ptr<Markup> markup) : markup_(std::move(markup)), parser_(nullptr, XML_ParserFree) {}

[[gnu::always_inline]] inline void XmlReader::enter(const XmlTag& tag) {
    if (++depth_ > maxDepth)
        throw markup_->damaged(QObject::tr("is nested more than %1 deep").arg(maxDepth));
    if (skippedDepth_ == 0)
        open(tag);
}

[[gnu::always_inline]] inline void XmlReader::leave(std::string_view name) {
    if (skippedDepth_ == 0)
        close(name);
    else if (skippedDepth_ == depth_)
        skippedDepth_ = 0;
    --depth_;
}

[[gnu::always_inline]] inline void XmlReader::seeText(std::string_view text) {
    if (skippedDepth_ == 0)
        addText(text);
}

void XmlReader::scanPiece() {
    using enum PlainXml::Token;
    if (std::exchange(needsPiece_, false))
        plain_.readOn(*markup_, pieceBytes);
    for (isPaused_ = false; !isPaused_;) {
        switch (plain_.next()) {
        case Open:
            enter(plain_.tag());
            break;
        case Close:
            leave(plain_.name());
            break;
        case Text:
            seeText(plain_.text());
            break;
        case EndOfPiece:
            needsPiece_ = true;
            return;
        case NotPlain:
            startExpat();
            return;
        }
    }
}

void XmlReader::startExpat() {
    parser_.reset(XML_ParserCreate(markup_->isDecoded() ? "UTF-8" : nullptr));
    // There are no handlers yet, so the elements that are open are not told again.
    const std::string preamble = plain_.preamble();
    if (!parser_ || XML_Parse(parser_.get(), preamble.data(), static_cast<int>(preamble.size()), 0) != XML_STATUS_OK)
        throw std::bad_alloc();
    unparsed_ = plain_.rest();
    XML_SetUserData(parser_.get(), this);
    XML_SetStartElementHandler(parser_.get(), [](void* self, const char* element, const char** pairs) {
        deliver(self, [=](XmlReader& reader) {
            reader.attributes_.clear();
            for (const char** pair = pairs; *pair != nullptr; pair += 2) {
                const std::string_view name = withoutPrefix(pair[0]);
                reader.attributes_.push_back({{pair[0], std::strlen(pair[0]) - name.size()}, name, pair[1]});
            }
            reader.enter({withoutPrefix(element), reader.attributes_});
        });
    });
    XML_SetEndElementHandler(parser_.get(), [](void* self, const char* element) {
        deliver(self, [=](XmlReader& reader) { reader.leave(withoutPrefix(element)); });
    });
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
        deliver(self, [=](XmlReader& reader) { reader.seeText({text, static_cast<std::size_t>(size)}); });
    });
    // No workbook needs a document type, whose entities could name other files or expand past every limit.
    XML_SetStartDoctypeDeclHandler(parser_.get(), [](void* self, const char*, const char*, const char*, int) {
        deliver(self,
                [](XmlReader& reader) { throw reader.markup_->damaged(QObject::tr("declares a document type")); });
    });
}

bool XmlReader::parseOn(const std::stop_token& stop) {
    throwIfStopped(stop);
    try {
        if (!thrown_)
            return parsePiece();
    } catch (...) {
        thrown_ = thrown_ ? thrown_ : std::current_exception();
    }
    std::rethrow_exception(thrown_);
}

void XmlReader::parseAll(const std::stop_token& stop) {
    while (parseOn(stop)) {
    }
}

bool XmlReader::parsePiece() {
    if (!parser_) {
        scanPiece();
        return true;
    }
    XML_ParsingStatus status{};
    XML_GetParsingStatus(parser_.get(), &status);
    if (status.parsing == XML_FINISHED)
        return false;
    XML_Status result = XML_STATUS_ERROR;
    if (status.parsing == XML_SUSPENDED) {
        result = XML_ResumeParser(parser_.get());
    } else if (const std::string_view left = std::exchange(unparsed_, {}); !left.empty()) {
        bytesSinceEvent_ += left.size();
        result = XML_Parse(parser_.get(), left.data(), static_cast<int>(left.size()), 0);
    } else if (void* buffer = XML_GetBuffer(parser_.get(), pieceBytes)) {
        const std::size_t count = markup_->read({static_cast<char*>(buffer), pieceBytes});
        bytesSinceEvent_ += count;
        result = XML_ParseBuffer(parser_.get(), static_cast<int>(count), count == 0);
    }
    if (result == XML_STATUS_ERROR) {
        throw markup_->damaged(QObject::tr("is not XML (%1, line %2)")
                                   .arg(XML_ErrorString(XML_GetErrorCode(parser_.get())))
                                   .arg(XML_GetCurrentLineNumber(parser_.get()) + plain_.linesLeftOut()));
    }
    if (bytesSinceEvent_ > maxRowBytes)
        throw markup_->damaged(QObject::tr("has a tag of more than 16 MiB"));
    return true;
}

void XmlReader::pause() {
    isPaused_ = true;
    if (parser_)
        XML_StopParser(parser_.get(), XML_TRUE);
}

void forEachTag(std::unique_ptr<Markup> markup, const std::stop_token& stop,
                const std::function<void(const XmlTag&, std::string_view)>& visit) {
    TagVisitor(std::move(markup), visit).parseAll(stop);
}

} // namespace interfile
