#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace interfile {

/// The words by which options, JSON and job files name an enumeration's values, in their order. Scripts depend on them.
/// Define them as `auto` too: MinGW cannot link a specialization that is declared as a bare std::array.
template <typename Enumeration>
inline constexpr auto spellings = nullptr;

template <typename Enumeration>
QString spell(Enumeration value) {
    return spellings<Enumeration>.at(static_cast<std::size_t>(value));
}

template <typename Enumeration>
QStringList allSpellings() {
    return {spellings<Enumeration>.begin(), spellings<Enumeration>.end()};
}

/// Empty for a word that names no value.
template <typename Enumeration>
std::optional<Enumeration> spelled(const QString& word) {
    const qsizetype index = allSpellings<Enumeration>().indexOf(word);
    return index < 0 ? std::nullopt : std::optional(static_cast<Enumeration>(index));
}

} // namespace interfile
