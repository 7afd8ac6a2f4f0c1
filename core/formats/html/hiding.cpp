#include "core/formats/html/hiding.h"

#include "core/base/wording.h"

#include <QRegularExpression>

namespace interfile::html {
namespace {

/// Empty unless the declarations say how an element is displayed.
std::optional<bool> isHiddenBy(const QString& declarations) {
    static const QRegularExpression display(R"((?i)(?<![\w-])display\s*+:\s*+(none)?)");
    std::optional<bool> hides;
    for (const auto& match : display.globalMatch(declarations))
        hides = match.hasCaptured(1);
    return hides;
}

} // namespace

void Hiding::see(const StyleRule& rule) {
    static const QRegularExpression outright(R"(\A(\w*+)(\.[\w-]++)\z)");
    static const QRegularExpression className(R"(\.([\w-]++))");
    const auto hides = isHiddenBy(rule.declarations);
    if (!hides)
        return;
    for (const QString& selector : rule.selectors) {
        if (!*hides) {
            for (const auto& match : className.globalMatch(selector.section(' ', -1)))
                shownClasses_ << match.captured(1);
        } else if (const auto match = outright.match(selector); match.hasMatch() && !rule.isConditional) {
            hidden_ << match.captured(1).toLower() + match.captured(2);
        }
    }
}

bool Hiding::hides(const Token& tag) const {
    const auto style = tag.attribute("style");
    if (const auto own = style ? isHiddenBy(toQString(*style)) : std::nullopt)
        return *own;
    if (tag.attribute("hidden"))
        return true;
    const auto written = hidden_.isEmpty() ? std::nullopt : tag.attribute("class");
    if (!written)
        return false;
    const QStringList classes = toQString(*written).simplified().split(' ');
    const auto isShown = [this](const QString& name) { return shownClasses_.contains(name); };
    const auto isHidden = [&](const QString& name) {
        return hidden_.contains('.' + name) || hidden_.contains(toQString(tag.text) + '.' + name);
    };
    return std::ranges::any_of(classes, isHidden) && std::ranges::none_of(classes, isShown);
}

} // namespace interfile::html
