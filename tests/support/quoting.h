#pragma once

#include "core/job/shell.h"

#include <QRegularExpression>

namespace interfile::test {

/// The tests quote an option's value as for a POSIX shell. Interfile suggests it as this system's shell needs it.
inline QString quotedForThisShell(const QString& words) {
    static const QRegularExpression option(R"(\A(--[\w-]+ )'([^']*)'\z)");
    const QRegularExpressionMatch found = option.match(words);
    return found.hasMatch() ? found.captured(1) + shellWord(found.captured(2), usualShell()) : words;
}

} // namespace interfile::test
