#pragma once

#include "tests/support/dice.h"

#include <QStringList>

namespace interfile::test {

/// How one table spells its amounts and dates.
class TableStyle {
public:
    explicit TableStyle(Dice& dice);

    /// With two places, and any of the ways to show thousands and a sign.
    QString amount(Dice& dice, qint64 cents) const;
    /// `day` counts from a day in March 2025. Only a style that `showsTimes` takes a `minute`.
    QString date(qint64 day, int minute = 0) const;
    bool showsTimes() const { return datePattern_ == "YYYY-MM-DD"; }

    /// As for `--field`.
    QString declaredNumber(const QString& field) const;
    QString declaredDate(const QString& field) const;

private:
    bool hasDecimalComma_;
    QString datePattern_;
};

} // namespace interfile::test
