#pragma once

// Interfile's rules are about the text of cells, and a cluster's are about typed values. These functions bridge the two
// in SQL. Each gives exactly what the local engine would, or refuses: at once, or in the query when it meets a value
// that it cannot vouch for.

#include "core/base/failure.h"
#include "core/formats/trino/column.h"
#include "core/formats/trino/sql_text.h"
#include "core/table/field.h"

namespace interfile::cluster {

using trino::identifier;
using trino::literal;
using trino::sql;

/// That `what` has no exact translation, with the offer to run locally.
Failure refusal(const QString& what, const Place& place = {});

/// A cell or a result as the cluster holds it. NULL is blank.
struct Value {
    QString sql;
    trino::Type type;
    /// For messages.
    QString field;
    /// Of a number, the decimals that each row's value has by Interfile's rules, if they are not those of its type.
    QString decimals;
};

/// The text that a local run would read, and never NULL. Refuses types that SQL writes in another way.
QString textOf(const Value& cell);

/// Whether `textOf` takes the cell.
bool hasText(const Value& cell);

Value numberIn(const Value& cell, const NumberFormat& format);
Value dateIn(const Value& cell, const DateFormat& format);
/// As `format` writes `date`, and never NULL.
QString dateAsText(const Value& date, const DateFormat& format);

enum class LetterCase { Upper, Lower, Folded };
QString inCase(const QString& text, LetterCase letterCase);

/// `text`, if all its characters are those whose case and kind are the same in the cluster's tables and in ours.
QString inKnownScripts(const QString& text);

/// Ends the query with `message`, in which the text that `value` gives stands for "{}".
QString failing(const QString& message, const QString& value);

/// The ASCII white space that may stand around a number or a date.
inline constexpr QStringView asciiSpace = u" \t\n\v\f\r";
QString trimmedOf(const QString& text, QStringView characters, const char* ends = "BOTH");

inline constexpr QStringView unicodeSpace =
    u" \t\n\v\f\r\u0085\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029"
    u"\u202f\u205f\u3000";
/// The test whether `text`, which is never NULL, is empty or only white space.
QString isBlankText(const QString& text);
QString nullIfBlank(const QString& text);

} // namespace interfile::cluster
