#pragma once

#include "core/formats/html/style_sheet.h"

#include <QSet>

namespace interfile::html {

/// Knows which elements a page does not display, such as the sort key that a grid puts before an amount.
/// It does not work out the cascade: a class hides only if a rule says so outright, and none displays it again.
class Hiding {
public:
    void see(const StyleRule& rule);
    bool hides(const Token& tag) const;

private:
    /// Selectors, each as `.key` or `span.key`.
    QSet<QString> hidden_;
    QSet<QString> shownClasses_;
};

} // namespace interfile::html
