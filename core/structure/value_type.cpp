#include "core/structure/value_type.h"

#include "core/structure/judging.h"

namespace interfile {

FieldType sharedValueType(const Field& left, const Field& right) {
    if (agreeInType(left, right))
        return (hasType(left) ? left : right).format.type;
    const auto areDigitsOfDates = [](const Field& digits, const Field& dates) {
        return digits.format.type == FieldType::Number && dates.format.type == FieldType::Date &&
               digits.format.date.read(digits.sample.example.toStdString());
    };
    return areDigitsOfDates(left, right) || areDigitsOfDates(right, left) ? FieldType::Date : FieldType::Text;
}

} // namespace interfile
