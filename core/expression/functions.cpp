#include "core/expression/functions.h"

#include "core/base/wording.h"
#include "core/expression/kernels.h"
#include "core/expression/operators.h"
#include "core/expression/regex.h"
#include "core/expression/text_set.h"
#include "core/table/field_declaration.h"
#include "core/table/row_text.h"

namespace interfile::expression {
namespace {

using Arguments = std::span<const Operand>;
using enum Type;

/// For a function whose arguments each have one type.
template <Kernel kernel, Type result, Type... parameters>
Operand plain(Builder& builder, Arguments arguments) {
    const Operand* next = arguments.data();
    return builder.add({kernel, result, {builder.as(parameters, *next++)...}});
}

/// The same for one that, as in a spreadsheet, takes a number or a date for its text.
template <Kernel kernel, Type result, Type... parameters>
Operand lenient(Builder& builder, Arguments arguments) {
    const auto input = [&](Type type, const Operand& argument) {
        return type == Text ? builder.written(argument).index : builder.as(type, argument);
    };
    const Operand* next = arguments.data();
    return builder.add({kernel, result, {input(parameters, *next++)...}});
}

template <Kernel kernel>
Operand endOfText(Builder& builder, Arguments arguments) {
    const Operand count =
        arguments.size() > 1 ? arguments[1] : builder.add({kernels::literal(Number), Number, {}, Decimal{1}});
    return lenient<kernel, Text, Text, Number>(builder, std::array{arguments[0], count});
}

Operand substitute(Builder& builder, Arguments arguments) {
    return arguments.size() == 3
               ? lenient<kernels::replace, Text, Text, Text, Text>(builder, arguments)
               : lenient<kernels::replaceInstance, Text, Text, Text, Text, Number>(builder, arguments);
}

Operand oneOf(Builder& builder, Arguments arguments) {
    auto texts = std::make_shared<TextSet>();
    for (const Operand& listed : arguments.subspan(1)) {
        if (listed.kind != Operand::Kind::Literal)
            throw Mistake(listed.span, QObject::tr("Each text of the list is written out in quotes."));
        const std::string text = listed.literal.toStdString();
        texts->insert(interfile::isBlank(text) ? std::string() : text);
    }
    return builder.add({kernels::isOneOf, Test, {builder.written(arguments[0]).index}, std::move(texts)});
}

const QString& literalIn(const Operand& argument) {
    if (argument.kind != Operand::Kind::Literal || argument.literal.isEmpty())
        throw Mistake(argument.span, QObject::tr("A format or a pattern is needed here, written out in quotes."));
    return argument.literal;
}

/// Reads the format as a declaration would.
ValueFormat formatIn(const Operand& argument, FieldType type) {
    try {
        return declare({}, typeName(type) + '(' + literalIn(argument).trimmed() + ')').format;
    } catch (const Failure&) {
        const QString advice =
            type == FieldType::Date
                ? QObject::tr(
                      "%1 is not a date format. It needs a year, a month and a day, in capitals, as in DD.MM.YYYY.")
                : QObject::tr(
                      "%1 is not a number format. Write 1234.5, 1,234.5, 1234,5, 1.234,5 or implied 2, in quotes.");
        throw Mistake(argument.span, advice.arg(quoted(argument.literal)));
    }
}

Operand textToDate(Builder& builder, Arguments arguments) {
    return builder.add(
        {kernels::parseDate, Date, {builder.as(Text, arguments[0])}, formatIn(arguments[1], FieldType::Date).date});
}

Operand dateToText(Builder& builder, Arguments arguments) {
    const std::size_t date = builder.as(Date, arguments[0]);
    const DateFormat format(literalIn(arguments[1]).toStdString());
    if (const QString& pattern = arguments[1].literal; pattern.contains("yy") || pattern.contains("dd"))
        throw Mistake(arguments[1].span, QObject::tr("Year, month and day are written in capitals, as in DD.MM.YYYY."));
    Operand text = builder.add({kernels::writeDate, Text, {date}, format});
    if (format.isComplete())
        text.format = {.type = FieldType::Date, .date = format};
    return text;
}

/// A field is read in its own format, and other text with a decimal point.
Operand textToNumber(Builder& builder, Arguments arguments) {
    const Operand& text = arguments[0];
    std::size_t number = 0;
    if (builder.fieldOf(text))
        number = builder.parsed(Number, text);
    else if (text.type == Number)
        number = builder.as(Number, text);
    else
        number =
            builder
                .add({kernels::parseNumber, Number, {builder.as(Text, text)}, NumberFormat{NumberFormat::Mark::Point}})
                .index;
    return builder.add({kernels::round, Number, {number, builder.as(Number, arguments[1])}});
}

NumberStyle styleOf(const Operand& sample, const NumberFormat& format) {
    const auto number = readNumber(sample.literal.toStdString(), format);
    if (!number)
        return {.impliedDecimals = format.impliedDecimals};
    NumberStyle style{{format.decimalMark == NumberFormat::Mark::Comma ? ',' : '.'}};
    if (number->hasThousandsMarks) {
        const QString marks = QString(sample.literal).removeIf([](QChar character) { return character.isDigit(); });
        style.marks.thousands = marks.front().toLatin1();
    }
    if (number->hasCurrency || number->hasAccountingSign || !sample.literal.front().isDigit() ||
        (number->hasThousandsMarks && style.marks.thousands <= 0))
        throw Mistake(sample.span, QObject::tr("A sample has only digits and plain marks, as in \"1,234.5\"."));
    return style;
}

Operand reformat(Builder& builder, Arguments arguments) {
    const Operand& value = arguments[0];
    const bool isField = builder.fieldOf(value) != nullptr;
    const bool isDate = value.type == Date || (value.type != Number && literalIn(arguments[1]).contains("YY"));
    const Type type = isDate ? Date : Number;
    const std::size_t input = isField ? builder.parsed(type, value) : builder.as(type, value);
    const ValueFormat format = formatIn(arguments[1], isDate ? FieldType::Date : FieldType::Number);
    Step step{kernels::reformatDate, Text, {input}, format.date};
    if (!isDate) {
        const std::size_t asRead = builder.as(Text, isField ? value : Operand{Operand::Kind::Blank});
        step = {kernels::reformatNumber, Text, {input, asRead}, styleOf(arguments[1], format.number)};
    }
    Operand text = builder.add(std::move(step));
    if (isField)
        text = builder.add({kernels::keepMarks, Text, {builder.as(Text, value), text.index}});
    text.format = format;
    return text;
}

Operand regexReplace(Builder& builder, Arguments arguments) {
    const std::size_t text = builder.as(Text, arguments[0]);
    const QString& pattern = literalIn(arguments[1]);
    if (arguments[2].kind != Operand::Kind::Literal)
        throw Mistake(arguments[2].span, QObject::tr("The replacement is written out in quotes."));
    return builder.add({kernels::regexReplace,
                        Text,
                        {text},
                        compileRegex(pattern, arguments[1].span, arguments[2].literal, arguments[2].span)});
}

Operand isBlank(Builder& builder, Arguments arguments) {
    const Type type = builder.fieldOf(arguments[0]) ? Text : arguments[0].type;
    return builder.add({kernels::isBlank(type), Test, {builder.as(type, arguments[0])}});
}

Operand choose(Builder& builder, Arguments arguments) {
    const Type type = commonType(builder, arguments[1], arguments[2]);
    Operand chosen =
        builder.add({kernels::choice(type),
                     type,
                     {builder.as(Test, arguments[0]), builder.as(type, arguments[1]), builder.as(type, arguments[2])}});
    if (arguments[1].format == arguments[2].format)
        chosen.format = arguments[1].format;
    chosen.likelyType = likelyCommonType(builder, arguments[1], arguments[2]);
    return chosen;
}

Operand fillDown(Builder& /*builder*/, Arguments arguments) {
    Operand field = arguments[0];
    if (field.kind != Operand::Kind::Field && field.kind != Operand::Kind::Blank) {
        throw Mistake(
            field.span,
            QObject::tr("A field is needed here. To fill another value down, add a field with that value first."));
    }
    field.isFilledDown = true;
    return field;
}

struct Function {
    FunctionHelp help;
    Operand (*apply)(Builder&, Arguments);
};

Function function(const QString& signature, Operand (*apply)(Builder&, Arguments), const QString& purpose,
                  const QString& example) {
    return {{signature.section('(', 0, 0), signature, purpose, example}, apply};
}

const std::vector<Function>& functions() {
    namespace k = kernels;
    static const std::vector<Function> all{
        function("ABS(number)", plain<k::absolute, Number, Number>, QObject::tr("The number without its sign."),
                 "ABS(-7.50)"),
        function("ALLTRIM(text)", plain<k::trimBoth, Text, Text>, QObject::tr("Removes white space from both ends."),
                 R"(ALLTRIM("  a b  "))"),
        function("BLANKS(n)", plain<k::blanks, Text, Number>, QObject::tr("That many spaces."), "BLANKS(3)"),
        function("CONTAINS(text, part)", lenient<k::containsPart, Test, Text, Text>,
                 QObject::tr("Whether the text has this part, in any case."), R"(CONTAINS("Alder Creek", "creek"))"),
        function("CTOD(text, format)", textToDate, QObject::tr("Reads a date from text."),
                 R"(CTOD("31/12/2014", "DD/MM/YYYY"))"),
        function("DATE(date, format)", dateToText, QObject::tr("Writes the parts of a date that the format names."),
                 R"(DATE(`2014-12-31`, "DD-MMM-YYYY"))"),
        function("DAY(date)", plain<k::dayOf, Number, Date>, QObject::tr("The day of the month, from 1 to 31."),
                 "DAY(`2025-03-14`)"),
        function("EXCELDATE(number)", plain<k::serialDate, Date, Number>,
                 QObject::tr("The date that a spreadsheet's day number stands for."), "EXCELDATE(45292)"),
        function("EXCLUDE(text, characters)", plain<k::exclude, Text, Text, Text>,
                 QObject::tr("Removes these characters."), R"(EXCLUDE("12-34", "-"))"),
        function("FILLDOWN(field)", fillDown,
                 QObject::tr("The cell or, where it is blank, the nearest value above in the same file."),
                 "FILLDOWN(Account)"),
        function("IF(condition, a, b)", choose, QObject::tr("Gives a where the condition is true, and otherwise b."),
                 R"(IF(5 > 0, "debit", "credit"))"),
        function("INCLUDE(text, characters)", plain<k::include, Text, Text, Text>,
                 QObject::tr("Keeps only these characters."), R"(INCLUDE("No. 12-34", "0123456789"))"),
        function("ISBLANK(value)", isBlank, QObject::tr("Whether the value is blank, or only white space."),
                 R"(ISBLANK(" "))"),
        function("LEFT(text, [count])", endOfText<k::leftPart>,
                 QObject::tr("That many characters from the start, or else one."), R"(LEFT("AB-12", 2))"),
        function("LEN(text)", plain<k::length, Number, Text>, QObject::tr("The number of characters."),
                 R"(LEN("Zürich"))"),
        function("LOWER(text)", plain<k::lower, Text, Text>, QObject::tr("In small letters."), R"(LOWER("Ada LOVE"))"),
        function("LTRIM(text)", plain<k::trimLeft, Text, Text>, QObject::tr("Removes white space from the start."),
                 R"(LTRIM("  a  "))"),
        function("MID(text, start, count)", lenient<k::middlePart, Text, Text, Number, Number>,
                 QObject::tr("That many characters, from the one at start."), R"(MID("AB-12", 4, 1))"),
        function("MONTH(date)", plain<k::monthOf, Number, Date>, QObject::tr("The month, from 1 to 12."),
                 "MONTH(`2025-03-14`)"),
        function("ONEOF(text, a, ...)", oneOf,
                 QObject::tr("Whether the text is exactly one of those listed in quotes."),
                 R"(ONEOF("EUR", "CHF", "EUR"))"),
        function("PADLEFT(text, length, fill)", plain<k::padLeft, Text, Text, Number, Text>,
                 QObject::tr("Fills shorter text up at its start. A blank stays blank."), R"(PADLEFT("42", 5, "0"))"),
        function("PADRIGHT(text, length, fill)", plain<k::padRight, Text, Text, Number, Text>,
                 QObject::tr("Fills shorter text up at its end. A blank stays blank."), R"(PADRIGHT("42", 5, "."))"),
        function("PROPER(text)", plain<k::proper, Text, Text>, QObject::tr("With a capital at the start of each word."),
                 R"(PROPER("ada LOVE"))"),
        function("REFORMAT(value, format)", reformat,
                 QObject::tr("Writes a date or a number in another format, and loses nothing."),
                 R"(REFORMAT(-1980.25, "1.234,5"))"),
        function("REGEXREPLACE(text, pattern, new)", regexReplace,
                 QObject::tr("Replaces each match of a regular expression. $1 is its first group."),
                 R"x(REGEXREPLACE("Love, Ada", "(\w+), (\w+)", "$2 $1"))x"),
        function("REPLACE(text, old, new)", plain<k::replace, Text, Text, Text, Text>,
                 QObject::tr("Replaces each occurrence of some text."), R"(REPLACE("Main St", "St", "Street"))"),
        function("RIGHT(text, [count])", endOfText<k::rightPart>,
                 QObject::tr("That many characters from the end, or else one."), R"(RIGHT("AB-12", 2))"),
        function("ROUND(number, decimals)", plain<k::round, Number, Number, Number>,
                 QObject::tr("Rounds half away from zero, to exactly that many decimals."), "ROUND(2.345, 2)"),
        function("STRING(number, length)", plain<k::alignedNumber, Text, Number, Number>,
                 QObject::tr("Writes a number as text, with spaces before it."), "STRING(125.2, 6)"),
        function("SUBSTITUTE(text, old, new, [instance])", substitute,
                 QObject::tr("Replaces each occurrence of some text, or only the one with that number."),
                 R"(SUBSTITUTE("1-2-3", "-", "/", 2))"),
        function("SUBSTR(text, start, length)", plain<k::substring, Text, Text, Number, Number>,
                 QObject::tr("Part of the text. Its first character is number 1."), R"(SUBSTR("ABCDEF", 2, 3))"),
        function("TRIM(text)", plain<k::trimRight, Text, Text>, QObject::tr("Removes white space from the end."),
                 R"(TRIM("  a  "))"),
        function("UPPER(text)", plain<k::upper, Text, Text>, QObject::tr("In capitals."), R"(UPPER("Ada Love"))"),
        function("VALUE(text, decimals)", textToNumber,
                 QObject::tr("Reads a number from text, and rounds it to that many decimals."),
                 R"(VALUE("77.45CR", 2))"),
        function("YEAR(date)", plain<k::yearOf, Number, Date>, QObject::tr("The year, in four digits."),
                 "YEAR(`2025-03-14`)"),
        function("ZONED(number, length)", plain<k::zonedNumber, Text, Number, Number>,
                 QObject::tr("Writes a number's digits with zeros before them, and a minus in the last one."),
                 "ZONED(235, 5)"),
    };
    return all;
}

const Function& functionNamedBy(const Term& term) {
    const auto found =
        std::ranges::find(functions(), term.text.toUpper(), [](const Function& one) { return one.help.name; });
    if (found != functions().end())
        return *found;
    const auto nearest = std::ranges::max_element(
        functions(), {}, [&](const Function& one) { return nameSimilarity(term.text, one.help.name); });
    throw Mistake(
        term.span,
        QObject::tr("There is no function %1. The nearest is %2.").arg(quoted(term.text), nearest->help.signature));
}

/// In a signature, a value in brackets may be left out, and dots stand for any number of further ones.
void checkCount(const FunctionHelp& help, const Term& term) {
    const bool isOpen = help.signature.contains("...");
    const qsizetype named = help.signature.count(',') + (isOpen ? 0 : 1);
    const qsizetype least = named - help.signature.count('[');
    if (std::cmp_greater_equal(term.operandCount, least) && (isOpen || std::cmp_less_equal(term.operandCount, named)))
        return;
    const QString takes = isOpen          ? QObject::tr("%1 values or more").arg(least)
                          : least < named ? QObject::tr("%1 or %2 values").arg(least).arg(named)
                                          : counted(named, QObject::tr("%1 value"), QObject::tr("%1 values"));
    throw Mistake(term.whole, QObject::tr("%1 takes %2, as in %3.").arg(help.signature, takes, help.example));
}

} // namespace

Operand applyFunction(Builder& builder, const Term& term, std::span<const Operand> arguments) {
    const auto& [help, apply] = functionNamedBy(term);
    checkCount(help, term);
    return apply(builder, arguments);
}

} // namespace interfile::expression

std::vector<interfile::FunctionHelp> interfile::functionHelp() {
    std::vector<FunctionHelp> help;
    for (const auto& function : expression::functions())
        help.push_back(function.help);
    return help;
}
