#include "core/view/keeping.h"

#include "core/job/edits.h"
#include "core/job/step_insertion.h"
#include "core/operations/operations.h"
#include "core/table/field_names.h"

#include <QFileInfo>

namespace interfile {
namespace {

/// A view, as the settings of a step.
struct Settings {
    QString test;
    std::vector<KeyPart> key;
    /// Those of the viewed table, and those of them that are shown. `kept` is empty if the view leaves them alone.
    QStringList fields;
    std::vector<SelectedField> kept;

    bool changesRows() const { return !test.isEmpty() || !key.empty(); }
};

Settings settingsOf(const View& view, const TableInfo& table) {
    Settings settings{arrangementOf(view, table).test, keyOf(view.order, table.fields), namesOf(table.fields)};
    for (const std::size_t field : view.changesFields() ? view.shownFields() : std::vector<std::size_t>())
        settings.kept.push_back({view.fields[field].name, view.fields[field].newName});
    return settings;
}

/// Whether its result is its table, but for scope, order and the choice of fields.
bool passesRowsOn(const Step& step) {
    return step.operation == operationNamed("export") || step.operation == operationNamed("sort");
}

/// For a step that `passesRowsOn`. The new order comes first, and the old one settles its ties.
void addRowSettings(Step& step, const Settings& settings) {
    QString& test = step.scope.ifTest;
    if (!settings.test.isEmpty())
        test = test.isEmpty() ? settings.test : '(' + test + ") AND " + settings.test;
    if (settings.key.empty())
        return;
    switchOperation(step, operationNamed("sort"));
    std::erase_if(step.key, [&](const KeyPart& part) { return std::ranges::count(settings.key, part) > 0; });
    step.key.insert(step.key.begin(), settings.key.begin(), settings.key.end());
}

Step newStepFor(const Settings& settings, const Step& neighbour) {
    // Without a folder, the file of its bad rows gets a name of its own beside the result.
    Step step{.operation = operationNamed("export"), .rejectsPath = QFileInfo(neighbour.rejectsPath).fileName()};
    addRowSettings(step, settings);
    if (!settings.kept.empty())
        chooseFields(step, settings.fields, settings.kept);
    return step;
}

/// The step's fields that the viewed table does not have stay as they are, after the others.
void choosePrimaryFields(Step& step, const Settings& settings, const QStringList& resultFields) {
    const QStringList& all = resultFields.isEmpty() ? settings.fields : resultFields;
    std::vector<SelectedField> kept = settings.kept;
    std::erase_if(kept, [&](const SelectedField& field) { return !all.contains(field.name); });
    for (const QString& name : all) {
        const auto isIt = std::bind_front(isSameName, name);
        const auto selected = std::ranges::find_if(step.selected, isIt, &SelectedField::name);
        if (settings.fields.contains(name) || std::ranges::any_of(step.dropped, isIt))
            continue;
        if (selected != step.selected.end() || step.selected.empty())
            kept.push_back(step.selected.empty() ? SelectedField{name} : *selected);
    }
    chooseFields(step, all, kept);
}

std::size_t keepOfResult(Job& job, std::size_t index, Settings settings, const QStringList& resultFields) {
    Step& step = job.steps[index];
    const bool takesRows = passesRowsOn(step) && !step.choosesFields() && step.sourceField.isEmpty();
    if ((settings.changesRows() && !takesRows) || resultFields.isEmpty()) {
        insertStepAfter(job, index, newStepFor(settings, step));
        return index + 1;
    }
    addRowSettings(step, settings);
    for (SelectedField& field : settings.kept) {
        const QString name = step.nameBeforeSelection(field.name);
        field = {name, field.nameInResult() == name ? QString() : field.nameInResult()};
    }
    if (!settings.kept.empty())
        chooseFields(step, resultFields, settings.kept);
    return index;
}

/// The new step reads the table just as the grid has it.
void keepInStepBefore(Job& job, std::size_t index, Side side, const Settings& settings, const TableInfo& table) {
    Step& reader = job.steps[index];
    Step step = newStepFor(settings, reader);
    step.tables.primary = reader.tables[side];
    step.expected.primary = reader.expected[side];
    step.conversions.primary = table.conversions;
    step.structure.harmonize = reader.structure.harmonize;
    step.structure.asIs = reader.structure.asIs;
    reader.conversions[side].clear();
    if (side == Side::Primary) {
        // Its range counts the rows in the table's own order.
        const QString test = std::exchange(step.scope, std::exchange(reader.scope, {})).ifTest;
        step.scope.ifTest = test.isEmpty() ? step.scope.ifTest : test;
    }
    for (KeyPart& part : reader.key)
        part.field[side] = step.nameAfterSelection(part.field[side]);
    for (NamedPair& pair : reader.structure.map)
        pair[side] = step.nameAfterSelection(pair[side]);
    insertStepBefore(job, index, side, step);
}

std::size_t keepOfPrimary(Job& job, std::size_t index, Settings settings, const TableInfo& table,
                          const QStringList& resultFields) {
    Step& step = job.steps[index];
    if (hasLoneTable(job) && !settings.key.empty())
        switchOperation(step, operationNamed("export"));
    if (step.traits().takesScope && !settings.test.isEmpty())
        step.scope.ifTest = std::exchange(settings.test, {});
    if (step.gathers() && !settings.key.empty()) {
        // The order may need a field that the step has left out so far.
        Step sorting = newStepFor({.key = settings.key}, step);
        sorting.selected = std::exchange(step.selected, {});
        sorting.dropped = std::exchange(step.dropped, {});
        insertStepAfter(job, index++, sorting);
        settings.key.clear();
    } else if (passesRowsOn(step) && !settings.key.empty()) {
        step.key.clear();
        addRowSettings(step, {.key = std::exchange(settings.key, {})});
    }
    if (!settings.kept.empty())
        choosePrimaryFields(job.steps[index], settings, resultFields);
    if (settings.changesRows())
        keepInStepBefore(job, index, Side::Primary, {settings.test, settings.key}, table);
    return index;
}

} // namespace

std::size_t keepView(Job& job, const ViewedTable& viewed, const View& view, const TableInfo& table,
                     const QStringList& resultFields) {
    const Settings settings = settingsOf(view, table);
    if (!viewed.side)
        return keepOfResult(job, viewed.step, settings, resultFields);
    if (viewed.side == Side::Primary)
        return keepOfPrimary(job, viewed.step, settings, table, resultFields);
    keepInStepBefore(job, viewed.step, Side::Secondary, settings, table);
    return viewed.step;
}

} // namespace interfile
