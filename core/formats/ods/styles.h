#pragma once

#include "core/formats/sheet/cell_format.h"
#include "core/formats/xml/xml_reader.h"

#include <map>
#include <set>

namespace interfile::ods {

/// A document's styles, as far as they say what a cell's number stands for, or hide a sheet. A number style is spelled
/// as a format code, so that it means just what it does in any other workbook.
class Styles {
public:
    /// Each start tag within the elements that list styles, in order.
    void see(const XmlTag& tag);

    /// Lasts as long as this.
    const FormatCode& formatOf(std::string_view cellStyle);
    bool hidesSheet(std::string_view tableStyle) const { return hidingStyles_.contains(tableStyle); }

private:
    struct CellStyle {
        std::string parent;
        std::string numberStyle;
    };

    struct NumberStyle {
        std::string code;
        bool isText = false;
        bool isDuration = false;
        /// Each condition, such as `>=0`, with the style that shows the numbers which meet it.
        std::vector<std::pair<std::string, std::string>> sections;
    };

    void startStyle(const XmlTag& tag);
    std::string codeOf(const std::string& numberStyle) const;

    std::map<std::string, CellStyle, std::less<>> cellStyles_;
    std::map<std::string, NumberStyle, std::less<>> numberStyles_;
    std::set<std::string, std::less<>> hidingStyles_;
    std::map<std::string, FormatCode, std::less<>> formats_;
    /// Of the style that is being listed.
    std::string name_;
    NumberStyle* numberStyle_ = nullptr;
};

} // namespace interfile::ods
