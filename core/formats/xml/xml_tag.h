#pragma once

#include <span>
#include <string_view>

namespace interfile {

struct XmlAttribute {
    /// With its colon, or empty.
    std::string_view prefix;
    std::string_view name;
    std::string_view value;
};

/// The start tag of an element. Names are without their namespace prefixes, which programs choose freely.
class XmlTag {
public:
    XmlTag(std::string_view name, std::span<const XmlAttribute> attributes) : name_(name), attributes_(attributes) {}

    std::string_view name() const { return name_; }

    /// Empty if the tag lacks it.
    [[gnu::always_inline]] std::string_view attribute(std::string_view name) const {
        for (const XmlAttribute& attribute : attributes_) {
            if (attribute.name == name && attribute.prefix != "xmlns:")
                return attribute.value;
        }
        return {};
    }

    bool isSet(std::string_view name) const {
        const std::string_view value = attribute(name);
        return value == "1" || value == "true";
    }

private:
    std::string_view name_;
    std::span<const XmlAttribute> attributes_;
};

} // namespace interfile
