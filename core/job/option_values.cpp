#include "core/job/option_values.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/table/option_text.h"

#include <QRegularExpression>

namespace interfile::values {

Option::Value flag(bool& setting, bool usual) {
    return {.take = [&setting, usual](const QString&) { setting = !usual; },
            .given = std::vector<GivenOption>(setting == usual ? 0 : 1)};
}

Option::Value text(const QString& placeholder, QString& setting) {
    return parsed(placeholder, setting, std::identity(), std::identity());
}

Option::Value path(const QString& placeholder, QString& setting, const QString& usual) {
    Option::Value value = parsed(placeholder, setting, std::identity(), std::identity(), usual);
    value.isPath = true;
    if (setting.isEmpty())
        value.given.clear();
    return value;
}

Option::Value paths(QStringList& setting) {
    Option::Value value = list("FILE", setting, std::identity(), std::identity());
    value.isPath = true;
    return value;
}

Option::Value fieldNames(QStringList& setting) {
    return list("FIELD", setting, unescapeName, escapeName);
}

std::int64_t parseCount(const QString& text, std::int64_t least) {
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (!isNumber || number < least)
        throw wrongCall(QObject::tr("%1 is not a whole number from %2.").arg(quoted(text), QString::number(least)));
    return number;
}

Decimal parseAmount(const QString& text) {
    static const QRegularExpression form(R"(\A(\d*\.\d+|\d+|\d+,\d{1,2}|0,\d+)\z)");
    const std::string plain = text.trimmed().replace(',', '.').toStdString();
    const auto number =
        form.match(text.trimmed()).hasMatch() ? readNumber(plain, {NumberFormat::Mark::Point}) : std::nullopt;
    if (!number)
        throw wrongCall(
            QObject::tr("Give an amount from 0 without thousands marks, such as 0.01, not %1.").arg(quoted(text)));
    return number->value;
}

QString spellAmount(Decimal amount) {
    return toQString(plainText(amount));
}

Option::Value count(std::optional<std::int64_t>& setting, std::int64_t least) {
    return parsed(
        "N", setting, [least](const QString& text) { return parseCount(text, least); },
        [](std::optional<std::int64_t> number) { return QString::number(*number); });
}

Option::Value choice(const QStringList& words, const QString& present, std::function<void(const QString&)> take) {
    return {words.join('|'), std::move(take), std::vector<GivenOption>(present.isEmpty() ? 0 : 1, {.value = present}),
            words};
}

} // namespace interfile::values
