#pragma once

#include "core/job/option.h"
#include "core/table/decimal.h"

// The kinds of value that options have. Each reads and writes the setting that it is given.

namespace interfile::values {

/// Giving it changes `setting` from `usual`.
Option::Value flag(bool& setting, bool usual = false);
Option::Value text(const QString& placeholder, QString& setting);
Option::Value path(const QString& placeholder, QString& setting, const QString& usual = {});
Option::Value paths(QStringList& setting);
Option::Value fieldNames(QStringList& setting);

/// Throws a Failure for anything but a whole number from `least`.
std::int64_t parseCount(const QString& text, std::int64_t least);
Option::Value count(std::optional<std::int64_t>& setting, std::int64_t least);
/// Throws a Failure for anything but a plain number from 0, with a point or a comma that leaves no doubt.
Decimal parseAmount(const QString& text);
QString spellAmount(Decimal amount);

/// `parse` throws a Failure that says what is expected.
template <typename T, typename Parse, typename Spell>
Option::Value parsed(const QString& placeholder, T& setting, Parse parse, Spell spell, const T& usual = {}) {
    Option::Value value{placeholder, [&setting, parse](const QString& text) { setting = parse(text); }};
    if (setting != usual)
        value.given.push_back({.value = spell(setting)});
    return value;
}

/// An option that repeats, with one item each time.
template <typename List, typename Parse, typename Spell>
Option::Value list(const QString& placeholder, List& setting, Parse parse, Spell spell) {
    Option::Value value{placeholder, [&setting, parse](const QString& text) { setting.push_back(parse(text)); }};
    for (const auto& item : std::as_const(setting))
        value.given.push_back({.value = spell(item)});
    value.repeats = true;
    return value;
}

/// One of a few words, of which `present` is empty for the default.
Option::Value choice(const QStringList& words, const QString& present, std::function<void(const QString&)> take);

/// One of an enumeration's spellings. `setting` may be an optional one.
template <typename Enumeration, typename T>
Option::Value choice(T& setting) {
    return choice(allSpellings<Enumeration>(), setting == T() ? QString() : spell(*std::optional<Enumeration>(setting)),
                  [&setting](const QString& word) {
                      const Enumeration chosen = *spelled<Enumeration>(word);
                      setting = chosen;
                  });
}

} // namespace interfile::values
