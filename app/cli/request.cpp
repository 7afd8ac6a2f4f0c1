#include "app/cli/call.h"
#include "core/base/wording.h"
#include "core/job/edits.h"
#include "core/job/option_values.h"
#include "core/job/options.h"
#include "core/job/saved_format.h"
#include "core/saved/job_file.h"
#include "core/table/option_text.h"

namespace interfile::cli {
namespace {

void addReplacements(Options& options, Job& job) {
    for (const Side side : bothSides) {
        const auto replace = [&job, side](const QString& path) {
            if (side == Side::Secondary && job.steps.front().sides().size() == 1)
                throw wrongCall(QObject::tr("The first step has no secondary. Replace a table with --table OLD=NEW."));
            job.steps.front().tables[side].path = path;
            if (side == Side::Primary)
                job.steps.front().morePaths.clear();
        };
        options.add(sideWord(side), {"TABLE", replace}, QObject::tr("Instead of the first step's"));
    }
    const auto replace = [&job](const QString& text) {
        const auto [name, path] = splitAtMark(text, '=');
        if (!path || path->isEmpty())
            throw wrongCall(QObject::tr("%1 is not of the form OLD=NEW.").arg(quoted(text)));
        replaceTable(job, unescapeName(name), *path);
    };
    options.add("table", {.placeholder = "OLD=NEW", .take = replace, .repeats = true},
                QObject::tr("Instead of any step's table of that file name; repeats"));
}

void addAcceptance(Options& options, Request& request, const QString& name, std::span<const Side> sides) {
    const auto accept = [&request, sides](const QString& text) {
        const auto [field, newName] = splitAtMark(text, '=');
        const std::span steps(request.job.steps);
        bool isExpected = false;
        for (Step& step : request.chosenStep ? steps.subspan(*request.chosenStep, 1) : steps) {
            for (const Side side : sides)
                isExpected |= acceptDrift(step.expected[side], unescapeName(field), unescapeName(newName.value_or("")));
        }
        if (!isExpected)
            throw wrongCall(QObject::tr("The job expects no field %1.").arg(quoted(unescapeName(field))));
    };
    options
        .add(name, {.placeholder = "FIELD[=NEW_NAME]", .take = accept, .repeats = true},
             QObject::tr("Accept that a field has a new name or format, or is gone; repeats"))
        .listedIf(sides.size() == 2);
}

/// Gives the options of one call to the request, its job and a step.
class OptionTaker {
public:
    /// The job has all its steps.
    explicit OptionTaker(Request& request) : request_(request), ofAll_{optionsOf(request), optionsOf(request.job)} {
        for (Step& step : request.job.steps)
            ofSteps_.push_back(optionsOf(step));
    }

    /// Without a step, an option for writing goes to the last and any other to the first, unless `--step` says.
    void take(std::vector<GivenOption> options, std::optional<std::size_t> step) {
        // What is said of one table wins over what is said of both, but conversions apply in the order of the call.
        const auto isGeneral = [](const GivenOption& given) {
            static const QRegularExpression ofOneTable("^(primary|secondary)-(?!convert|compute)");
            return !given.name.contains(ofOneTable);
        };
        for (auto part = options.begin(); part != options.end();) {
            const auto end = std::ranges::find(part + 1, options.end(), "step", &GivenOption::name);
            std::stable_partition(part, end, isGeneral);
            for (; part != end; ++part)
                takeOne(*part, step ? step : request_.chosenStep);
        }
    }

private:
    void takeOne(const GivenOption& given, std::optional<std::size_t> step) {
        for (const Options& options : ofAll_) {
            if (options.find(given.name)) {
                takeOnce(options, given, ofSteps_.size());
                return;
            }
        }
        const Option* option = ofSteps_.front().find(given.name);
        const std::size_t index =
            step.value_or(option && option->group == Option::Group::Writing ? ofSteps_.size() - 1 : 0);
        const Option* own = ofSteps_[index].find(given.name);
        if (own && !own->isOffered)
            throw wrongCall(
                QObject::tr("Step %1 takes no --%2. Name another with --step.").arg(index + 1).arg(given.name));
        takeOnce(ofSteps_[index], given, index);
    }

