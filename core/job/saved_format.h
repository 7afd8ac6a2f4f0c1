#pragma once

// A saved format is what a job remembers of a field's values. It is spelled as for `--field`, and claims no more than
// the values showed: nothing for a field without any, a bare `number` for whole ones, and both formats, with `or`
// between them, for dates that were in doubt.

#include "core/job/expected_field.h"
#include "core/table/field.h"

namespace interfile {

/// Stands for whatever becomes of a field: any format, or its absence.
inline constexpr QStringView anyFormat = u"any";

QString savedFormatOf(const Field& field);

/// Throws a Failure if `saved` is no saved format.
void checkSavedFormat(const QString& saved);

/// `found`, with what its values leave open settled by the saved format. Empty if they contradict it.
std::optional<Field> inSavedFormat(Field found, const QString& saved);

/// Accepts that `field` is now called `newName` or, if that is empty, whatever else has become of it. False if no such
/// field is expected.
bool acceptDrift(std::vector<ExpectedField>& expected, const QString& field, const QString& newName);

} // namespace interfile
