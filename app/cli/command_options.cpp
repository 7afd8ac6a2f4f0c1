#include "app/cli/command_options.h"

#include "app/cli/option_values.h"
#include "core/saved/job_file.h"
#include "core/table/option_text.h"

namespace interfile::cli {
namespace {

constexpr auto encodingHelp = "Of a file without a byte-order mark, such as windows-1252 (UTF-8)";

} // namespace

using enum OptionGroup::Use;

CommandOptions& CommandOptions::tables() {
    const PerSide<const char*> names{sides().size() == 2 ? "PRIMARY" : "TABLE", "SECONDARY"};
    for (const Side side : sides()) {
        group("Tables").addText(names[side], "",
                                "A file, a folder of files, a server table's address, or - for standard input",
                                job_.tables[side].path, Required);
    }
    return *this;
}

CommandOptions& CommandOptions::server() {
    group("Tables").addText("SERVER", "", "An address without a table", job_.tables.primary.path, Required);
    return *this;
}

CommandOptions& CommandOptions::savedJob() {
    const OptionGroup options = group("Job");
    const auto load = [&request = request_](const QString& path) {
        request.job = readJobFile(path, realFileSystem());
        request.savedOutputs = SavedOutputs::of(request.job);
    };
    options.add("JOB", "", "A file that --save-job or the desktop wrote", load, Required);
    options.addText("--primary", "TABLE", "Instead of the job's", job_.tables.primary.path);
    options.addText("--secondary", "TABLE", "Instead of the job's", job_.tables.secondary.path);
    addForSides(&CommandOptions::addAcceptance);

    return *this;
}

CommandOptions& CommandOptions::keys(bool areRequired) {
    group("Keys").add(
        "-k,--key", "NAME[=SECONDARY][:OPTION,...]",
        "One part of the key, outermost first; repeats. Options: text, exact, number, date,\n"
        "desc, nocase, noaccents, nosymbols, nowidth, nokana, nozeros, natural, locale=TAG, windows",
        [&job = job_](const QString& text) { job.key.push_back(parseKeyPart(text)); },
        areRequired ? RequiredAndRepeats : Repeats);
    return *this;
}

CommandOptions& CommandOptions::presort() {
    const auto set = [&job = job_](const QString& text) { job.presort = {text != "secondary", text != "primary"}; };
    const bool mayNeedOrder = !is(Operation::Update) && !is(Operation::Link);
    group(mayNeedOrder ? "Keys" : "")
        .addChoice("--presort", {"primary", "secondary", "both"}, "Sort first, where the key's order is needed", set);
    return *this;
}

CommandOptions& CommandOptions::duplicates() {
    if (!is(Operation::Join))
        group("Keys").addChoice<Duplicates>("--duplicates", "Which row to use where a key repeats in the secondary",
                                            job_.match.duplicates);
    return *this;
}

CommandOptions& CommandOptions::matching() {
    MatchRules& rules = job_.match;
    group("Keys").addFlag("--match-blank-keys", "Let blank keys match each other", rules.matchesBlankKeys);
    const OptionGroup shape = group("Shape");
    if (is(Operation::Update)) {
        shape.add(
            "--set", "[FIELD=]RULE",
            "When a value is taken: overwrite (the default), unless-blank, fill-blank; repeats",
            [&rules](const QString& text) { parseSetRule(text, rules); }, Repeats);
        return *this;
    }
    if (is(Operation::Join)) {
        shape.addChoice<JoinKind>("--kind", "Whose unmatched rows are kept too (inner)", rules.joinKind);
        shape.addChoice<JoinOrder>("--order", "Of the result; key needs sorted tables (primary)", rules.order);
    } else {
        shape.addChoice<LinkKind>("--kind",
                                  "All rows; the matched; those, without new fields; the unmatched;\n"
                                  "or all, with the latest value at or before the key's last part (exact)",
                                  rules.linkKind);
        group("Keys").add("--segby", "FIELD", "Insist that the secondary is segmented on this key field",
                          [&rules](const QString& text) { rules.segmentedBy = unescapeName(text); });
    }
    shape.add(
        "--keep", "FIELD", "Add just this field of the secondary; repeats",
        [&rules](const QString& text) { rules.keep << unescapeName(text); }, Repeats);
    return *this;
}

CommandOptions& CommandOptions::structure() {
    const OptionGroup options = group("Structure");
    StructureRules& rules = job_.structure;
    options.addFlag("--harmonize", "Write the dates and numbers of later tables and files in the first one's formats",
                    rules.harmonize);
    options.addFlag("--as-is", "Pass the cells of fields in conflict through", rules.asIs);
    if (operation_ && !is(Operation::Merge) && !is(Operation::Update))
        return *this;
    options.add(
        "--map", "SECONDARY~PRIMARY|...",
        is(Operation::Update) ? "The fields to carry (those of the same name)" : "Pair fields whose names differ",
        [&rules](const QString& text) { std::ranges::move(parseMap(text), std::back_inserter(rules.map)); }, Repeats);
    if (!is(Operation::Update)) {
        options.addChoice("--fields", {"union", "primary", "common", "position"},
                          "Keep all fields, the primary's, or the paired ones;\nor pair the rest in their order",
                          [&rules](const QString& text) { rules.kept = *keptFieldsNamed(text); });
        options.addFlag("--strict", "Require identical structures, and check every value", rules.strict);
    }
    return *this;
}

CommandOptions& CommandOptions::reading() {
    addForSides(&CommandOptions::addReading);
    return *this;
}

CommandOptions& CommandOptions::conversions() {
    addForSides(&CommandOptions::addConversions);
    return *this;
}

CommandOptions& CommandOptions::scope() {
    // An update takes these only to say why it refuses them.
    const OptionGroup options = group(is(Operation::Update) ? "" : "Scope (of the primary)");
    Scope& scope = job_.scope;
    const auto setCount = [&scope](std::int64_t count) { scope.count = count; };
    options.addText("--if", "TEST", "Only the rows that pass", scope.ifTest);
    options.addText("--while", "TEST", "Stop at the first row that fails", scope.whileTest);
    options.addCount("--first", 0, "Rows 1 to N", setCount);
    options.addCount("--next", 0, "N rows, from the row that --from gives", setCount);
    options.addCount("--from", 1, "The first row to take (1)", [&scope](std::int64_t row) { scope.from = row; });
    options.exclude("--first", "--next");
    options.exclude("--first", "--from");
    return *this;
}

CommandOptions& CommandOptions::writing() {
    const OptionGroup options = group("Writing");
    options.addText("-o,--output", "FILE", "Instead of standard output; .tsv, .csv.gz and .xlsx choose that format",
                    job_.output.path);
    options.addFlag("--force", "Replace files that exist", job_.force);
    options.addFlag("--local", "Fetch the rows, though tables and result are on one Trino cluster", job_.runsLocally);
    options.addChoice<OutputDialect>("--dialect", "UTF-8 with commas; as the primary; or safe to open in Excel",
                                     job_.output.dialect);
    addEvidenceFile(options, "--rejects", "Set bad rows aside there, and go on", job_.rejectsPath);
    if (!mayMatch())
        options.addText("--source-field", "NAME", "Add a field with the file that each row came from",
                        job_.sourceField);
    if (!operation_ || is(Operation::Update))
        addEvidenceFile(options, "--changes", "List each cell that the update changed", job_.changesPath);
    if (mayMatch()) {
        addEvidenceFile(options, "--unmatched-primary", "The primary's rows without a match",
                        job_.unmatchedPaths.primary);
        addEvidenceFile(options, "--unmatched-secondary", "The secondary's rows without a match",
                        job_.unmatchedPaths.secondary);
    }
    return *this;
}

CommandOptions& CommandOptions::evidence() {
    const OptionGroup options = group("Evidence");
    options.addFlag("--dry-run", "Count what the run would do, with hints and warnings, and write no table",
                    job_.isDryRun);
    addEvidenceFile(options, "--summary", "Write the counts and notes as JSON", job_.summaryPath);
    addEvidenceFile(options, "--report", "Write the reconciliation as one HTML page", job_.reportPath);
    options.add(
        "--total", "FIELD", "Sum a number field over the tables and the result; repeats",
        [&job = job_](const QString& text) { job.totals << unescapeName(text); }, Repeats);
    options.addFlag("--explain", "Print the SQL that a Trino cluster would run, and run nothing", request_.explains);
    options.addText("--save-job", "FILE", "Save these settings, for the run command or the desktop", request_.jobPath);
    return *this;
}

CommandOptions& CommandOptions::json() {
    group("Writing").addFlag("--json", "Print JSON", request_.json);
    return *this;
}

CommandOptions& CommandOptions::layoutFile() {
    ReadOptions& table = job_.tables.primary.options;
    group("Reading").addText("--encoding", "NAME", encodingHelp, table.encoding);
    group("Reading").addCount("--skip", 0, "Title lines to leave out",
                              [&table](std::int64_t count) { table.skip = count; });
    group("Writing").addText("-o,--output", "FILE", "Instead of standard output", job_.output.path);
    group("Writing").addFlag("--force", "Replace a file that exists", job_.force);
    return *this;
}

CommandOptions& CommandOptions::segmentFolder() {
    const OptionGroup options = group("Writing");
    options.addText("-o,--output", "FOLDER", "Where the segments go", job_.output.path, Required);
    options.addCount("--rows", 1, "In a segment, unless one value has more (1000000)",
                     [&request = request_](std::int64_t rows) { request.segmentRows = rows; });
    options.addFlag("--force", "Replace the segments that the folder has", job_.force);
    addEvidenceFile(options, "--rejects", "Set bad rows aside there, and go on", job_.rejectsPath);
    return *this;
}

void CommandOptions::resources() {
    constexpr std::int64_t mostThreads = 1024;
    const OptionGroup options = group("Resources");
    Resources& resources = job_.resources;
    options.add("--memory", "SIZE", "The budget, at least 16M; the work goes on disk beyond it (1G)",
                [&resources](const QString& text) { resources.memory = parseMemory(text); });
    options.addCount("--threads", 1, "1 does all the work on one thread", [&resources](std::int64_t count) {
        resources.threads = static_cast<int>(count < mostThreads ? count : mostThreads);
    });
    options.addText("--temp-dir", "FOLDER", "Where temporary files go", resources.tempFolder);
    options.addFlag("-q,--quiet", "Print errors, but no notes or progress", request_.quiet);
}

void CommandOptions::addEvidenceFile(const OptionGroup& options, const std::string& name, const std::string& help,
                                     QString& path) {
    options.add(name, "FILE", help, [&saved = request_.savedOutputs, &path](const QString& named) {
        saved.unnamedPaths.removeOne(std::exchange(path, named));
    });
}

void CommandOptions::addForSides(SideOptions add) {
    const bool hasTwoTables = sides().size() == 2;
    (this->*add)(group(hasTwoTables ? "Reading (for one table, start with --primary- or --secondary-)" : "Reading"),
                 "--", sides());
    (this->*add)(group(""), "--primary-", sides().first(1));
    if (hasTwoTables)
        (this->*add)(group(""), "--secondary-", sides().last(1));
}

void CommandOptions::addReading(const OptionGroup& options, const std::string& prefix, Sides sides) {
    const auto each = [&job = job_, sides](auto set) {
        return [&job, sides, set](const auto&... value) {
            for (const Side side : sides)
                set(job.tables[side].options, value...);
        };
    };
    options.add(prefix + "encoding", "NAME", encodingHelp,
                each([](ReadOptions& table, const QString& text) { table.encoding = text; }));
    options.add(prefix + "delimiter", "CHARACTER", "Or comma, semicolon, tab, pipe or space (guessed)",
                each([](ReadOptions& table, const QString& text) { table.delimiter = parseDelimiter(text); }));
    options.addCount(prefix + "skip", 0, "Lines above the header (guessed)",
                     each([](ReadOptions& table, std::int64_t count) { table.skip = count; }));
    options.addCount(prefix + "footer", 0, "Rows to leave out at the end (totals and remarks are found)",
                     each([](ReadOptions& table, std::int64_t count) { table.footer = count; }));
    options.addFlag(prefix + "no-header", "The first row is data",
                    each([](ReadOptions& table) { table.hasHeader = false; }));
    options.addCount(prefix + "header-rows", 1, "Rows whose cells join to make the field names",
                     each([](ReadOptions& table, std::int64_t count) { table.headerRows = count; }));
    for (const AnswerOption& option : answerOptions()) {
        QStringList effects;
        for (const AnswerOption::Choice& choice : option.choices)
            effects << choice.word + ": " + choice.effect;
        options.addChoice(
            prefix + option.name.toStdString(), option.words(), effects.join('\n').toStdString(),
            each([&option](ReadOptions& table, const QString& word) { table.answers.give(*option.answerOf(word)); }));
    }
    options.add(prefix + "sheet", "NAME", "Of a workbook (the first visible one)",
                each([](ReadOptions& table, const QString& text) { table.sheet = text; }));
    options.add(prefix + "layout", "FILE", "Read fixed width, by this CSV of name,start,length and perhaps type",
                each([](ReadOptions& table, const QString& text) { table.layout = text; }));
    options.add(prefix + "order-by", "FIELD", "Give the rows of a Trino table, which have none, an order; repeats",
                each([](ReadOptions& table, const QString& text) { table.orderBy << unescapeName(text); }), Repeats);
    options.add(prefix + "field", "NAME:TYPE",
                "Declare text, number, number(1.234,5), number(implied 2) or date(DD.MM.YY); repeats",
                each([isShared = sides.size() > 1](ReadOptions& table, const QString& text) {
                    table.fields.push_back(parseDeclaration(text));
                    table.fields.back().isOptional = isShared;
                }),
                Repeats);
}

void CommandOptions::addConversions(const OptionGroup& options, const std::string& prefix, Sides sides) {
    const auto adding = [&job = job_, sides](Conversion::Kind kind) {
        return [&job, sides, kind](const QString& text) {
            for (const Side side : sides)
                job.conversions[side].push_back(parseConversion(kind, text));
        };
    };
    options.add(prefix + "convert", "FIELD=EXPRESSION", "Rewrite a field; repeats", adding(Conversion::Kind::Convert),
                RepeatsInTurn);
    options.add(prefix + "compute", "NAME=EXPRESSION", "Add a field; repeats", adding(Conversion::Kind::Compute),
                RepeatsInTurn);
}

void CommandOptions::addAcceptance(const OptionGroup& options, const std::string& prefix, Sides sides) {
    options.add(
        prefix + "accept", "FIELD[=NEW_NAME]", "Accept that a field has a new name or format, or is gone; repeats",
        [&job = job_, sides](const QString& text) { parseAcceptance(text, job, sides); }, Repeats);
}

} // namespace interfile::cli