    void takeOnce(const Options& options, const GivenOption& given, std::size_t owner) {
        if (const Option* option = options.find(given.name); option && !option->value.repeats) {
            const auto [earlier, isNew] = taken_.try_emplace({owner, given.name}, given.value);
            if (!isNew && earlier->second != given.value)
                throw wrongCall(QObject::tr("--%1 is given twice, and takes one value.").arg(given.name));
            if (option->value.isPath && option->isGiven())
                request_.savedOutputs.unnamedPaths.removeOne(option->value.given.front().value);
        }
        options.take(given);
    }

    Request& request_;
    std::array<Options, 2> ofAll_;
    std::vector<Options> ofSteps_;
    std::map<std::pair<std::size_t, QString>, QString> taken_;
};

/// A step that names one table too few takes the result before it as its primary.
Step stepOf(const Call& call, std::size_t index) {
    Step step{call.command->operation};
    QStringList paths = call.tables;
    if (index > 0 && paths.size() + 1 == std::ssize(step.sides()))
        paths.prepend(pathOfResult(index - 1));
    if (paths.size() < std::ssize(step.sides()))
        throw wrongCall(QObject::tr("Step %1, %2, needs a table.").arg(index + 1).arg(call.command->name));
    if (paths.contains(QString()))
        throw wrongCall(QObject::tr("The name of a table is empty."));
    for (const Side side : step.sides())
        step.tables[side].path = paths.takeFirst();
    step.morePaths = paths;
    return step;
}

} // namespace

Options optionsOf(Request& request) {
    using namespace values;
    Options options;
    options.start(Option::Group::Shape);
    addReplacements(options, request.job);
    const auto choose = [&request](const QString& text) {
        request.chosenStep = static_cast<std::size_t>(parseCount(text, 1) - 1);
        if (request.chosenStep >= request.job.steps.size())
            throw wrongCall(QObject::tr("The job has no step %1.").arg(text));
    };
    options.add("step", {.placeholder = "N", .take = choose, .repeats = true},
                QObject::tr("The step that the options after this change (the first; for writing, the last)"));
    addAcceptance(options, request, "accept", bothSides);
    addAcceptance(options, request, "primary-accept", std::span(bothSides).first(1));
    addAcceptance(options, request, "secondary-accept", std::span(bothSides).last(1));
    options.add("json", flag(request.json), QObject::tr("Print JSON"));
    options.add("rows", count(request.segmentRows, 1),
                QObject::tr("In a segment, unless one value has more (1000000)"));
    options.start(Option::Group::Evidence);
    options.add("explain", flag(request.explains),
                QObject::tr("Print the SQL that a Trino cluster would run, and run nothing"));
    options.add("save-job", text("FILE", request.jobPath),
                QObject::tr("Save these settings, for the run command or the desktop"));
    options.start(Option::Group::Resources);
    options.add("quiet", flag(request.quiet), QObject::tr("Print errors, but no notes or progress"));
    return options;
}

Request requestOf(const std::vector<Call>& calls) {
    Request request{.kind = calls.front().command->kind, .runsSavedJob = calls.front().command->runsSavedJob()};
    Job& job = request.job;
    if (request.runsSavedJob) {
        request.sourcePath = calls.front().tables.front();
        job = readJobFile(request.sourcePath, realFileSystem());
        request.savedOutputs = SavedOutputs::of(job);
        OptionTaker(request).take(calls.front().options, std::nullopt);
        return request;
    }
    for (const Call& call : calls)
        job.steps.push_back(stepOf(call, job.steps.size()));
    OptionTaker taker(request);
    for (std::size_t index = 0; index < calls.size(); ++index)
        taker.take(calls[index].options, index);
    // Any number of tables is enough for an append, so it goes on from the result before it where nothing else does.
    for (std::size_t index = 1; index < job.steps.size(); ++index) {
        const bool isWritten = std::ranges::count(calls[index - 1].options, "output", &GivenOption::name) > 0;
        if (Step& step = job.steps[index]; step.gathers() && job.readersOf(index - 1) == 0 && !isWritten)
            step.morePaths.prepend(std::exchange(step.tables.primary.path, pathOfResult(index - 1)));
    }
    return request;
}

} // namespace interfile::cli
