#include "core/formats/html/elements.h"

#include <set>

namespace interfile::html {

bool isElement(std::string_view name) {
    static const std::set<std::string_view> ofHtml{
        "a",        "abbr",   "acronym",  "address",  "applet", "area",     "article",    "aside",      "audio",
        "b",        "base",   "basefont", "bdi",      "bdo",    "big",      "blink",      "blockquote", "body",
        "br",       "button", "canvas",   "caption",  "center", "cite",     "code",       "col",        "colgroup",
        "comment",  "data",   "datalist", "dd",       "del",    "details",  "dfn",        "dialog",     "dir",
        "div",      "dl",     "dt",       "em",       "embed",  "fieldset", "figcaption", "figure",     "font",
        "footer",   "form",   "frame",    "frameset", "h1",     "h2",       "h3",         "h4",         "h5",
        "h6",       "head",   "header",   "hgroup",   "hr",     "html",     "i",          "iframe",     "img",
        "input",    "ins",    "isindex",  "kbd",      "label",  "legend",   "li",         "link",       "main",
        "map",      "mark",   "marquee",  "menu",     "meta",   "meter",    "nav",        "nobr",       "noframes",
        "noscript", "object", "ol",       "optgroup", "option", "output",   "p",          "param",      "path",
        "picture",  "pre",    "progress", "q",        "rb",     "rp",       "rt",         "ruby",       "s",
        "samp",     "script", "section",  "select",   "small",  "source",   "span",       "strike",     "strong",
        "style",    "sub",    "summary",  "sup",      "svg",    "table",    "tbody",      "td",         "template",
        "textarea", "tfoot",  "th",       "thead",    "time",   "title",    "tr",         "track",      "tt",
        "u",        "ul",     "var",      "video",    "wbr",    "xml"};
    if (isAmong(name, {"td", "tr"}) || ofHtml.contains(name))
        return true;
    const std::size_t mark = name.find_first_of(":-");
    return mark != std::string_view::npos && name.find_first_of("@.<") == std::string_view::npos &&
           name.find_first_of("0123456789") > mark + 1;
}

} // namespace interfile::html
