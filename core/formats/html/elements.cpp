#include "core/formats/html/elements.h"

#include <libxml/HTMLparser.h>
#include <string>

namespace interfile::html {

bool isElement(std::string_view name) {
    const auto isOdd = [](char character) { return character == '@' || character == '.' || character == '<'; };
    if (isAmong(name, {"td", "tr"}) ||
        htmlTagLookup(reinterpret_cast<const xmlChar*>(std::string(name).c_str())) != nullptr)
        return true;
    return (name.find_first_of(":-") != std::string_view::npos && std::ranges::none_of(name, isOdd) &&
            name.find_first_of("0123456789") > name.find_first_of(":-") + 1) ||
           isAmong(name,
                   {"article", "aside",    "bdi",      "blink", "canvas", "comment", "data",    "details", "figcaption",
                    "figure",  "footer",   "header",   "main",  "mark",   "marquee", "nav",     "nobr",    "output",
                    "picture", "progress", "rb",       "rp",    "rt",     "ruby",    "section", "source",  "summary",
                    "svg",     "path",     "template", "time",  "wbr",    "xml"});
}

} // namespace interfile::html
