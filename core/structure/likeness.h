#pragma once

// What makes two fields of different tables likely to be the same one.

#include "core/structure/first_rows.h"

#include <QSet>

namespace interfile {

/// How alike two names are: the same letters and digits; words abbreviated or reordered; one word added.
inline constexpr double sameName = 1;
inline constexpr double abbreviatedName = 0.8;
inline constexpr double extendedName = 0.6;

/// A field's name, taken apart into words.
class NameWords {
public:
    explicit NameWords(const QString& name);

    /// One of the above, or 0 if a word differs: Lat is like Latitude, and Longitude is not.
    double likenessTo(const NameWords& other) const;
    /// Without case and accents.
    QStringList words() const { return words_; }

private:
    QStringList words_;
    QString joined_;
};

/// Whether the values of one could be those of the other, written in another way.
bool mayHoldTheSame(const Field& left, const Field& right);

/// The values that would be unlikely to occur in an unrelated field: no flags and no small numbers. They are compared
/// without case, padding and leading zeros, and dates by value.
class TellingValues {
public:
    explicit TellingValues(const SampledField& sampled);

    /// Of the side with fewer values, the share that the other has too; 0 if chance would explain it.
    double overlapWith(const TellingValues& other) const;

private:
    QSet<QString> values_;
    bool areLongCodes_;
};

} // namespace interfile
