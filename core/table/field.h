#pragma once

#include "core/base/message.h"
#include "core/table/date.h"
#include "core/table/number.h"

#include <QStringList>

#include <span>

namespace interfile {

enum class FieldType { Text, Number, Date };

/// "text", "number" or "date", as options and JSON spell it.
QString typeName(FieldType type);

/// A way to read cells. A text field has number and date formats too, for a key that asks for its value.
struct ValueFormat {
    FieldType type = FieldType::Text;
    NumberFormat number;
    DateFormat date;

    bool operator==(const ValueFormat&) const = default;
};

struct Field {
    /// What the rows that the type was guessed from showed.
    struct Sample {
        bool hasValues = false;
        /// That of a tenth of the values or more, even where the others make the field text. Codes such as 007 are
        /// text.
        FieldType likelyType = FieldType::Text;
        /// In characters.
        int length = 0;
        int decimals = 0;
        /// No number has a point or a comma, so the field fits either decimal mark.
        bool isWhole = true;
        bool hasThousandsMarks = false;
        bool hasCurrency = false;
        /// Marks such as N/A count, and blanks do not.
        bool hasNonNumbers = false;
        QString example;
        /// Whether the rows after these may yet change the type or the format: so far the field has few or no
        /// values, whole numbers or two-digit years, or fits two formats.
        bool isOpen = false;
    };

    /// Where a field of fixed width lies on its line, in characters from 1.
    struct Extent {
        int start = 1;
        int length = 0;

        bool operator==(const Extent&) const = default;
    };

    /// Where its cells came to be in two formats, so that no declaration would be right for all.
    enum class Mixed { Nowhere, InThisStep, InEarlierStep };

    QString name;
    std::optional<Extent> extent;
    ValueFormat format;
    /// By the user or the table, as against guessed.
    bool isDeclared = false;
    /// The formats that fit as well as the one in `format`: with the month or the year first, or in another century.
    std::vector<DateFormat> rivalDates;
    Sample sample;
    /// What its cells come from, if they are converted or computed.
    QString expression;
    /// The file's own fields that the expression reads, directly or through other expressions.
    QStringList madeFrom;
    Mixed mixed = Mixed::Nowhere;

    /// Makes it one that also has cells in the format of `other`: text, which cannot be read as values.
    void mixWith(const Field& other);
    /// Whether `date` is its format, or one of the rivals.
    bool mayHaveFormat(const DateFormat& date) const;
    /// The declarations between which the user must choose before the field is read as `type`; usually none.
    QStringList openChoices(FieldType type) const;
    /// Whether there are any for its own type.
    bool isInDoubt() const { return !openChoices(format.type).isEmpty(); }
    /// "DD.MM.YYYY", "1.234,5", "whole", "DD/MM/YYYY or MM/DD/YYYY"; empty for text.
    QString formatInWords() const;
    /// Why `value` is a bad row when the field is read as `type`.
    QString whyNot(FieldType type, const QString& value) const;
    /// The same, with the fix that keeps the row if `value` only marks a missing number.
    Message refusalOf(FieldType type, const QString& value) const;
};

using Fields = std::vector<Field>;

/// Whichever way a doubt about either format is settled.
bool datesDiffer(const Field& left, const Field& right);
/// Whether the marks differ where both fields show one, or their implied decimals do.
bool decimalMarksDiffer(const Field& left, const Field& right);

/// The message that `field` cannot be read as `type` until the user has made its open choice, or has it harmonized.
Message openChoiceMessage(const Field& field, FieldType type, const Place& table);

} // namespace interfile
