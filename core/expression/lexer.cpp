#include "core/expression/lexer.h"

#include "core/base/wording.h"

namespace interfile::expression {
namespace {

using Kind = Token::Kind;

bool startsWord(QChar character) {
    return character.isLetter() || character == '_';
}

bool continuesWord(QChar character) {
    return character.isLetterOrNumber() || character.isMark() || character == '_';
}

bool isInNumber(QChar character) {
    return (character >= '0' && character <= '9') || character == '.';
}

bool isKeyword(const QString& word) {
    static const QStringList keywords{"AND", "OR", "NOT"};
    return keywords.contains(word, Qt::CaseInsensitive);
}

template <typename Test>
qsizetype endOfRun(const QString& expression, qsizetype from, Test belongs) {
    return std::find_if_not(expression.begin() + from, expression.end(), belongs) - expression.begin();
}

Token wordAt(const QString& expression, qsizetype start) {
    const qsizetype end = endOfRun(expression, start, continuesWord);
    const QString word = expression.sliced(start, end - start);
    return isKeyword(word) ? Token{Kind::Symbol, word.toUpper(), {start, end}} : Token{Kind::Word, word, {start, end}};
}

/// Takes in any letters that follow, so that 1e5 is a number and 2nd is one mistake.
Token numberAt(const QString& expression, qsizetype start) {
    const auto belongs = [](QChar character) { return isInNumber(character) || continuesWord(character); };
    qsizetype end = endOfRun(expression, start, belongs);
    if (end < expression.size() && expression[end - 1].toLower() == 'e' && QStringView(u"+-").contains(expression[end]))
        end = endOfRun(expression, end + 1, belongs);
    return {Kind::Number, expression.sliced(start, end - start), {start, end}};
}

/// Inside, the closing character is written twice.
Token enclosedAt(const QString& expression, qsizetype start, Kind kind, QChar closing) {
    QString text;
    for (qsizetype at = start + 1; at < expression.size(); ++at) {
        if (expression[at] == closing && (++at == expression.size() || expression[at] != closing))
            return {kind, text, {start, at}};
        text += expression[at];
    }
    throw Mistake({start, expression.size()},
                  QObject::tr("This %1 has no closing %2.").arg(expression[start], closing));
}

QString adviceOn(QChar stray) {
    if (QStringView(u"“”„‘’").contains(stray))
        return QObject::tr("Text goes between straight quotes.");
    if (stray == ';')
        return QObject::tr("A comma separates the values that a function takes.");
    if (QStringView(u"!|").contains(stray))
        return QObject::tr("The operators are + - * / & = <> < <= > >= AND OR NOT, where & joins text.");
    return QObject::tr("A field whose name has it goes in [brackets], and text in quotes.");
}

Token symbolAt(const QString& expression, qsizetype start) {
    for (const QLatin1String symbol : {QLatin1String("<>"), QLatin1String("<="), QLatin1String(">=")}) {
        if (QStringView(expression).sliced(start).startsWith(symbol))
            return {Kind::Symbol, symbol, {start, start + 2}};
    }
    const QChar first = expression[start];
    const QString symbol = expression.mid(start, first.isHighSurrogate() ? 2 : 1);
    const Span span{start, start + symbol.size()};
    if (!QStringView(u"+-*/&=<>(),").contains(first))
        throw Mistake(span, QObject::tr("%1 has no meaning here. %2").arg(quoted(symbol), adviceOn(first)));
    return {Kind::Symbol, symbol, span};
}

} // namespace

Token tokenAt(const QString& expression, qsizetype from) {
    const qsizetype start = endOfRun(expression, from, [](QChar character) { return character.isSpace(); });
    if (start == expression.size())
        return {Kind::End, {}, {start, start}};
    const QChar first = expression[start];
    if (first == '"' || first == '\'')
        return enclosedAt(expression, start, Kind::Text, first);
    if (first == '`')
        return enclosedAt(expression, start, Kind::Date, first);
    if (first == '[')
        return enclosedAt(expression, start, Kind::BracketedName, ']');
    if (isInNumber(first))
        return numberAt(expression, start);
    return startsWord(first) ? wordAt(expression, start) : symbolAt(expression, start);
}

bool isWord(const QString& name) {
    return !name.isEmpty() && startsWord(name.front()) && std::ranges::all_of(name, continuesWord) && !isKeyword(name);
}

} // namespace interfile::expression
