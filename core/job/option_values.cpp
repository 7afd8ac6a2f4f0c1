#include "core/job/option_values.h"

#include "core/base/failure.h"
#include "core/base/wording.h"
#include "core/table/option_text.h"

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
