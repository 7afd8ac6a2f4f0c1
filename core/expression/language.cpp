#include "core/expression/language.h"

#include "core/expression/checker.h"
#include "core/expression/lexer.h"

namespace interfile {

std::optional<ExpressionError> checkExpression(const QString& expression, const Fields& fields, ExpressionUse use) {
    try {
        expression::check(expression, fields, FieldIndex(fields), use);
        return std::nullopt;
    } catch (const expression::Mistake& mistake) {
        return mistake.error;
    }
}

QString fieldInExpression(const QString& name) {
    return expression::isWord(name) ? name : '[' + QString(name).replace(']', "]]") + ']';
}

QString textInExpression(const QString& text) {
    return '"' + QString(text).replace('"', "\"\"") + '"';
}

} // namespace interfile
