#pragma once

#include "core/base/message.h"

#include <QStringList>

#include <span>

namespace interfile::trino {

struct Type {
    enum class Kind {
        Text,      ///< varchar
        Number,    ///< The whole numbers and decimal.
        Date,      ///< date
        Timestamp, ///< Without a time zone, and no finer than nanoseconds.
        Inexact,   ///< real and double
        Plain,     ///< char, boolean and uuid, which SQL writes as the protocol does.
        Other,
    };

    Kind kind = Kind::Text;
    /// As Trino spells it.
    QString name = "varchar";
    /// Characters or digits; 0 for any.
    int length = 0;
    int scale = 0;

    static Type named(const QString& name);
    static Type decimal(int digits, int scale);

    bool isPadded() const { return name.startsWith("char"); }
    /// Whether each value of `other` is the same value in this type.
    bool holds(const Type& other) const;
};

struct Column {
    QString name;
    Type type;
};

/// The positions of the columns that put rows in the order of `fields`. The other columns settle ties, so that the
/// order is the same each time. Throws a Failure at `table` for an unknown field.
std::vector<std::size_t> orderingColumns(std::span<const Column> columns, const QStringList& fields,
                                         const Place& table);

} // namespace interfile::trino
