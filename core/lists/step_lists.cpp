#include "core/lists/step_lists.h"

#include "core/table/field_names.h"

#include <QObject>

namespace interfile {
namespace {

using TablesOfStep = PerSide<SharedTable>;

Fields fieldsOfChanges(const Plan& plan, const TablesOfStep& tables) {
    Fields fields;
    for (const KeyField& part : plan.keys.primary) {
        const Field& field = tables.primary->info.fields[part.position];
        fields.push_back(field.openChoices(field.format.type).isEmpty() ? field : Field{field.name});
    }
    fields.insert(fields.end(), {{"field"}, {"old"}, {"new"}});
    const QStringList names = uniqueNames(namesOf(fields));
    for (qsizetype position = 0; Field & field : fields)
        field.name = names[position++];
    return fields;
}

template <Side Whose>
Fields fieldsOfSide(const Plan& /*plan*/, const TablesOfStep& tables) {
    return tables[Whose]->info.fields;
}

std::vector<ListKind> describeLists() {
    const auto always = [](const Step&) { return true; };
    const auto matches = [](const Step& step) { return step.matches(); };
    const auto ofLines = [](const Plan&, const TablesOfStep&) { return fieldsOfLines(); };
    return {
        {.list = List::Changes,
         .name = "changes",
         .title = QObject::tr("Changed cells"),
         .content = QObject::tr("the list of changes"),
         .meaning = QObject::tr("Each cell that changed, with its row's key and its old and new value."),
         .keyedSide = Side::Primary,
         .appliesTo = [](const Step& step) { return step.traits().carries(); },
         .fields = fieldsOfChanges,
         .option = "changes",
         .pathIn = [](Step& step) -> QString& { return step.changesPath; }},
        {.list = List::UnmatchedPrimary,
         .name = "unmatched-primary",
         .title = QObject::tr("Unmatched primary"),
         .content = QObject::tr("the primary's unmatched rows"),
         .meaning = QObject::tr("The primary's rows whose key is not in the secondary."),
         .keyedSide = Side::Primary,
         .appliesTo = matches,
         .fields = fieldsOfSide<Side::Primary>,
         .option = "unmatched-primary",
         .pathIn = [](Step& step) -> QString& { return step.unmatchedPaths.primary; }},
        {.list = List::UnmatchedSecondary,
         .name = "unmatched-secondary",
         .title = QObject::tr("Unmatched secondary"),
         .content = QObject::tr("the secondary's unmatched rows"),
         .meaning = QObject::tr("The secondary's rows whose key is not in the primary."),
         .keyedSide = Side::Secondary,
         .appliesTo = matches,
         .fields = fieldsOfSide<Side::Secondary>,
         .option = "unmatched-secondary",
         .pathIn = [](Step& step) -> QString& { return step.unmatchedPaths.secondary; }},
        {.list = List::Superseded,
         .name = "superseded",
         .title = QObject::tr("Superseded"),
         .content = QObject::tr("the superseded rows"),
         .meaning = QObject::tr("The secondary's rows that lost to another with the same key."),
         .isIncidental = true,
         .keyedSide = Side::Secondary,
         .appliesTo =
             [](const Step& step) {
                 const std::optional<Duplicates> usual = step.traits().usualDuplicates;
                 return usual && step.duplicates.value_or(*usual) != Duplicates::Stop;
             },
         .fields = fieldsOfSide<Side::Secondary>},
        {.list = List::SetAside,
         .name = "set-aside",
         .title = QObject::tr("Set aside"),
         .content = QObject::tr("the lines that were set aside"),
         .meaning = QObject::tr("Lines that are not rows: titles, total rows, repeated headers and remarks."),
         .isIncidental = true,
         .appliesTo = always,
         .fields = ofLines},
        {.list = List::BadRows,
         .name = "bad-rows",
         .title = QObject::tr("Bad rows"),
         .content = QObject::tr("the bad rows"),
         .meaning = QObject::tr("Rows that could not be used, with the reason. They are in no total."),
         .isIncidental = true,
         .appliesTo = always,
         .fields = ofLines,
         .option = "rejects",
         .pathIn = [](Step& step) -> QString& { return step.rejectsPath; }},
    };
}

} // namespace

QString ListKind::titleInStep(std::size_t index) const {
    return QObject::tr("Step %1 %2").arg(index + 1).arg(title);
}

std::span<const ListKind> allLists() {
    static const std::vector<ListKind> kinds = describeLists();
    return kinds;
}

const ListKind& kindOf(List list) {
    return *std::ranges::find(allLists(), list, &ListKind::list);
}

Fields fieldsOfLines() {
    return {{.name = "table"},
            {.name = "line", .format = {FieldType::Number}, .isDeclared = true},
            {.name = "reason"},
            {.name = "text"}};
}

} // namespace interfile
