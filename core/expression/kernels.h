#pragma once

// Everything that a step can do. A comment names the constant that a kernel needs.

#include "core/expression/program.h"

namespace interfile::expression::kernels {

// logic_kernels.cpp

/// The step's field, as text.
void readCell(Slice& slice);
/// The same, with the nearest value above for a blank.
void readFilledCell(Slice& slice);
/// Repeats the constant, or a blank if there is none.
Kernel literal(Type type);
/// Relation.
Kernel comparison(Type type);
Kernel choice(Type type);
Kernel isBlank(Type type);
void both(Slice& slice);
void either(Slice& slice);
void opposite(Slice& slice);
void writeTest(Slice& slice);
/// The second input, or the first where that is a mark such as N/A. Both are text.
void keepMarks(Slice& slice);

// number_kernels.cpp

/// NumberFormat.
void parseNumber(Slice& slice);
void writeNumber(Slice& slice);
/// NumberStyle. The second input is the number's text, for its currency sign.
void reformatNumber(Slice& slice);
void add(Slice& slice);
void subtract(Slice& slice);
void multiply(Slice& slice);
void divide(Slice& slice);
void negate(Slice& slice);
void absolute(Slice& slice);
void round(Slice& slice);
void alignedNumber(Slice& slice);
void zonedNumber(Slice& slice);

// date_kernels.cpp

/// DateFormat, as for the next two.
void parseDate(Slice& slice);
void writeDate(Slice& slice);
void reformatDate(Slice& slice);
void serialDate(Slice& slice);
void yearOf(Slice& slice);
void monthOf(Slice& slice);
void dayOf(Slice& slice);

// text_kernels.cpp

void join(Slice& slice);
void substring(Slice& slice);
/// These three, and `replaceInstance`, drop the fraction of a count, as a spreadsheet does.
void leftPart(Slice& slice);
void rightPart(Slice& slice);
void middlePart(Slice& slice);
void blanks(Slice& slice);
void length(Slice& slice);
void padLeft(Slice& slice);
void padRight(Slice& slice);
void trimBoth(Slice& slice);
void trimLeft(Slice& slice);
void trimRight(Slice& slice);
void upper(Slice& slice);
void lower(Slice& slice);
void proper(Slice& slice);
void include(Slice& slice);
void exclude(Slice& slice);
void replace(Slice& slice);
void replaceInstance(Slice& slice);

// search_kernels.cpp

void containsPart(Slice& slice);
/// TextSet.
void isOneOf(Slice& slice);

// regex.cpp

/// Regex.
void regexReplace(Slice& slice);

} // namespace interfile::expression::kernels
