#include "core/job/command_words.h"
#include "core/operations/append/append.h"
#include "core/operations/export/export.h"
#include "core/operations/join/join.h"
#include "core/operations/link/link.h"
#include "core/operations/merge/merge.h"
#include "core/operations/sort/sort.h"
#include "core/operations/update/update.h"
#include "core/saved/job_file.h"
#include "tests/support/command_line.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"
#include "tests/support/posix_only.h"

#include <QDir>
#include <QJsonDocument>
#include <QOperatingSystemVersion>
#include <QStringEncoder>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

Job read(const QString& path) {
    return readJobFile(path, realFileSystem());
}

/// What fixtures/job-1.interfile says, if it stands in the folder `jobs` of `folder`, but for the settings that a link
/// is not offered.
Job fixtureJob(const ScratchFolder& folder) {
    FieldDeclaration amount = declare("Amount", "number");
    amount.isOptional = true;
    const auto out = [&](const char* name) { return folder.path("jobs/out/") + name; };
    Link link;
    link.kind = LinkKind::AsOf;
    link.keep = {"Name", "City"};
    link.segmentedBy = "Number";
    const Step step{
        .operation = link,
        .tables = {{folder.path("jobs/tables/ledger März.txt"),
                    {"windows-1252", ';', 2, 1, false, {}, {}, {}, {declare("Posted", "date(DD.MM.YY)"), amount}}},
                   {"/srv/master/vendors.xlsx", {.sheet = "Active", .layout = folder.path("vendors.layout")}}},
        .expected = {{{"Vendor", "text", "Supplier"},
                      {"Amount", "number(1.234,5)"},
                      {"Due", "date(DD/MM/YYYY) or date(MM/DD/YYYY)"},
                      {"Memo", "any"},
                      {"Spare"}}},
        .conversions = {{{Conversion::Kind::Convert, "Vendor", "ALLTRIM(Vendor)"},
                         {Conversion::Kind::Compute, "Net", "Amount / 1.19"}}},
        .scope = {11, 9'007'199'254'740'993, "Vendor <> 'END'", "Amount > 0"},
        .key = {parseKeyPart("Vendor=Number:nocase,nozeros,locale=de"), parseKeyPart("Posted=Since:date,desc")},
        .presort = {true, false},
        .matchesBlankKeys = true,
        .duplicates = Duplicates::Stop,
        .structure = {.asIs = true, .harmonize = true},
        .totals = {"Amount", "Net"},
        .output = {out("named.csv"), OutputDialect::Excel},
        .rejectsPath = out("bad.csv"),
        .unmatchedPaths = {out("no-vendor.csv"), out("unused.csv")},
    };
    return {.steps = {step},
            .summaryPath = out("summary.json"),
            .reportPath = out("report.html"),
            .resources = {256 * mebibyte, 1, "/var/tmp"}};
}

/// What fixtures/job-2.interfile says, in the same place.
Job fixtureChain(const ScratchFolder& folder) {
    Link link;
    link.kind = LinkKind::Select;
    link.keep = {"Name"};
    Job job = fixtureJob(folder);
    job.steps = {
        {.operation = Append(),
         .tables = {{folder.path("jobs/months"), {.sheet = "*"}}},
         .morePaths = {folder.path("late.xlsx")},
         .fileOptions = {{"März 2024.csv", {"skip", "2"}}},
         .expected = {{{"Vendor", "text", "Supplier", true}, {"Amount", "number(1.234,5)"}}},
         .conversions = {{{Conversion::Kind::Compute, "Net", "Amount / 1.19"}}},
         .structure = {.map = {{"Amount", "Betrag"}}, .kept = KeptFields::Primary, .harmonize = true},
         .sourceField = "Source",
         .totals = {"Amount"},
         .output = {folder.path("jobs/out/year.csv")}},
        {.operation = link,
         .tables = {{"step:1"}, {"/srv/master/vendors.xlsx", {.sheet = "Active"}}},
         .expected = {{}, {{"Number", "text"}, {"Name"}}},
         .key = {parseKeyPart("Vendor=Number:nozeros")},
         .duplicates = Duplicates::Last,
         .unmatchedPaths = {folder.path("jobs/out/no-vendor.csv")}},
        {.operation = Join(),
         .tables = {{"step:2"}, {"step:1"}},
         .key = {parseKeyPart("Source")},
         .output = job.output()},
    };
    return job;
}

QByteArray fixtureText(const QString& name = "job-1.interfile") {
    QFile file(QFINDTESTDATA("../fixtures/" + name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// With all that a shell, an option, JSON or `QString::arg` could take for its own.
QString hostileName(Dice& dice) {
    auto name = dice.pick<QString>({"-", "--", "~", "a", "#", "'", "\\", "ü"});
    for (int count = 1 + dice.below(4); count > 0; --count) {
        name += dice.pick<QString>({" b", "'", "\"", "\\", ":",  "=",   "~",     "|", "$HOME", "`id`", "$(id)", "*",
                                    ";",  ",", "&",  "<",  "%1", "[x]", "{a,b}", "!", "\nc",   "\td",  "名",    "😀"});
    }
    return name;
}

QString hostileFileName(Dice& dice) {
    static const QRegularExpression forbiddenOnWindows("[\\\\\":|*<\n\t]");
    const bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
    return isWindows ? hostileName(dice).replace(forbiddenOnWindows, "_") : hostileName(dice);
}

template <typename Enumeration>
Enumeration anyOf(Dice& dice) {
    return static_cast<Enumeration>(dice.below(static_cast<int>(spellings<Enumeration>.size())));
}

KeyOptions anyKeyOptions(Dice& dice) {
    KeyOptions options;
    for (int count = dice.below(4); count > 0; --count) {
        options = options.with(dice.pick<QString>({"exact", "desc", "nocase", "noaccents", "nosymbols", "nowidth",
                                                   "nokana", "nozeros", "natural", "windows", "locale=sv"}));
    }
    return options;
}

Answers anyAnswers(Dice& dice) {
    Answers answers;
    for (const AnswerOption& option : answerOptions()) {
        if (dice.oneIn(3))
            answers.give(dice.oneIn(2) ? option.choices.front().answer : option.choices.back().answer);
    }
    return answers;
}

QString anyText(Dice& dice) {
    return dice.oneIn(3) ? QString() : hostileName(dice);
}

QString anyPath(Dice& dice, const ScratchFolder& folder) {
    return dice.oneIn(3) ? QString()
                         : folder.path(dice.pick<QString>({"", "jobs/", "jobs/a/", "b/"}) + hostileFileName(dice));
}

std::optional<std::int64_t> anyCount(Dice& dice) {
    return dice.oneIn(2) ? std::nullopt : std::optional<std::int64_t>(dice.below(3));
}

AnyOperation anyOperation(Dice& dice) {
    Update update;
    update.set = anyOf<SetRule>(dice);
    Join join;
    join.kind = anyOf<JoinKind>(dice);
    join.order = anyOf<JoinOrder>(dice);
    Link link;
    link.kind = anyOf<LinkKind>(dice);
    link.segmentedBy = anyText(dice);
    for (int item = dice.below(3); item > 0; --item) {
        update.fieldRules.push_back({hostileName(dice), anyOf<SetRule>(dice)});
        join.keep << hostileName(dice);
        link.keep << hostileName(dice);
    }
    return dice.pick<AnyOperation>({Merge(), Append(), update, join, link, Sort(), Export()});
}

void giveAnyTable(Step& step, Side side, Dice& dice, const ScratchFolder& folder) {
    const auto type = [&] {
        return dice.pick<QString>({"text", "number", "date", "number(implied 2)", "date(D MMM YY)"});
    };
    TableSpec& table = step.tables[side];
    table = {dice.oneIn(4) ? dice.pick<QString>({"-", "step:1", folder.path("jobs/step:1")}) : anyPath(dice, folder),
             {anyText(dice), dice.pick<std::optional<char>>({{}, '\t', '\\', ' '}), anyCount(dice), anyCount(dice),
              dice.oneIn(2), dice.pick<std::optional<std::int64_t>>({{}, 1, 3}), anyText(dice), anyPath(dice, folder)}};
    table.options.answers = anyAnswers(dice);
    step.presort[side] = step.needsOrder() && dice.oneIn(2);
    if (step.matches())
        step.unmatchedPaths[side] = anyPath(dice, folder);
    for (int item = dice.below(3); item > 0; --item) {
        table.options.fields.emplace_back(declare(hostileName(dice) + QString::number(item), type())).isOptional =
            dice.oneIn(2);
        table.options.orderBy << hostileName(dice);
        step.expected[side].push_back(
            {anyText(dice), dice.oneIn(3) ? QString() : type(), anyText(dice), dice.oneIn(2)});
        step.conversions[side].push_back(
            {static_cast<Conversion::Kind>(dice.below(2)), hostileName(dice), anyText(dice)});
    }
}

/// It has only settings that its operation takes, but they need not make sense together.
Step anyStep(Dice& dice, const ScratchFolder& folder) {
    Step step{.operation = anyOperation(dice),
              .scope = {1 + dice.below(2), anyCount(dice), anyText(dice), anyText(dice)}};
    const Traits traits = step.traits();
    for (const Side side : step.sides())
        giveAnyTable(step, side, dice, folder);
    step.structure = {{},
                      static_cast<KeptFields>(traits.stacks() ? dice.below(4) : 0),
                      dice.oneIn(2),
                      dice.oneIn(2),
                      traits.stacks() && dice.oneIn(2)};
    step.matchesBlankKeys = traits.matches() && dice.oneIn(2);
    if (traits.usualDuplicates && dice.oneIn(2))
        step.duplicates = anyOf<Duplicates>(dice);
    for (int item = dice.below(3); item > 0; --item) {
        step.totals << hostileName(dice);
        if (traits.takesKey)
            step.key.push_back({{hostileName(dice), hostileName(dice)}, anyKeyOptions(dice)});
        if (traits.stacks() || traits.carries())
            step.structure.map.push_back({anyText(dice), hostileName(dice)});
        if (step.gathers()) {
            step.morePaths << anyPath(dice, folder);
            step.fileOptions.push_back(
                {hostileName(dice), dice.pick<GivenOption>({{"no-header"}, {"sheet", hostileName(dice)}})});
        }
    }
    step.sourceField = traits.matches() ? QString() : anyText(dice);
    step.output = {dice.pick<QString>({"-", folder.path("jobs/-")}), anyOf<OutputDialect>(dice)};
    step.rejectsPath = anyPath(dice, folder);
    step.changesPath = traits.carries() ? anyPath(dice, folder) : QString();
    step.runsLocally = dice.oneIn(2);
    return step;
}

Job anyJob(Dice& dice, const ScratchFolder& folder) {
    Job job{
        .summaryPath = anyPath(dice, folder),
        .reportPath = anyPath(dice, folder),
        .resources = {dice.pick({minMemory, defaultMemory, 8 * defaultMemory}), dice.below(2), anyPath(dice, folder)}};
    for (int count = dice.between(1, 3); count > 0; --count)
        job.steps.push_back(anyStep(dice, folder));
    return job;
}

/// A field is declared once, so their order has no effect, and is not kept.
Job withSortedDeclarations(Job job) {
    for (Step& step : job.steps) {
        for (const Side side : bothSides)
            std::ranges::sort(step.tables[side].options.fields, {}, &FieldDeclaration::name);
    }
    return job;
}

/// Writes two tables with hostile names. The step runs on them, and has only settings that its operation uses.
Step runnableStep(Dice& dice, const ScratchFolder& folder) {
    int names = 0;
    const auto name = [&] { return hostileName(dice) + QString::number(++names); };
    const auto file = [&] { return hostileFileName(dice) + QString::number(++names); };
    const auto cell = [](QString text) { return '"' + text.replace('"', "\"\"").toUtf8() + '"'; };
    Step step{.operation = dice.pick<AnyOperation>({Merge(), Update(), Join(), Link()})};
    const PerSide<QString> keys{name(), name()};
    const PerSide<QString> amounts{name(), name()};
    for (const Side side : bothSides) {
        step.tables[side] = {file(),
                             {.delimiter = '|', .skip = 0, .fields = {declare(amounts[side], "number(1.234,5)")}}};
        folder.write(step.tables[side].path, cell(keys[side]) + '|' + cell(amounts[side]) + "\na|1,5\n");
    }
    step.key = {{keys, anyKeyOptions(dice)}};
    step.totals = {amounts.primary};
    step.output = {"out" + file(), anyOf<OutputDialect>(dice)};
    step.rejectsPath = file();
    if (auto* join = step.operation.as<Join>())
        join->keep = {amounts.secondary};
    else if (auto* link = step.operation.as<Link>())
        link->keep = {amounts.secondary};
    else
        step.structure.map = {amounts};
    if (auto* update = step.operation.as<Update>())
        update->fieldRules = {{amounts.primary, anyOf<SetRule>(dice)}};
    if (step.matches())
        step.unmatchedPaths = {file(), file()};
    else
        step.sourceField = name();
    return step;
}

Step withPathsIn(const ScratchFolder& folder, Step step) {
    for (QString* path : {&step.tables.primary.path, &step.tables.secondary.path, &step.output.path, &step.rejectsPath,
                          &step.unmatchedPaths.primary, &step.unmatchedPaths.secondary}) {
        if (!path->isEmpty())
            *path = folder.path(*path);
    }
    return step;
}

QString refusalOf(const QString& path) {
    const Outcome<Job> outcome = attempt([&] { return read(path); });
    const auto* failure = std::get_if<Failure>(&outcome);
    return failure ? ending(*failure) : "read";
}

} // namespace

class JobFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryVersionAndWritesTheLast() {
        const ScratchFolder folder;
        const QString path = folder.write("jobs/j.interfile", fixtureText());
        QVERIFY2(read(path) == fixtureJob(folder), qUtf8Printable(commandFor(read(path))));

        const QByteArray last = fixtureText("job-2.interfile");
        QVERIFY(read(folder.write("jobs/j.interfile", last)) == fixtureChain(folder));
        QCOMPARE(jobFileText(fixtureChain(folder), path).split('\n'),
                 QJsonDocument::fromJson(last).toJson().split('\n'));
    }

    /// Format 1 kept the settings of every operation, and the fixture has them all.
    void eachOperationTakesItsOwnSettingsFromFormatOne() {
        const ScratchFolder folder;
        const auto as = [&](const QByteArray& name) {
            return onlyStep(
                read(folder.write("jobs/j.interfile", fixtureText().replace("\"link\"", '"' + name + '"'))));
        };
        const std::vector<NamedPair> map{{"Amount", "Limit"}, {"", "Fax"}};
        const Step merge = as("merge");
        QVERIFY(merge.structure == (StructureRules{map, KeptFields::Common, true, true, true}));
        QVERIFY(merge.presort.primary && !merge.presort.secondary);
        QCOMPARE(merge.sourceField, "Source");

        Update update;
        update.set = SetRule::UnlessBlank;
        update.fieldRules = {{"Memo", SetRule::FillBlank}};
        QVERIFY(as("update").operation == update);
        QVERIFY(as("update").structure.map == map);
        QCOMPARE(as("update").changesPath, folder.path("jobs/out/changes.csv"));

        Join join;
        join.kind = JoinKind::Full;
        join.order = JoinOrder::Key;
        join.keep = {"Name", "City"};
        QVERIFY(as("join").operation == join);
        QVERIFY(as("join").presort.primary);

        QVERIFY(as("sort").key == merge.key);
        QVERIFY(as("export").scope == merge.scope);
    }

    void formatOneRunsToTheSameBytes_data() {
        QTest::addColumn<QString>("operation");
        for (const char* operation : {"merge", "update", "join", "link", "sort", "export"})
            QTest::newRow(operation) << operation;
    }
    void formatOneRunsToTheSameBytes() {
        QFETCH(const QString, operation);
        const ScratchFolder folder;
        for (const QString& name : QStringList{"p.csv", "s.csv", operation + ".interfile"})
            folder.write(name, fixtureText("job-1-operations/" + name));
        for (const QString& command :
             QStringList{"run " + operation + ".interfile --save-job again.interfile", "run again.interfile"}) {
            const CommandResult result = runCommand(folder, command);
            QVERIFY2(result.exit == 0, qUtf8Printable(result.err));
            QCOMPARE(result.out, fixtureText("job-1-operations/" + operation + ".expected"));
        }
        QVERIFY(folder.read("again.interfile").contains("\"steps\""));
    }

    void readsWhatEditorsMakeOfIt() {
        const ScratchFolder folder;
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(fixtureText()));
        for (const QByteArray& text : {"\xef\xbb\xbf" + fixtureText().replace("\n", "\r\n"), utf16})
            QVERIFY(read(folder.write("jobs/j.interfile", text)) == fixtureJob(folder));
    }

    void anyJobComesBackTheSame() {
        const ScratchFolder folder;
        const QString path = folder.write("jobs/j.interfile", "");
        for (int seed = 0; seed < 150; ++seed) {
            Dice dice(seed);
            const Job job = anyJob(dice, folder);
            const QByteArray text = jobFileText(job, path);
            const Job back = read(folder.write("jobs/j.interfile", text));
            QCOMPARE(commandParts(back), commandParts(job));
            QVERIFY2(withSortedDeclarations(back) == withSortedDeclarations(job), text.simplified().constData());
        }
    }

    void neverKeepsForceOrDryRun() {
        const std::vector<Step> steps{{Export()}};
        QCOMPARE(jobFileText({.steps = steps, .isDryRun = true, .force = true}, "j"), jobFileText({steps}, "j"));
    }

    void findsItsTablesThroughLinks() {
        POSIX_ONLY("symbolic links");
        const ScratchFolder folder;
        const QString table = folder.write("real/tables/p.csv", "id\n");
        folder.write("real/jobs/march/s.csv", "id\n");
        QVERIFY(QFile::link("real/jobs", folder.path("link")));
        QVERIFY(QFile::link("march", folder.path("real/jobs/current")));
        const Job job{{{.operation = Merge(), .tables = {{table}, {folder.path("link/current/s.csv")}}}}};
        folder.write("link/j", jobFileText(job, folder.path("link/j")));
        for (const char* name : {"link/j", "real/jobs/j"}) {
            QCOMPARE(onlyStep(read(folder.path(name))).tables.primary.path, table);
            QCOMPARE(onlyStep(read(folder.path(name))).tables.secondary.path, folder.path("real/jobs/current/s.csv"));
        }
    }

    void refusesWithTheCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QByteArray& text, const char* cause) {
            QTest::newRow(name) << text << cause;
        };
        const auto with = [](const QByteArray& members) {
            return "{\"interfile_job\": 1, \"operation\": \"merge\",\n" + members + "}";
        };
        const auto withStep = [](const QByteArray& members) {
            return "{\"interfile_job\": 2,\n\"steps\": [{" + members + "}]}";
        };
        const auto nested = [&](int depth) {
            return with("\"key\":" + QByteArray(depth, '[') + QByteArray(depth, ']'));
        };
        add("empty", "", "not a job");
        add("a table", "id,v\n1,2\n", "not a job");
        add("other JSON", R"({"operation": "merge"})", "not a job");
        add("newer", R"({"interfile_job": 3, "novel": 1})", "newer Interfile, in version 3");
        add("no operation", "{\"interfile_job\": 1}", "\"operation\": It is missing");
        add("trailing comma", with("\"totals\": [],"), "line 2: The job is not valid JSON");
        add("Latin-1", with("\"source_field\": \"M\xe4rz\""), "not in UTF-8");
        add("unknown member", with(R"("scope": {"iff": ""})"), "\"scope.iff\": There is no such setting");
        add("force", with("\"force\": true"), "\"force\": There is no such setting");
        add("wrong type", with(R"("primary": {"skip": "2"})"), "\"primary.skip\": It must be a number, not text");
        add("wrong item", with(R"("totals": ["a", null])"), "\"totals[2]\": It must be text in quotes, not null");
        add("fraction", with(R"("scope": {"from": 1.5})"), "whole number from 1");
        add("vast number", with(R"("scope": {"count": 1e30})"), "whole number from 0");
        add("little memory", with(R"("resources": {"memory": 256})"), "at least 16M");
        add("wrong word", with(R"("matching": {"order": "up"})").replace("merge", "join"), "primary, key");
        add("wrong delimiter", with(R"("primary": {"delimiter": ";;"})"), "one ASCII character");
        add("empty path", with(R"("output": {"path": ""})"), "is not a path");
        add("wrong format", with(R"("primary": {"expects": [{"field": "a", "format": "money"}]})"),
            R"("primary.expects[1].format": "money" is not a type)");
        add("no steps", R"({"interfile_job": 2, "steps": []})", "has no steps");
        add("unknown operation", withStep(R"("operation": "blend")"), R"("steps[1].operation")");
        add("unknown option", withStep(R"("operation": "sort", "options": ["--kee id"])"), R"(no option "--kee")");
        add("another's option", withStep(R"("operation": "append", "options": ["--key id"])"), R"(no option "--key")");
        add("wrong value", withStep(R"("operation": "sort", "options": ["--skip x"])"), R"("steps[1].options[1]")");
        add("a table too many", withStep(R"("operation": "sort", "tables": ["a", "b"])"), "no more tables");
        add("200 deep", nested(199), "must be an object");
        add("201 deep", nested(200), "more than 200 levels");
        add("very deep", nested(100'000), "more than 200 levels");
        add("huge", with("") + QByteArray(17 * mebibyte, ' '), "at most 16.0 MiB");
    }
    void refusesWithTheCause() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, cause);
        const ScratchFolder folder;
        const QString refusal = refusalOf(folder.write("j.interfile", text));
        QVERIFY_CONTAINS(refusal, "request: j.interfile");
        QVERIFY_CONTAINS(refusal, cause);
    }

    void refusesWhatIsNoFile() {
        const ScratchFolder folder;
        QVERIFY_CONTAINS(refusalOf(folder.path("none")), "system: There is no job");
        QVERIFY_CONTAINS(refusalOf(folder.path()), "cannot be a folder");
    }

    void aShellMakesTheSameJobOfItsCommand() {
        for (int seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            const ScratchFolder folder;
            const Step step = runnableStep(dice, folder);
            const QString command = commandFor({{step}});
            // A command for PowerShell may end in a brace.
            const auto result = runPasted(
                folder, QString(command).insert(command.size() - (command.endsWith(" }") ? 2 : 0), " --save-job j"));
            QVERIFY2(result.exit == 0, qUtf8Printable(command + '\n' + result.err));
            Job saved = read(folder.path("j"));
            onlyStep(saved).expected = {};
            QVERIFY2(saved == Job{{withPathsIn(folder, step)}}, qUtf8Printable(command + '\n' + commandFor(saved)));
        }
    }
};

QTEST_GUILESS_MAIN(JobFileTest)
#include "job_file_test.moc"
