#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/dialect_text.h"
#include "app/cli/structure_text.h"
#include "core/base/wording.h"
#include "core/plan/opening.h"
#include "core/plan/plan.h"
#include "core/plan/prepare.h"
#include "core/plan/settling.h"
#include "core/sort/order_survey.h"

namespace interfile::cli {
namespace {

struct SurveyedTable {
    SharedTable table;
    /// Its notes include the table's.
    OrderSurvey survey;
};

SurveyedTable survey(const Request& request, const PerSide<SharedTable>& opened, const Context& context) {
    const PerSide<SharedTable> tables = prepareTables(request.step(), opened, context).scoped;
    const Plan plan = planStep(request.step(), tables);
    refuseProblems(plan);
    const ProgressBar bar(*context.progress, request);
    OrderSurvey survey = surveyOrder(*tables.primary, plan.keys.primary, context);
    survey.notes.insert(survey.notes.begin(), tables.primary->info.notes.begin(), tables.primary->info.notes.end());
    return {tables.primary, std::move(survey)};
}

/// Inspecting is how a user finds the answers, so it takes the likeliest reading, and lists the questions.
SurveyedTable surveyAsItStands(Request request, const Context& context) {
    auto table = std::make_shared<Table>(*allSettled(openTables(request.step(), context), context).primary);
    const std::vector<Message> questions = std::exchange(table->info.questions, {});
    request.job.steps.front().structure.asIs = true;
    SurveyedTable surveyed = survey(request, {table}, context);
    surveyed.survey.questions.insert(surveyed.survey.questions.begin(), questions.begin(), questions.end());
    return surveyed;
}

} // namespace

Exit inspectCommand(const Request& request, const Context& context) {
    const auto [table, found] = surveyAsItStands(request, context);
    if (request.json) {
        printJson({{"table", table->info.place.table},
                   {"size", qint64{table->info.size}},
                   {"files", static_cast<qint64>(table->files.size())},
                   {"sheets", QJsonArray::fromStringList(table->info.sheets)},
                   {"dialect", dialectAsJson(table->info)},
                   {"fields", fieldsAsJson(table->info.fields)},
                   {"counts", countsToJson(found.counts)},
                   {"bad_rows", messagesAsJson(found.badRows, request.step())},
                   {"questions", messagesAsJson(found.questions, request.step())},
                   {"notes", messagesAsJson(found.notes, request.step())}});
    } else {
        print(tableAsText(*table, found.counts) + "\n\n" + fieldsAsText(table->info.fields));
        printNotes(found.notes, request);
        printNotes(found.badRows, request);
        for (const Message& question : found.questions)
            printToStandardError(questionAsText(question, request));
    }
    return Exit::Done;
}

Exit checkCommand(const Request& request, const Context& context) {
    const auto [table, found] = survey(request, allSettled(openTables(request.step(), context), context), context);
    if (!found.badRows.empty())
        throw Failure(Failure::Kind::Data, found.badRows);
    if (!found.questions.empty())
        throw Failure(Failure::Kind::Data, found.questions);
    const bool isInOrder = found.rowsOutOfOrder == 0;
    if (request.json) {
        QJsonArray first;
        for (const Message& message : found.outOfOrder)
            first.append(QJsonObject{{"line", qint64{message.place.line}}, {"message", message.located()}});
        printJson({{"in_order", isInOrder},
                   {"counts", countsToJson(found.counts)},
                   {"rows_out_of_order", qint64{found.rowsOutOfOrder}},
                   {"first_out_of_order", first},
                   {"notes", messagesAsJson(found.notes, request.step())}});
    } else {
        printNotes(found.notes, request);
        for (const Message& message : found.outOfOrder)
            print(message.located());
        const QString& name = table->info.place.table;
        print(isInOrder ? QObject::tr("%1 is in order: %2.").arg(name, countedRows(found.counts.takingPart()))
                        : QObject::tr("%1 is out of order at %2 of %3. Use the sort command, or --presort in a merge.")
                              .arg(name, grouped(found.rowsOutOfOrder), countedRows(found.counts.takingPart())));
    }
    return isInOrder ? Exit::Done : Exit::NotAsRequired;
}

} // namespace interfile::cli
