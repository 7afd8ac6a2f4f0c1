#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/job/fix_wording.h"
#include "core/job/option_values.h"
#include "core/job/options.h"
#include "core/table/field_names.h"
#include "core/table/option_text.h"
#include "core/table/table.h"

namespace interfile {
namespace {

char parseDelimiter(const QString& text) {
    for (const char named : {',', ';', '\t', '|', ' '}) {
        if (text.compare(delimiterName(named), Qt::CaseInsensitive) == 0)
            return named;
    }
    if (text == "\\t")
        return '\t';
    if (text.size() != 1 || text[0].unicode() > 127 || QStringView(u"\"\r\n").contains(text[0])) {
        throw wrongCall(QObject::tr("%1 cannot be a separator. Give one ASCII character other than a quote, or comma, "
                                    "semicolon, tab, pipe or space.")
                            .arg(quoted(text)));
    }
    return text[0].toLatin1();
}

QString countInWords(Fix::Action action, std::optional<std::int64_t> count) {
    return fixInWords({action, {}, QString::number(count.value_or(0))}, std::nullopt);
}

void addAnswers(Options& options, Answers& answers) {
    for (const AnswerOption& option : answerOptions()) {
        QStringList effects;
        for (const AnswerOption::Choice& choice : option.choices)
            effects << choice.word + ": " + choice.effect;
        const auto* chosen = answers.to(option);
        const auto give = [&answers, &option](const QString& word) { answers.give(*option.answerOf(word)); };
        options.add(option.name, values::choice(option.words(), chosen ? chosen->word : "", give), effects.join('\n'))
            .answers(option.subject, chosen ? chosen->effect : "");
    }
}

/// A declaration takes the place of any earlier one of its field.
Option& addDeclarations(Options& options, const QString& name, std::vector<FieldDeclaration>& fields, bool isOptional) {
    const auto take = [&fields, isOptional](const QString& text) {
        FieldDeclaration declaration = parseDeclaration(text);
        declaration.isOptional = isOptional;
        std::erase_if(fields, [&](const FieldDeclaration& one) { return isSameName(one.name, declaration.name); });
        fields.push_back(declaration);
    };
    Option& option = options.add(
        name, {.placeholder = "NAME:TYPE", .take = take, .repeats = true},
        QObject::tr("Set its type: text, number, number(1.234,5), number(implied 2) or date(DD.MM.YY); repeats"));
    for (const FieldDeclaration& field : fields) {
        if (field.isOptional != isOptional)
            continue;
        option.value.given.push_back({.value = spellDeclaration(field)});
        option.answers(QObject::tr("Type of %1").arg(quoted(field.name)),
                       QObject::tr("Read it as %1").arg(spellType(field)));
    }
    return option;
}

Option::Value conversionsOf(Conversion::Kind kind, std::vector<Conversion>& conversions) {
    const auto take = [&conversions, kind](const QString& text) {
        const auto [field, expression] = splitAtMark(text, '=');
        if (!expression || unescapeName(field).isEmpty())
            throw wrongCall(QObject::tr("%1 is not of the form FIELD=EXPRESSION.").arg(quoted(text)));
        conversions.push_back({kind, unescapeName(field), *expression});
    };
    return {.placeholder = "FIELD=EXPRESSION", .take = take, .repeats = true};
}

} // namespace

Options tableOptions(ReadOptions& reading, std::vector<Conversion>& conversions) {
    using enum Fix::Action;
    using namespace values;
    Options options;
    options.start(Option::Group::Reading);
    options.add("encoding", text("NAME", reading.encoding),
                QObject::tr("Of a file without a byte-order mark, such as windows-1252 (as stated, or UTF-8)"));
    options.add("delimiter",
                parsed("CHARACTER", reading.delimiter, parseDelimiter,
                       [](std::optional<char> one) { return delimiterName(*one); }),
                QObject::tr("Or comma, semicolon, tab, pipe or space (guessed)"));
    options.add(
        "sheet", text("NAME", reading.sheet),
        QObject::tr("Of a workbook (the first visible one), or a page's table (the largest); in an append, * for all"));
    options.add("layout", path("FILE", reading.layout),
                QObject::tr("Read fixed width, by this CSV of name,start,length and perhaps type"));
    options.add("skip", count(reading.skip, 0), QObject::tr("Lines above the header (guessed)"))
        .answers(QObject::tr("Lines above the table"), countInWords(SkipLines, reading.skip));
    options.add("no-header", flag(reading.hasHeader, true), QObject::tr("The first row is data"))
        .answers(QObject::tr("Header"), fixInWords({ReadWithoutHeader}, std::nullopt));
    options
        .add("header-rows", count(reading.headerRows, 1), QObject::tr("Rows whose cells join to make the field names"))
        .answers(QObject::tr("Header"), countInWords(CountHeaderRows, reading.headerRows));
    options
        .add("footer", count(reading.footer, 0),
             QObject::tr("Rows to leave out at the end (totals and remarks are found)"))
        .answers(QObject::tr("Rows at the end"), countInWords(DropFooter, reading.footer));
    addAnswers(options, reading.answers);
    options.add("order-by", fieldNames(reading.orderBy),
                QObject::tr("Give the rows of a Trino table, which have none, an order; repeats"));
    addDeclarations(options, "optional-field", reading.fields, true).listedIf(false);
    addDeclarations(options, "field", reading.fields, false);

    options.start(Option::Group::Conversions);
    // The two kinds apply in one order, so one option gives both.
    Option& convert = options.add("convert", conversionsOf(Conversion::Kind::Convert, conversions),
                                  QObject::tr("Rewrite a field; repeats"));
    for (const auto& [kind, field, expression] : conversions) {
        convert.value.given.push_back(
            {kind == Conversion::Kind::Convert ? "convert" : "compute", escapeName(field) + '=' + expression});
    }
    options.add("compute", conversionsOf(Conversion::Kind::Compute, conversions), QObject::tr("Add a field; repeats"));
    return options;
}

} // namespace interfile
