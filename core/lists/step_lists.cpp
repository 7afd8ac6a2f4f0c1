#include "core/lists/step_lists.h"

#include "core/table/field_names.h"

#include <QObject>

namespace interfile {
namespace {

using TablesOfStep = PerSide<SharedTable>;

Field certainOrText(const Field& field) {
    return !field.isInDoubt() ? field : Field{field.name};
}

Fields fieldsOfChanges(const Step& /*step*/, const Plan& plan, const TablesOfStep& tables) {
    Fields fields;
    for (const KeyField& part : plan.keys.primary)
        fields.push_back(certainOrText(tables.primary->info.fields[part.position]));
    fields.insert(fields.end(), {{"field"}, {"old"}, {"new"}});
    return withUniqueNames(fields);
}

/// The fields that changed, and then the primary's, each compared one with its partner beside it.
Fields fieldsSideBySide(const Step& /*step*/, const Plan& plan, const TablesOfStep& tables) {
    Fields fields{{"changed"}};
    auto compared = plan.compared.begin();
    for (std::size_t position = 0; const Field& field : tables.primary->info.fields) {
        fields.push_back(certainOrText(field));
        if (compared != plan.compared.end() && compared->position.primary == position) {
            fields.back().name = namesSideBySide(field.name).primary;
            fields.push_back(certainOrText(tables.secondary->info.fields[compared++->position.secondary]));
            fields.back().name = namesSideBySide(field.name).secondary;
        }
        ++position;
    }
    return withUniqueNames(fields);
}

/// Open items have no computed fields, so that they can be appended to the next table as it comes.
template <Side Whose>
Fields fieldsOfSide(const Step& step, const Plan& /*plan*/, const TablesOfStep& tables) {
    const TableInfo& table = tables[Whose]->info;
    return step.traits().reconciles ? Fields(table.ownFields().begin(), table.ownFields().end()) : table.fields;
}

template <Side Whose>
void rewordUnmatched(ListKind& kind, const Step& step) {
    if (step.traits().reconciles) {
        const QString name = step.names[Whose].isEmpty() ? step.titleOf(Whose).toLower() : step.names[Whose];
        kind.title = QObject::tr("Open in %1").arg(name);
        kind.content = QObject::tr("the open items of %1").arg(step.inWords(Whose));
        kind.meaning = QObject::tr("These rows of %1 have no match. They can be brought forward to the next period.")
                           .arg(step.inWords(Whose));
    } else if (step.names != PerSide<QString>()) {
        if (!step.names[Whose].isEmpty())
            kind.title = QObject::tr("Unmatched in %1").arg(step.names[Whose]);
        kind.content = QObject::tr("the unmatched rows of %1").arg(step.inWords(Whose));
        kind.meaning = QObject::tr("These rows of %1 have a key that is not in %2.")
                           .arg(step.inWords(Whose), step.inWords(otherSide(Whose)));
    }
}

Field numberField(const QString& name) {
    return {.name = name, .format = {FieldType::Number}, .isDeclared = true};
}

Fields withGroupOfNames(Fields fields, const Step& step) {
    if (step.key.size() > 1)
        fields.push_back({"within"});
    return fields;
}

Fields fieldsOfAccepted(const Step& step, const Plan& plan, const TablesOfStep& /*tables*/) {
    if (step.traits().reconciles)
        return plan.fieldsBeforeSelection;
    return withGroupOfNames({{"status"}, {"primary"}, {"secondary"}, numberField("rows")}, step);
}

void rewordAccepted(ListKind& kind, const Step& step) {
    if (step.traits().reconciles)
        return;
    kind.title = QObject::tr("Accepted names");
    kind.content = QObject::tr("the accepted names");
    kind.meaning = QObject::tr(
        "These names were matched by a decision. Each says how it was accepted, and how many rows have it.");
}

std::vector<ListKind> describeLists() {
    const auto always = [](const Step&) { return true; };
    const auto matches = [](const Step& step) { return step.traits().listsUnmatched(); };
    const auto compares = [](const Step& step) { return step.traits().compares(); };
    const auto reconciles = [](const Step& step) { return step.traits().reconciles; };
    const auto ofLines = [](const Step&, const Plan&, const TablesOfStep&) { return fieldsOfLines(); };
    const auto ofResult = [](const Step&, const Plan& plan, const TablesOfStep&) { return plan.fieldsBeforeSelection; };
    return {
        {.list = List::Changed,
         .name = "changed",
         .title = QObject::tr("Changed"),
         .content = QObject::tr("the changed rows"),
         .meaning = QObject::tr("These rows changed. The old and the new value of each field stand side by side."),
         .keyedSide = Side::Primary,
         .appliesTo = compares,
         .fields = fieldsSideBySide},
        {.list = List::Added,
         .name = "added",
         .title = QObject::tr("Added"),
         .content = QObject::tr("the added rows"),
         .meaning = QObject::tr("These rows are only in the newer table."),
         .keyedSide = Side::Secondary,
         .appliesTo = compares,
         .fields = fieldsOfSide<Side::Secondary>},
        {.list = List::Removed,
         .name = "removed",
         .title = QObject::tr("Removed"),
         .content = QObject::tr("the removed rows"),
         .meaning = QObject::tr("These rows are only in the older table."),
         .keyedSide = Side::Primary,
         .appliesTo = compares,
         .fields = fieldsOfSide<Side::Primary>},
        {.list = List::Changes,
         .name = "changes",
         .title = QObject::tr("Changed cells"),
         .content = QObject::tr("the list of changes"),
         .meaning = QObject::tr("Each row is one cell that changed, with its key and its old and new value."),
         .keyedSide = Side::Primary,
         .appliesTo = [](const Step& step) { return step.traits().listsChanges(); },
         .fields = fieldsOfChanges,
         .option = "changes",
         .pathIn = [](Step& step) -> QString& { return step.changesPath; }},
        {.list = List::Matched,
         .name = "matched",
         .title = QObject::tr("Matched"),
         .content = QObject::tr("the matched rows"),
         .meaning = QObject::tr("These matches are certain or were accepted. Each names the rule that made it."),
         .appliesTo = reconciles,
         .fields = ofResult},
        {.list = List::Suggested,
         .name = "suggested",
         .title = QObject::tr("Suggested"),
         .content = QObject::tr("the suggested rows"),
         .meaning = QObject::tr("These matches are waiting for a decision."),
         .appliesTo = reconciles,
         .fields = ofResult},
        {.list = List::UnmatchedPrimary,
         .name = "unmatched-primary",
         .title = QObject::tr("Unmatched primary"),
         .content = QObject::tr("the primary's unmatched rows"),
         .meaning = QObject::tr("These rows of the primary have a key that is not in the secondary."),
         .keyedSide = Side::Primary,
         .appliesTo = matches,
         .fields = fieldsOfSide<Side::Primary>,
         .option = "unmatched-primary",
         .pathIn = [](Step& step) -> QString& { return step.unmatchedPaths.primary; },
         .reword = rewordUnmatched<Side::Primary>},
        {.list = List::UnmatchedSecondary,
         .name = "unmatched-secondary",
         .title = QObject::tr("Unmatched secondary"),
         .content = QObject::tr("the secondary's unmatched rows"),
         .meaning = QObject::tr("These rows of the secondary have a key that is not in the primary."),
         .keyedSide = Side::Secondary,
         .appliesTo = matches,
         .fields = fieldsOfSide<Side::Secondary>,
         .option = "unmatched-secondary",
         .pathIn = [](Step& step) -> QString& { return step.unmatchedPaths.secondary; },
         .reword = rewordUnmatched<Side::Secondary>},
        {.list = List::Accepted,
         .name = "accepted",
         .title = QObject::tr("Accepted"),
         .content = QObject::tr("the accepted rows"),
         .meaning = QObject::tr("These matches rest on a decision. Each says how it was accepted."),
         .isIncidental = true,
         .appliesTo = [](const Step& step) { return step.traits().reconciles || step.seeksNames(); },
         .fields = fieldsOfAccepted,
         .reword = rewordAccepted},
        {.list = List::Suggestions,
         .name = "suggestions",
         .title = QObject::tr("Suggestions"),
         .content = QObject::tr("the suggestions"),
         .meaning = QObject::tr("Each row is one suggested match, to be accepted or rejected."),
         .isShown = false,
         .appliesTo = [](const Step& step) { return step.traits().reconciles || step.seeksNames(); },
         .fields = [](const Step& step, const Plan&, const TablesOfStep&) { return fieldsOfSuggestions(step); },
         .option = "suggestions",
         .pathIn = [](Step& step) -> QString& { return step.suggestionsPath; }},
        {.list = List::Superseded,
         .name = "superseded",
         .title = QObject::tr("Unused duplicates"),
         .content = QObject::tr("the unused duplicates"),
         .meaning = QObject::tr("These rows of the secondary were not used, since another row has the same key."),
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
         .meaning = QObject::tr("These lines are not data: they are titles, total rows, repeated headers and remarks."),
         .isIncidental = true,
         .appliesTo = always,
         .fields = ofLines},
        {.list = List::BadRows,
         .name = "bad-rows",
         .title = QObject::tr("Bad rows"),
         .content = QObject::tr("the bad rows"),
         .meaning = QObject::tr("These rows could not be read, for the reason given. They are in no total."),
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

std::vector<ListKind> listsOf(const Step& step) {
    std::vector<ListKind> kinds;
    for (const ListKind& kind : allLists()) {
        if (kind.appliesTo(step))
            kinds.push_back(kindOf(kind.list, step));
    }
    return kinds;
}

ListKind kindOf(List list, const Step& step) {
    ListKind kind = *std::ranges::find(allLists(), list, &ListKind::list);
    if (kind.reword != nullptr)
        kind.reword(kind, step);
    return kind;
}

QString markOfChangedField(const QString& name) {
    return '[' + name + ']';
}

NamedPair namesSideBySide(const QString& name) {
    return {QObject::tr("%1 (old)").arg(name), QObject::tr("%1 (new)").arg(name)};
}

Fields fieldsOfLines() {
    return {{.name = "table"}, numberField("line"), {.name = "reason"}, {.name = "text"}};
}

Fields fieldsOfSuggestions(const Step& step) {
    if (step.traits().reconciles)
        return {{"decision"}, {"primary"}, {"secondary"},  {"score"}, {"likely"},
                {"match"},    {"rule"},    {"difference"}, {"reason"}};
    return withGroupOfNames({{"decision"},
                             {"primary"},
                             {"secondary"},
                             numberField("score"),
                             {"likely"},
                             numberField("rows"),
                             {"rule"},
                             {"reason"}},
                            step);
}

} // namespace interfile
