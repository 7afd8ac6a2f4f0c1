#include "core/structure/shared_field.h"

#include "core/structure/format_proposal.h"
#include "core/structure/judging.h"

namespace interfile {
namespace {

/// A blank field fits any format, and whole numbers fit either decimal mark. A doubt must not be lost.
int sayInFormat(const Field& field) {
    if (!hasType(field))
        return 0;
    if (field.isInDoubt())
        return 3;
    return field.format.type == FieldType::Number && field.sample.isWhole ? 1 : 2;
}

Field::Sample sampleOfBoth(Field::Sample sample, const Field::Sample& other) {
    sample.hasValues |= other.hasValues;
    sample.length = std::max(sample.length, other.length);
    sample.decimals = std::max(sample.decimals, other.decimals);
    sample.isWhole &= other.isWhole;
    sample.hasThousandsMarks |= other.hasThousandsMarks;
    sample.hasCurrency |= other.hasCurrency;
    sample.hasNonNumbers |= other.hasNonNumbers;
    return sample;
}

} // namespace

bool differInFormat(const Field& left, const Field& right) {
    const bool areTyped = left.format.type != FieldType::Text && right.format.type != FieldType::Text;
    return areTyped && hasType(left) && hasType(right) && (!agreeInType(left, right) || formatsDiffer(left, right));
}

Field sharedField(const Field& primary, const Field& secondary) {
    const bool followsSecondary = sayInFormat(secondary) > sayInFormat(primary);
    Field field = followsSecondary ? secondary : primary;
    field.name = primary.name;
    field.expression = primary.expression;
    field.madeFrom = primary.madeFrom;
    field.extent = primary.extent;
    if (field.extent && secondary.extent)
        field.extent->length = std::max(field.extent->length, secondary.extent->length);
    const Field& other = followsSecondary ? primary : secondary;
    field.sample = sampleOfBoth(field.sample, other.sample);
    if (!hasType(primary) || !hasType(secondary))
        return field;
    field.isDeclared = primary.isDeclared && secondary.isDeclared;
    const bool isMixed = differInFormat(primary, secondary) || decimalMarksDiffer(primary, secondary) ||
                         other.mixed != Field::Mixed::Nowhere;
    if (isMixed)
        field.mixWith(other);
    if (isMixed || !agreeInType(primary, secondary)) {
        field.format.type = FieldType::Text;
        field.isDeclared = true;
    }
    return field;
}

} // namespace interfile
