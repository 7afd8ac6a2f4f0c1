#include "core/formats/html/style_sheet.h"

#include "core/base/wording.h"
#include "core/formats/html/elements.h"

#include <QRegularExpression>

namespace interfile::html {

std::vector<StyleRule> rulesOf(const Token& style) {
    static const QRegularExpression comment(R"((?s)/\*.*?(?:\*/|\z)|<!--|-->)");
    const bool isForSomeMedia = !isAmong(style.attribute("media").value_or(""), {"", "all", "screen"});
    std::vector<StyleRule> rules;
    qsizetype depth = 0;
    for (const QString& text : toQString(style.text).remove(comment).split('}')) {
        depth += text.count('{');
        if (text.contains('{')) {
            // What ends in a semicolon before the selectors is a statement such as @charset.
            QStringList selectors = text.section('{', -2, -2).section(';', -1).split(',');
            std::ranges::transform(selectors, selectors.begin(), [](const QString& one) { return one.trimmed(); });
            rules.push_back({selectors, text.section('{', -1), isForSomeMedia || depth > 1});
        }
        depth = std::max<qsizetype>(depth - 1, 0);
    }
    return rules;
}

} // namespace interfile::html
