#include "core/workpaper/kept_fields.h"

#include "core/base/wording.h"
#include "core/formats/table_types.h"

namespace interfile {
namespace {

/// The result of an earlier step no longer says which of its fields were open.
bool mayBeMisjudged(const Field& field) {
    const bool isWhole = field.format.type == FieldType::Number && field.sample.isWhole;
    return !field.isDeclared && field.expression.isEmpty() &&
           (field.sample.isOpen || !field.sample.hasValues || isWhole || field.isInDoubt());
}

} // namespace

Fields settledFieldsOf(const Table& kept, bool hasLateValues, const Context& context) {
    Fields fields = kept.info.fields;
    if (!hasLateValues)
        return fields;
    auto open = std::make_shared<Table>(kept);
    for (Field& field : open->info.fields)
        field.sample.isOpen = mayBeMisjudged(field);
    const SharedTable settled = withSettledTypes(open, context.stop);
    for (std::size_t position = 0; position < fields.size(); ++position) {
        if (open->info.fields[position].sample.isOpen)
            fields[position] = settled->info.fields[position];
    }
    return fields;
}

bool hasLateValues(std::span<const Summary> steps) {
    return std::ranges::any_of(steps, [](const Summary& step) {
        return std::ranges::any_of(bothSides,
                                   [&](Side side) { return step.tables[side] && step.tables[side]->hasLateValues; });
    });
}

std::vector<Message> makeTextOfDoubts(Fields& fields) {
    std::vector<Message> notes;
    for (Field& field : fields) {
        if (!field.isInDoubt())
            continue;
        notes.push_back({{.field = field.name},
                         QObject::tr("In the workbook, the field is text, since values such as %1 could be %2. Once "
                                     "you set its format, they become real values.")
                             .arg(quoted(field.sample.example), field.formatInWords())});
        field = {field.name};
    }
    return notes;
}

Fields certainFieldsOf(const Summary& step) {
    Fields fields = step.fieldsBeforeSelection;
    const bool isUnsettled = hasLateValues({&step, 1});
    for (Field& field : fields) {
        if (isUnsettled && mayBeMisjudged(field))
            field = {field.name};
    }
    makeTextOfDoubts(fields);
    return fields;
}

} // namespace interfile
