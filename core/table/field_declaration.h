#pragma once

#include "core/table/field.h"

namespace interfile {

/// The user's word on how a field is read.
struct FieldDeclaration {
    QString name;
    ValueFormat format;
    /// False for a bare `number` or `date`, whose format is still found from the values.
    bool givesFormat = false;
    /// True for a declaration that is meant for whichever table has the field.
    bool isOptional = false;
    /// True for one that is made for many files, and leaves alone those whose values clearly have another format.
    bool yieldsToValues = false;

    bool operator==(const FieldDeclaration&) const = default;
};

/// Reads `text`, `number`, `number(1.234,5)`, `number(implied 2)`, `date` or `date(DD.MM.YY)`. Throws Failure.
FieldDeclaration declare(const QString& name, const QString& type);

/// Reads `NAME:TYPE`. Throws Failure.
FieldDeclaration parseDeclaration(const QString& text);

/// A type with its format, as `declare` reads it.
QString spellFormat(const ValueFormat& format);

/// As `declare` reads it.
QString spellType(const FieldDeclaration& declaration);
/// As `parseDeclaration` reads it.
QString spellDeclaration(const FieldDeclaration& declaration);

} // namespace interfile
