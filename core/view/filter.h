#pragma once

#include "core/table/field.h"

#include <set>

namespace interfile {

/// What one field's cell must be like for its row to be viewed. All that is set must hold.
struct Filter {
    /// As the cells have them. The empty text stands for every blank.
    std::set<QString> values;
    /// Whether those are the only values that pass. Otherwise they are the ones that do not.
    bool listsPassing = false;
    /// Text that the cell holds, in any case.
    QString part;
    bool lacksPart = false;
    /// Of a number or a date, and both included. They are written as the field's values are; a date also as YYYY-MM-DD.
    QString least;
    QString most;

    bool isEmpty() const { return values.empty() && !listsPassing && part.isEmpty() && !hasRange(); }
    bool hasRange() const { return !least.isEmpty() || !most.isEmpty(); }

    /// One expression for each condition. Throws a Failure for a bound that is no value of the field, or while the
    /// field's format is in doubt.
    QStringList tests(const Field& field, const Place& table) const;
    /// The same for people: "Amount from 100".
    QStringList inWords(const QString& field) const;

    bool operator==(const Filter&) const = default;
};

} // namespace interfile
