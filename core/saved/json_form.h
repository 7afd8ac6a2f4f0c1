#pragma once

#include "core/base/failure.h"
#include "core/base/spelling.h"

#include <QJsonArray>
#include <QJsonObject>

#include <functional>
#include <limits>

namespace interfile {

/// A JSON object that is written from values, or read into them. Both directions follow one description, a function
/// that names each member, and so cannot disagree.
///
/// A value that is the usual one is not written, and a missing member leaves its value as it is. Reading is strict: it
/// throws a Failure that names the member, as in `key[2].options`, for a wrong value or a member that nobody asked for.
class JsonForm {
public:
    using Description = std::function<void(JsonForm&)>;
    enum class Presence { Optional, Required };

    struct Range {
        std::int64_t least = 0;
        std::int64_t most = std::numeric_limits<std::int64_t>::max();
    };

    static QJsonObject write(const Description& describe);
    static void read(const QJsonObject& object, const Description& describe);

    void text(const QString& name, QString& value, Presence presence = Presence::Optional);
    void texts(const QString& name, QStringList& values);
    void flag(const QString& name, bool& value, bool usual = false);
    void count(const QString& name, std::optional<std::int64_t>& value, Range range);
    void object(const QString& name, const Description& describe);

    template <typename Integer>
    void count(const QString& name, Integer& value, Range range, std::int64_t usual) {
        const auto number = static_cast<std::int64_t>(value);
        std::optional<std::int64_t> unusual = number == usual ? std::nullopt : std::optional(number);
        count(name, unusual, range);
        value = static_cast<Integer>(unusual.value_or(usual));
    }

    /// A value that is kept as text. `parse` throws a Failure that says what is wrong with a text.
    template <typename T, typename Spell, typename Parse>
    void worded(const QString& name, T& value, const Spell& spell, const Parse& parse,
                Presence presence = Presence::Optional) {
        if (!isReading_ && (presence == Presence::Required || value != T()))
            object_[name] = QString(spell(value));
        else if (isReading_)
            readText(name, presence, [&](const QString& word) { value = parse(word); });
    }

    /// `words` are in the order of the enumeration's values. `value` may be an optional one.
    template <typename Enumeration, typename T>
    void choice(const QString& name, T& value, const QStringList& words = allSpellings<Enumeration>(),
                Presence presence = Presence::Optional) {
        const auto spell = [&](std::optional<Enumeration> one) { return words.at(static_cast<qsizetype>(*one)); };
        const auto parse = [&](const QString& word) { return static_cast<Enumeration>(indexOf(word, words)); };
        worded(name, value, spell, parse, presence);
    }

    /// `describe` takes the form of one item, and the item.
    template <typename T, typename Describe>
    void list(const QString& name, std::vector<T>& items, const Describe& describe) {
        objects(name, items.size(), [&](JsonForm& form, std::size_t index) {
            describe(form, index < items.size() ? items[index] : items.emplace_back());
        });
    }

private:
    JsonForm(bool isReading, QJsonObject object, QString place)
        : isReading_(isReading), object_(std::move(object)), place_(std::move(place)) {}

    static void readObject(const QJsonValue& value, const QString& place, const Description& describe);
    static qsizetype indexOf(const QString& word, const QStringList& words);

    void objects(const QString& name, std::size_t count, const std::function<void(JsonForm&, std::size_t)>& describe);
    void readText(const QString& name, Presence presence, const std::function<void(const QString&)>& use);
    /// Removes a member from those that are left to read. Undefined if it is missing.
    QJsonValue take(const QString& name, QJsonValue::Type type);
    QString placeOf(const QString& name) const;

    bool isReading_;
    QJsonObject object_;
    QString place_;
    QStringList known_;
};

} // namespace interfile
