#pragma once

#include "core/formats/html/tokenizer.h"

#include <QStringList>

namespace interfile::html {

struct StyleRule {
    QStringList selectors;
    QString declarations;
    /// Whether it holds only for some media, such as print or a narrow screen.
    bool isConditional = false;
};

/// Those of a style element, in their order.
std::vector<StyleRule> rulesOf(const Token& style);

} // namespace interfile::html
