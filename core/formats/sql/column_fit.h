#pragma once

#include "core/table/field.h"

namespace interfile::sql {

enum class ColumnType { Text, Integer, Decimal, Date, Timestamp };

/// Finds the type of column that gives every cell of a field back as it was. One 007, 1.234,5 or 31.01.2026 makes it
/// text.
class ColumnFit {
public:
    explicit ColumnFit(FieldType field) : field_(field) {}

    void see(std::string_view cell);
    ColumnType type() const;
    /// For decimals that a double can hold: how many places to fill up with zeros to get each cell back. Empty if no
    /// number of places does that.
    std::optional<int> paddedPlaces() const;
    /// As in -0.00, whose sign only text keeps.
    bool hasMinusZero() const { return hasMinusZero_; }

private:
    void measure(std::string_view number);

    FieldType field_;
    /// Empty while all cells are blank.
    std::optional<ColumnType> type_;
    bool hasMinusZero_ = false;
    int mostDigits_ = 0;
    std::optional<int> fewestPlaces_;
    int mostPlacesEndingInZero_ = 0;
};

} // namespace interfile::sql
