#include "core/formats/xlsx/xml_reader.h"

#include <QObject>

#include <cstring>
#include <expat.h>

namespace interfile::xlsx {
namespace {

constexpr int pieceBytes = 64 * kibibyte;
constexpr int maxDepth = 200;

std::string_view withoutPrefix(const char* name) {
    const char* colon = std::strchr(name, ':');
    return colon != nullptr ? colon + 1 : name;
}

class TagVisitor final : public XmlReader {
public:
    using Visit = std::function<void(const XmlTag&, std::string_view)>;

    TagVisitor(const Package& package, const QString& name, const Visit& visit)
        : XmlReader(package, name), visit_(visit) {}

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

XmlTag::XmlTag(const char* name, const char** attributes) : name_(withoutPrefix(name)), attributes_(attributes) {}

std::string_view XmlTag::attribute(std::string_view name) const {
    for (const char** pair = attributes_; *pair != nullptr; pair += 2) {
        if (withoutPrefix(pair[0]) == name && std::strncmp(pair[0], "xmlns:", 6) != 0)
            return pair[1];
    }
    return {};
}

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

XmlReader::XmlReader(const Package& package, const QString& name)
    : part_(package, name), parser_(XML_ParserCreate(nullptr), XML_ParserFree) {
    if (!parser_)
        throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    XML_SetStartElementHandler(parser_.get(), [](void* self, const char* element, const char** attributes) {
        deliver(self, [=](XmlReader& reader) {
            if (++reader.depth_ > maxDepth)
                throw reader.part_.damaged(QObject::tr("is nested more than %1 deep").arg(maxDepth));
            reader.open({element, attributes});
        });
    });
    XML_SetEndElementHandler(parser_.get(), [](void* self, const char* element) {
        deliver(self, [=](XmlReader& reader) {
            --reader.depth_;
            reader.close(withoutPrefix(element));
        });
    });
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
        deliver(self, [=](XmlReader& reader) { reader.addText({text, static_cast<std::size_t>(size)}); });
    });
    // The format forbids a document type, whose entities could expand past every limit.
    XML_SetStartDoctypeDeclHandler(parser_.get(), [](void* self, const char*, const char*, const char*, int) {
        deliver(self, [](XmlReader& reader) { throw reader.part_.damaged(QObject::tr("declares a document type")); });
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

bool XmlReader::parsePiece() {
    XML_ParsingStatus status{};
    XML_GetParsingStatus(parser_.get(), &status);
    if (status.parsing == XML_FINISHED)
        return false;
    XML_Status result = XML_STATUS_ERROR;
    if (status.parsing == XML_SUSPENDED) {
        result = XML_ResumeParser(parser_.get());
    } else if (void* buffer = XML_GetBuffer(parser_.get(), pieceBytes)) {
        const std::size_t count = part_.read({static_cast<char*>(buffer), pieceBytes});
        bytesSinceEvent_ += count;
        result = XML_ParseBuffer(parser_.get(), static_cast<int>(count), count == 0);
    }
    if (result == XML_STATUS_ERROR)
        throw part_.damaged(QObject::tr("is not XML (%1)").arg(XML_ErrorString(XML_GetErrorCode(parser_.get()))));
    if (bytesSinceEvent_ > maxRowBytes)
        throw part_.damaged(QObject::tr("has a tag of more than 16 MiB"));
    return true;
}

void XmlReader::pause() {
    XML_StopParser(parser_.get(), XML_TRUE);
}

void forEachTag(const Package& package, const QString& name, const std::stop_token& stop,
                const std::function<void(const XmlTag&, std::string_view)>& visit) {
    for (TagVisitor reader(package, name, visit); reader.parseOn(stop);) {
    }
}

} // namespace interfile::xlsx
