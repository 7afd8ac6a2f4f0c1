#include "core/formats/ods/styles.h"

#include "core/base/characters.h"

namespace interfile::ods {
namespace {

std::string zerosFor(std::string_view count) {
    constexpr std::size_t most = 30;
    return std::string(std::min(numberIn<std::size_t>(count).value_or(0), most), '0');
}

std::string codeOfNumber(const XmlTag& tag) {
    const std::string_view places = tag.attribute("decimal-places");
    const std::string_view fewestPlaces = tag.attribute("min-decimal-places");
    const std::string digits = zerosFor(tag.attribute("min-integer-digits"));
    const bool isGrouped = tag.isSet("grouping");
    if (places.empty() && digits.size() <= 1 && !isGrouped)
        return {};
    std::string code = (isGrouped || digits.empty() ? "#" : "") + digits;
    if (!zerosFor(places).empty())
        code += '.' + zerosFor(fewestPlaces.empty() ? places : fewestPlaces) + '#';
    return numberIn<double>(tag.attribute("display-factor")).value_or(1) > 1 ? code + ',' : code;
}

std::string codeOfPart(const XmlTag& tag, bool isDuration) {
    const std::string_view name = tag.name();
    if (name == "number")
        return codeOfNumber(tag);
    if (name == "scientific-number" || name == "fraction")
        return "0e+0";
    if (name == "year" || name == "month" || name == "day" || name == "day-of-week")
        return "d";
    if (name != "hours" && name != "minutes" && name != "seconds")
        return {};
    const std::string places = zerosFor(tag.attribute("decimal-places"));
    return (isDuration ? "[s]" : "s") + (places.empty() ? "" : '.' + places);
}

} // namespace

void Styles::see(const XmlTag& tag) {
    constexpr std::size_t mostSections = 3;
    if (tag.name() == "style" || tag.name().ends_with("-style")) {
        startStyle(tag);
    } else if (tag.name() == "table-properties" && tag.attribute("display") == "false") {
        hidingStyles_.insert(name_);
    } else if (numberStyle_ != nullptr && tag.name() != "map") {
        numberStyle_->code += codeOfPart(tag, numberStyle_->isDuration);
    } else if (numberStyle_ != nullptr && numberStyle_->sections.size() < mostSections) {
        std::string_view condition = tag.attribute("condition");
        consume(condition, "value()");
        const std::string relation = consume(condition, "!=") ? "<>" : "";
        numberStyle_->sections.emplace_back(relation + std::string(condition), tag.attribute("apply-style-name"));
    }
}

const FormatCode& Styles::formatOf(std::string_view cellStyle) {
    constexpr int mostAncestors = 32;
    if (const auto known = formats_.find(cellStyle); known != formats_.end())
        return known->second;
    auto style = cellStyles_.find(cellStyle);
    for (int step = 0; step < mostAncestors && style != cellStyles_.end() && style->second.numberStyle.empty(); ++step)
        style = cellStyles_.find(style->second.parent);
    const FormatCode format = style == cellStyles_.end() ? FormatCode() : FormatCode(codeOf(style->second.numberStyle));
    return formats_.emplace(cellStyle, format).first->second;
}

void Styles::startStyle(const XmlTag& tag) {
    name_ = tag.attribute("name");
    numberStyle_ = nullptr;
    if (tag.attribute("family") == "table-cell") {
        cellStyles_[name_] = {std::string(tag.attribute("parent-style-name")),
                              std::string(tag.attribute("data-style-name"))};
    } else if (tag.attribute("family").empty() && !name_.empty()) {
        numberStyle_ = &numberStyles_[name_];
        *numberStyle_ = {tag.name() == "percentage-style" ? "%" : "", tag.name() == "text-style",
                         tag.attribute("truncate-on-overflow") == "false"};
    }
}

std::string Styles::codeOf(const std::string& numberStyle) const {
    constexpr std::size_t longestCode = 255;
    const auto ownCodeOf = [this](const std::string& name) {
        const auto found = numberStyles_.find(name);
        return found == numberStyles_.end() ? std::string() : found->second.code.substr(0, longestCode);
    };
    const auto found = numberStyles_.find(numberStyle);
    if (found == numberStyles_.end())
        return {};
    std::string code;
    for (const auto& [condition, style] : found->second.sections) {
        // These are the sections for positive and negative numbers, which a format code has without conditions.
        if (code.empty() && (condition == ">=0" || condition == ">0"))
            return ownCodeOf(style);
        code += '[' + condition.substr(0, longestCode) + ']' + ownCodeOf(style) + ';';
    }
    return code + (found->second.isText ? "@" : ownCodeOf(numberStyle));
}

} // namespace interfile::ods
