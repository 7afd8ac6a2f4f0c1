#include "core/saved/job_members.h"

#include "core/base/wording.h"
#include "core/job/options.h"
#include "core/job/saved_format.h"
#include "core/operations/operations.h"

namespace interfile {
namespace {

QJsonArray optionsToJson(const Options& options, const JobFolder& folder) {
    QJsonArray json;
    for (const auto& [name, value] : options.given()) {
        const QString stored = options.find(name)->value.isPath ? folder.stored(value) : value;
        json.append("--" + name + (value.isEmpty() ? "" : ' ' + stored));
    }
    return json;
}

void readOptions(JsonMembers& members, const Options& options, const JobFolder& folder) {
    members.texts("options", [&](const QString& text) {
        const QString name = text.section(' ', 0, 0);
        const Option* option = name.startsWith("--") ? options.find(name.mid(2)) : nullptr;
        if (option == nullptr || !option->isOffered)
            throw wrongCall(QObject::tr("There is no option %1 here.").arg(quoted(name)));
        takeStored(options, {option->name, text.section(' ', 1)}, folder);
    });
}

QJsonArray expectedFieldsToJson(const std::vector<ExpectedField>& fields) {
    QJsonArray json;
    for (const ExpectedField& field : fields) {
        QJsonObject one{{"field", field.name}};
        if (!field.format.isEmpty())
            one["format"] = field.format;
        if (!field.foundAs.isEmpty())
            one["found_as"] = field.foundAs;
        if (field.isInEveryFile)
            one["in_every_file"] = true;
        json.append(one);
    }
    return json;
}

Step readStep(JsonMembers& members, const JobFolder& folder) {
    Step step = readOperation(members);
    std::size_t count = 0;
    members.texts("tables", [&](const QString& stored) {
        const QString path = stored.isEmpty() || stepIn(stored) ? stored : folder.resolved(stored);
        if (count < step.sides().size())
            step.tables[step.sides()[count++]].path = path;
        else if (step.gathers())
            step.morePaths << path;
        else
            throw wrongCall(QObject::tr("The operation takes no more tables."));
    });
    readOptions(members, optionsOf(step), folder);
    for (const Side side : step.sides())
        step.expected[side] = readExpectedFields(members, sideWord(side) + "_expects");
    return step;
}

} // namespace

QJsonObject jobToJson(Job job, const JobFolder& folder) {
    job.force = job.isDryRun = false;
    QJsonArray steps;
    for (Step& step : job.steps) {
        QJsonArray tables;
        for (const QString& path : std::as_const(step).tablePaths())
            tables.append(path.isEmpty() || stepIn(path) ? path : folder.stored(path));
        QJsonObject json{{"operation", step.operation.name()},
                         {"tables", tables},
                         {"options", optionsToJson(optionsOf(step), folder)}};
        for (const Side side : step.sides()) {
            if (!step.expected[side].empty())
                json[sideWord(side) + "_expects"] = expectedFieldsToJson(step.expected[side]);
        }
        steps.append(json);
    }
    return {{"options", optionsToJson(optionsOf(job), folder)}, {"steps", steps}};
}

Job readJob(JsonMembers& members, const JobFolder& folder) {
    Job job;
    members.objects("steps", [&](JsonMembers& step) { job.steps.push_back(readStep(step, folder)); });
    if (job.steps.empty())
        throw wrongCall(QObject::tr("The job has no steps."));
    readOptions(members, optionsOf(job), folder);
    job.force = job.isDryRun = false;
    return job;
}

void takeStored(const Options& options, const GivenOption& given, const JobFolder& folder) {
    const Option* option = options.find(given.name);
    options.take({given.name, option && option->value.isPath ? folder.resolved(given.value) : given.value});
}

Step readOperation(JsonMembers& members) {
    Step step;
    members.text("operation", [&](const QString& name) { step.operation = operationNamed(name); });
    if (step.operation == AnyOperation())
        members.requiredText("operation");
    return step;
}

std::vector<ExpectedField> readExpectedFields(JsonMembers& members, const QString& name) {
    std::vector<ExpectedField> fields;
    members.objects(name, [&](JsonMembers& one) {
        ExpectedField& field = fields.emplace_back(ExpectedField{one.requiredText("field")});
        one.text("format", [&](const QString& format) { checkSavedFormat(field.format = format); });
        field.foundAs = one.text("found_as");
        field.isInEveryFile = one.flag("in_every_file");
    });
    return fields;
}

} // namespace interfile
