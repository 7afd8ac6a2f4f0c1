#include "ui/widgets/expression/expression_context.h"

#include <QRegularExpression>
#include <QStringList>

namespace interfile {

ExpressionContext contextAfter(QStringView typed) {
    // Quotes and brackets may still be open. A doubled one reads as two tokens, which comes to the same.
    static const QRegularExpression tokens(R"("[^"]*"?|'[^']*'?|`[^`]*`?|\[[^\]]*\]?|\w+|\S)",
                                           QRegularExpression::UseUnicodePropertiesOption);
    const auto isName = [](const QString& token) { return token.front().isLetter() || token.front() == '_'; };

    QStringList calls;
    QRegularExpressionMatch last;
    const QString text = typed.toString();
    for (const QRegularExpressionMatch& match : tokens.globalMatch(text)) {
        if (match.captured() == "(" && last.hasMatch() && isName(last.captured()))
            calls << last.captured().toUpper();
        else if (match.captured() == "(")
            calls << calls.value(calls.size() - 1);
        else if (match.captured() == ")" && !calls.isEmpty())
            calls.removeLast();
        last = match;
    }

    ExpressionContext context{.function = calls.value(calls.size() - 1)};
    const QString token = last.capturedEnd() == text.size() ? last.captured() : QString();
    if (token.isEmpty() || QStringView(u"(,+-*/&=<>").contains(token.front())) {
        context.nameStart = text.size();
    } else if (isName(token) || (token.front() == '[' && token.back() != ']')) {
        context.nameStart = last.capturedStart();
        context.name = isName(token) ? token : token.mid(1);
    }
    return context;
}

} // namespace interfile
