#include "core/sort/key_options.h"

namespace interfile {

const std::vector<KeyOption>& KeyOption::all() {
    using enum KeyOption::Group;
    using enum KeyOptions::Comparison;
    static const std::vector<KeyOption> rows{
        {"text", Comparison, Text, tr("as text"), tr("Compare %1 as text"), tr("Compare as text"), true,
         tr("ignoring outer spaces")},
        {"number", Comparison, Number, tr("as a number"), tr("Compare %1 as numbers"), tr("Compare as numbers"), true,
         tr("comparing as numbers")},
        {"date", Comparison, Date, tr("as a date"), tr("Compare %1 as dates"), tr("Compare as dates"), true,
         tr("comparing as dates")},
        {"exact", Comparison, Exact, tr("exactly, spaces included"), tr("Compare %1 exactly"), tr("Compare exactly"),
         true},
        {"nocase", Ignoring, &KeyOptions::ignoreCase, tr("ignoring case"), tr("Ignore case in %1"), tr("Ignore case"),
         true},
        {"noaccents", Ignoring, &KeyOptions::ignoreAccents, tr("ignoring accents"), tr("Ignore accents in %1"),
         tr("Ignore accents"), true},
        {"nosymbols", Ignoring, &KeyOptions::ignoreSymbols, tr("ignoring spaces, punctuation and symbols"),
         tr("Ignore spaces and punctuation in %1"), tr("Ignore spaces and punctuation"), true,
         tr("ignoring spaces and punctuation")},
        {"nowidth", Ignoring, &KeyOptions::ignoreWidth, tr("taking full and half width as the same"),
         tr("Ignore full and half width in %1"), tr("Ignore full and half width"), false,
         tr("ignoring character width")},
        {"nokana", Ignoring, &KeyOptions::ignoreKana, tr("taking hiragana and katakana as the same"),
         tr("Treat hiragana as katakana in %1"), tr("Treat hiragana as katakana"), false,
         tr("ignoring the kind of kana")},
        {"nozeros", Ignoring, &KeyOptions::ignoreZeros, tr("ignoring leading zeros"), tr("Ignore leading zeros in %1"),
         tr("Ignore leading zeros"), true},
        {"natural", Ordering, &KeyOptions::natural, tr("with runs of digits by value"),
         tr("Order %1 with A2 before A10"), tr("Digits by value (A2 before A10)")},
        {"windows", Ordering, &KeyOptions::windows, tr("in Windows word order"), tr("Order %1 as Windows does"),
         tr("Windows word order")},
        {"locale=", Ordering, &KeyOptions::locale, tr("in the order of the language %1"), QString(),
         tr("Alphabetical order of %1")},
        {"desc", Direction, &KeyOptions::descending, tr("descending"), tr("Order %1 descending"),
         tr("Descending order"), true},
    };
    return rows;
}

const KeyOption* KeyOption::of(const QString& word) {
    const QString name = word.contains('=') ? word.section('=', 0, 0) + '=' : word;
    const auto found = std::ranges::find(KeyOption::all(), name, &KeyOption::word);
    return found == KeyOption::all().end() ? nullptr : &*found;
}

QStringList keyOptionWords() {
    QStringList words;
    for (const KeyOption& option : KeyOption::all())
        words << (option.word.endsWith('=') ? option.word + "TAG" : option.word);
    return words;
}

QString keyOptionsInWords(const QStringList& words) {
    QStringList phrases;
    for (const QString& word : words.isEmpty() ? QStringList{"text"} : words) {
        const KeyOption* option = KeyOption::of(word);
        phrases << (option ? QString(option->phrase).replace("%1", word.section('=', 1)) : word);
    }
    return phrases.join(", ");
}

QString keyOptionAsAction(const QString& word, const QString& field) {
    const KeyOption* option = KeyOption::of(word);
    return option && !option->action.isEmpty() ? option->action.arg(field)
                                               : QObject::tr("Compare %1 with the option %2").arg(field, word);
}

QString keyOptionAsHint(const QString& word) {
    const KeyOption* option = KeyOption::of(word);
    return option && !option->hint.isEmpty() ? option->hint : keyOptionsInWords({word});
}

} // namespace interfile
