#include "core/sort/key_part.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/sort/key_options.h"
#include "core/table/option_text.h"

#include <QLocale>

namespace interfile {
namespace {

QString checkedLocale(const QString& tag) {
    const QString language = QString(tag).replace('_', '-').section('-', 0, 0);
    if (QLocale::codeToLanguage(language) == QLocale::AnyLanguage)
        throw wrongCall(QObject::tr("%1 is not a language tag such as de, sv or pt-BR.").arg(quoted(tag)));
    return tag;
}

} // namespace

FieldType KeyOptions::readsAs() const {
    if (comparison == Comparison::Number)
        return FieldType::Number;
    return comparison == Comparison::Date ? FieldType::Date : FieldType::Text;
}

QStringList KeyOptions::words() const {
    QStringList words;
    for (const KeyOption& option : KeyOption::all()) {
        if (option.group >= KeyOption::Group::Ignoring && comparison != Comparison::Text)
            continue;
        const auto* value = std::get_if<Comparison>(&option.sets);
        const auto* flag = std::get_if<bool KeyOptions::*>(&option.sets);
        const auto* text = std::get_if<QString KeyOptions::*>(&option.sets);
        if ((value && *value == comparison && comparison != Comparison::Text) || (flag && this->**flag))
            words << option.word;
        else if (text && !(this->**text).isEmpty())
            words << option.word + this->**text;
    }
    return words;
}

KeyOptions KeyOptions::with(const QString& word) const {
    const KeyOption* option = KeyOption::of(word == "asc" ? "desc" : word);
    if (!option) {
        throw wrongCall(QObject::tr("%1 is not a key option. The options are %2. A colon in a field's name needs a "
                                    "backslash before it.")
                            .arg(quoted(word), keyOptionWords().join(", ")));
    }
    if (const auto* value = std::get_if<Comparison>(&option->sets))
        return *value == comparison ? *this : KeyOptions{*value, descending};
    KeyOptions result = *this;
    if (option->group != KeyOption::Group::Direction)
        result.comparison = Comparison::Text;
    if (const auto* flag = std::get_if<bool KeyOptions::*>(&option->sets)) {
        result.** flag = word != "asc";
        result.locale = result.windows ? QString() : locale;
    } else {
        result.*std::get<QString KeyOptions::*>(option->sets) = checkedLocale(word.section('=', 1));
        result.windows = false;
    }
    return result;
}

KeyPart parseKeyPart(const QString& text) {
    const auto [names, options] = splitAtMark(text, ':');
    const auto [primary, secondary] = splitAtMark(names, '=');
    KeyPart part{{unescapeName(primary), unescapeName(secondary.value_or(primary))}};
    if (part.field.primary.isEmpty() || part.field.secondary.isEmpty())
        throw wrongCall(QObject::tr("The key %1 lacks a field's name.").arg(quoted(text)));

    for (const QString& given : options.value_or(QString()).split(',', Qt::SkipEmptyParts)) {
        const QString word = given.trimmed().toLower();
        const KeyOptions before = std::exchange(part.options, part.options.with(word));
        for (const QString& earlier : before.words()) {
            if (!part.options.words().contains(earlier))
                throw wrongCall(QObject::tr("The key options %1 and %2 exclude each other.").arg(earlier, word));
        }
    }
    return part;
}

QString spellKeyPart(const KeyPart& part) {
    QString text = escapeName(part.field.primary);
    if (part.field.secondary != part.field.primary && !part.field.secondary.isEmpty())
        text += '=' + escapeName(part.field.secondary);
    const QStringList words = part.options.words();
    return words.isEmpty() ? text : text + ':' + words.join(',');
}

} // namespace interfile
