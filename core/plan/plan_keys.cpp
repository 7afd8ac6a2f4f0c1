#include "core/base/wording.h"
#include "core/plan/planning.h"
#include "core/structure/value_type.h"

namespace interfile {
namespace {

QString formatAs(FieldType type, Field field) {
    field.format.type = type;
    return field.formatInWords();
}

} // namespace

Key resolveKey(const std::vector<KeyPart>& parts, const TableInfo& table) {
    const FieldIndex index(table.fields);
    Key key;
    for (const KeyPart& part : parts) {
        const QString& name = part.field[table.place.side.value_or(Side::Primary)];
        const auto position = index.find(name);
        if (!position)
            throw Failure(Failure::Kind::Request, unknownFieldMessage(name, table.fields, table.place));
        const Field& field = table.fields[*position];
        if (!field.openChoices(part.options.readsAs()).isEmpty())
            throw Failure(Failure::Kind::Data, openChoiceMessage(field, part.options.readsAs(), table.place));
        key.push_back({*position, field, part.options, part.field.primary});
    }
    return key;
}

void planKeys(Planning& planning, const std::vector<KeyPart>& parts) {
    if (parts.empty() && planning.step.traits().needsKey()) {
        planning.addProblem(Problem::Topic::Keys, Failure::Kind::Request,
                            {.text = QObject::tr("Choose at least one key field.")});
    }
    for (const Side side : planning.step.sides())
        planning.attempt(Problem::Topic::Keys,
                         [&] { planning.plan.keys[side] = resolveKey(parts, planning.info(side)); });
}

void noteKeyFormats(Planning& planning) {
    const PerSide<Key>& keys = planning.plan.keys;
    for (std::size_t part = 0; part < keys.primary.size(); ++part) {
        const Field& primary = keys.primary[part].field;
        const Field& secondary = keys.secondary[part].field;
        const FieldType type = sharedValueType(primary, secondary);
        const bool differ = type == FieldType::Date ? !primary.format.date.readsLike(secondary.format.date)
                                                    : primary.formatInWords() != secondary.formatInWords();
        if (keys.primary[part].options.readsAs() != FieldType::Text || type == FieldType::Text || !differ ||
            !primary.sample.hasValues || !secondary.sample.hasValues)
            continue;
        planning.plan.notes.push_back(
            {{.field = primary.name},
             QObject::tr("The key is compared as text, but its formats differ: %1 in %3, and %2 in %4.")
                 .arg(formatAs(type, primary), formatAs(type, secondary), planning.step.inWords(Side::Primary),
                      planning.step.inWords(Side::Secondary)),
             {{Fix::Action::AddKeyOption, keys.primary[part].primaryName, typeName(type)}}});
    }
}

} // namespace interfile
