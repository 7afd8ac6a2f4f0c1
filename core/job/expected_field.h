#pragma once

#include <QString>

namespace interfile {

/// A field as a saved job remembers it.
struct ExpectedField {
    QString name;
    /// As `--field` spells it. Empty if the field had no values; `anyFormat` if the user has accepted any.
    QString format;
    /// The name that the user has accepted in its place.
    QString foundAs;
    /// Whether each of many gathered files had it.
    bool isInEveryFile = false;

    bool operator==(const ExpectedField&) const = default;
};

} // namespace interfile
