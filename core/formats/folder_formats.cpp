#include "core/formats/folder_formats.h"

#include <QObject>

namespace interfile {
namespace {

bool hasTypedValues(const Field& field) {
    return field.sample.hasValues && field.format.type != FieldType::Text;
}

bool conflicts(const Field& model, const Field& other) {
    if (!hasTypedValues(model) || !hasTypedValues(other))
        return false;
    if (model.format.type != other.format.type)
        return true;
    return model.format.type == FieldType::Date ? datesDiffer(model, other) : decimalMarksDiffer(model, other);
}

void takeIn(Field& whole, const Field& ofFile) {
    Field::Sample& sample = whole.sample;
    sample.length = std::max(sample.length, ofFile.sample.length);
    sample.decimals = std::max(sample.decimals, ofFile.sample.decimals);
    sample.hasCurrency |= ofFile.sample.hasCurrency;
    sample.hasNonNumbers |= ofFile.sample.hasNonNumbers;
    sample.isOpen |= ofFile.sample.isOpen;
    if (!ofFile.sample.hasValues || conflicts(whole, ofFile))
        return;
    const bool doubtsMark = !ofFile.openChoices(FieldType::Number).isEmpty() || decimalMarksDiffer(whole, ofFile);
    if (doubtsMark) {
        whole.format.number.decimalMark = NumberFormat::Mark::Unknown;
        sample.isWhole = false;
    }
    const bool doubtsDate = ofFile.rivalDates.size() > whole.rivalDates.size();
    if (doubtsDate) {
        whole.format.date = ofFile.format.date;
        whole.rivalDates = ofFile.rivalDates;
    }
    if (doubtsMark || doubtsDate)
        sample.example = ofFile.sample.example;
}

} // namespace

std::size_t modelOf(std::span<const Fields> files, std::size_t position) {
    const auto certainty = [position](const Fields& fields) {
        const Field& field = fields[position];
        if (!hasTypedValues(field))
            return field.sample.hasValues ? 1 : 0;
        return field.format.type == FieldType::Number && field.sample.isWhole ? 2 : field.isInDoubt() ? 3 : 4;
    };
    return static_cast<std::size_t>(std::ranges::max_element(files, {}, certainty) - files.begin());
}

Fields fieldsOfFolder(std::span<const Fields> files) {
    Fields fields;
    for (std::size_t position = 0; position < files.front().size(); ++position) {
        Field& whole = fields.emplace_back(files[modelOf(files, position)][position]);
        bool hasText = false;
        for (const Fields& file : files) {
            takeIn(whole, file[position]);
            hasText |= file[position].sample.hasValues && file[position].format.type == FieldType::Text;
        }
        if (hasText)
            whole.format.type = FieldType::Text;
    }
    return fields;
}

} // namespace interfile
