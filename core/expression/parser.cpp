#include "core/expression/parser.h"

#include "core/base/wording.h"
#include "core/expression/lexer.h"

namespace interfile::expression {
namespace {

/// How tightly an operator holds its operands.
enum class Binding { None, Or, And, Not, Comparison, Join, Sum, Product, Sign };

Binding bindingBetweenOperands(const Token& token) {
    using enum Binding;
    static const QHash<QString, Binding> bindings{
        {"OR", Or},         {"AND", And},      {"=", Comparison},  {"<>", Comparison}, {"<", Comparison},
        {"<=", Comparison}, {">", Comparison}, {">=", Comparison}, {"&", Join},        {"+", Sum},
        {"-", Sum},         {"*", Product},    {"/", Product}};
    return token.kind == Token::Kind::Symbol ? bindings.value(token.text, None) : None;
}

class Parser {
public:
    explicit Parser(const QString& expression) : expression_(expression), next_(tokenAt(expression, 0)) {}

    std::vector<Term> parseAll() {
        parseOperators(Binding::None);
        if (isAt(")"))
            throw Mistake(next_.span, QObject::tr("This ) has no opening (."));
        if (next_.kind != Token::Kind::End)
            throw missingOperator();
        return std::move(terms_);
    }

private:
    bool isAt(const char* symbol) const { return next_.kind == Token::Kind::Symbol && next_.text == symbol; }

    Token take() {
        end_ = next_.span.end;
        return std::exchange(next_, tokenAt(expression_, end_));
    }

    void add(Term::Kind kind, const Token& token, qsizetype start, std::size_t operandCount = 0) {
        terms_.push_back({kind, token.text, token.span, {start, end_}, operandCount});
    }

    /// Reads an operand, and the operators after it that bind more tightly than `floor`.
    void parseOperators(Binding floor) {
        const qsizetype start = next_.span.start;
        parseOperand();
        while (bindingBetweenOperands(next_) > floor) {
            const Token symbol = take();
            parseOperators(bindingBetweenOperands(symbol));
            add(Term::Kind::Operator, symbol, start, 2);
        }
    }

    void parseNested(const Token& opening, Binding floor) {
        if (++nesting_ > maxNesting)
            throw Mistake(opening.span, QObject::tr("The expression is nested more than %1 deep.").arg(maxNesting));
        parseOperators(floor);
        --nesting_;
    }

    void parseOperand() {
        if (isAt("NOT") || isAt("-")) {
            const Token symbol = take();
            parseNested(symbol, symbol.text == "-" ? Binding::Sign : Binding::Not);
            add(Term::Kind::Operator, symbol, symbol.span.start, 1);
        } else if (isAt("(")) {
            const Token opening = take();
            parseNested(opening, Binding::None);
            close(opening);
        } else {
            const Term::Kind kind = kindOfNextValue();
            const Token token = take();
            if (token.kind == Token::Kind::Word && isAt("("))
                parseCall(token);
            else
                add(kind, token, token.span.start);
        }
    }

    void parseCall(const Token& name) {
        const Token opening = take();
        std::size_t count = 0;
        for (; count == 0 ? !isAt(")") : isAt(","); ++count) {
            if (count > 0)
                take();
            parseNested(opening, Binding::None);
        }
        close(opening);
        add(Term::Kind::Function, name, name.span.start, count);
    }

    void close(const Token& opening) {
        if (next_.kind == Token::Kind::End)
            throw Mistake(opening.span, QObject::tr("This ( has no closing )."));
        if (!isAt(")"))
            throw missingOperator();
        take();
    }

    Term::Kind kindOfNextValue() const {
        switch (next_.kind) {
        case Token::Kind::Word:
        case Token::Kind::BracketedName:
            return Term::Kind::Field;
        case Token::Kind::Text:
            return Term::Kind::Text;
        case Token::Kind::Number:
            return Term::Kind::Number;
        case Token::Kind::Date:
            return Term::Kind::Date;
        case Token::Kind::Symbol:
            throw Mistake(next_.span, QObject::tr("A field or a value is missing before %1.").arg(quoted(next_.text)));
        case Token::Kind::End:
            break;
        }
        throw Mistake(next_.span, end_ == 0 ? QObject::tr("The expression is empty.")
                                            : QObject::tr("A field or a value is missing at the end."));
    }

    Mistake missingOperator() const {
        if (isAt(","))
            return {next_.span, QObject::tr("A comma only separates the values that a function takes. A number is "
                                            "written as 1234.5.")};
        const QString text = QObject::tr("An operator is missing before %1.").arg(quoted(next_.text));
        if (terms_.back().kind == Term::Kind::Field && next_.kind != Token::Kind::Symbol)
            return {next_.span, text + ' ' + QObject::tr("A name with spaces goes in [brackets].")};
        return {next_.span, text};
    }

    const QString& expression_;
    Token next_;
    /// Of the last token that was taken.
    qsizetype end_ = 0;
    int nesting_ = 0;
    std::vector<Term> terms_;
};

} // namespace

std::vector<Term> parse(const QString& expression) {
    return Parser(expression).parseAll();
}

} // namespace interfile::expression
