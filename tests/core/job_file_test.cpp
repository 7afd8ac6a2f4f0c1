#include "core/job/command_words.h"
#include "core/saved/job_file.h"
#include "tests/support/command_line.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"

#include <QDir>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

Job read(const QString& path) {
    return readJobFile(path, realFileSystem());
}

/// What fixtures/job-1.interfile says, if it stands in the folder `jobs` of `folder`.
Job fixtureJob(const ScratchFolder& folder) {
    FieldDeclaration amount = declare("Amount", "number");
    amount.isOptional = true;
    const auto out = [&](const char* name) { return folder.path("jobs/out/") + name; };
    return {
        .operation = Operation::Link,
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
        .structure = {{{"Amount", "Limit"}, {"", "Fax"}}, KeptFields::Common, true, true, true},
        .match = {true,
                  Duplicates::Stop,
                  SetRule::UnlessBlank,
                  {{"Memo", SetRule::FillBlank}},
                  JoinKind::Full,
                  JoinOrder::Key,
                  LinkKind::AsOf,
                  {"Name", "City"},
                  "Number"},
        .sourceField = "Source",
        .totals = {"Amount", "Net"},
        .output = {out("named.csv"), OutputDialect::Excel},
        .rejectsPath = out("bad.csv"),
        .changesPath = out("changes.csv"),
        .unmatchedPaths = {out("no-vendor.csv"), out("unused.csv")},
        .summaryPath = out("summary.json"),
        .reportPath = out("report.html"),
        .resources = {256 * mebibyte, 1, "/var/tmp"},
    };
}

QByteArray fixtureText(int version = 1) {
    QFile file(QFINDTESTDATA(QString("../fixtures/job-%1.interfile").arg(version)));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// With all that a shell, an option, JSON or `QString::arg` could take for its own. It can name a file, too.
QString hostileName(Dice& dice) {
    auto name = dice.pick<QString>({"-", "--", "~", "a", "#", "'", "\\", "ü"});
    for (int count = 1 + dice.below(4); count > 0; --count) {
        name += dice.pick<QString>({" b", "'", "\"", "\\", ":",  "=",   "~",     "|", "$HOME", "`id`", "$(id)", "*",
                                    ";",  ",", "&",  "<",  "%1", "[x]", "{a,b}", "!", "\nc",   "\td",  "名",    "😀"});
    }
    return name;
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

/// Its settings need not make sense together.
Job anyJob(Dice& dice, const ScratchFolder& folder) {
    const auto text = [&] { return dice.oneIn(3) ? QString() : hostileName(dice); };
    const auto path = [&] {
        return dice.oneIn(3) ? QString()
                             : folder.path(dice.pick<QString>({"", "jobs/", "jobs/a/", "b/"}) + hostileName(dice));
    };
    const auto count = [&] { return dice.oneIn(2) ? std::nullopt : std::optional<std::int64_t>(dice.below(3)); };
    const auto type = [&] {
        return dice.pick<QString>({"text", "number", "date", "number(implied 2)", "date(D MMM YY)"});
    };
    Job job{.operation = anyOf<Operation>(dice), .scope = {1 + dice.below(2), count(), text(), text()}};
    for (const Side side : bothSides) {
        job.tables[side] = {dice.oneIn(9) ? "-" : path(),
                            {text(), dice.pick<std::optional<char>>({{}, '\t', '\\', ' '}), count(), count(),
                             dice.oneIn(2), dice.pick<std::optional<std::int64_t>>({{}, 1, 3}), text(), path()}};
        job.tables[side].options.answers = anyAnswers(dice);

        job.presort[side] = dice.oneIn(2);
        job.unmatchedPaths[side] = path();
        for (int item = dice.below(3); item > 0; --item) {
            job.tables[side].options.fields.emplace_back(declare(text(), type())).isOptional = dice.oneIn(2);
            job.expected[side].push_back({text(), dice.oneIn(3) ? QString() : type(), text()});
            job.conversions[side].push_back({static_cast<Conversion::Kind>(dice.below(2)), text(), text()});
            job.key.push_back({{text(), text()}, anyKeyOptions(dice)});
        }
    }
    job.structure = {{}, static_cast<KeptFields>(dice.below(4)), dice.oneIn(2), dice.oneIn(2), dice.oneIn(2)};
    job.match = {dice.oneIn(2),
                 dice.oneIn(2) ? std::nullopt : std::optional(anyOf<Duplicates>(dice)),
                 anyOf<SetRule>(dice),
                 {},
                 anyOf<JoinKind>(dice),
                 anyOf<JoinOrder>(dice),
                 anyOf<LinkKind>(dice),
                 {},
                 text()};
    for (int item = dice.below(3); item > 0; --item) {
        job.structure.map.push_back({text(), text()});
        job.match.fieldRules.push_back({text(), anyOf<SetRule>(dice)});
        job.match.keep << text();
        job.totals << text();
    }
    job.sourceField = text();
    job.output = {dice.pick<QString>({"-", folder.path("jobs/-")}), anyOf<OutputDialect>(dice)};
    for (QString* output : {&job.rejectsPath, &job.changesPath, &job.summaryPath, &job.reportPath})
        *output = path();
    job.resources = {dice.pick({minMemory, defaultMemory, 8 * defaultMemory}), dice.below(2), path()};
    return job;
}

/// Writes two tables with hostile names. The job runs on them, and has only settings that its operation uses.
Job runnableJob(Dice& dice, const ScratchFolder& folder) {
    int names = 0;
    const auto name = [&] { return hostileName(dice) + QString::number(++names); };
    const auto cell = [](QString text) { return '"' + text.replace('"', "\"\"").toUtf8() + '"'; };
    Job job{.operation = dice.pick({Operation::Merge, Operation::Update, Operation::Join, Operation::Link})};
    const PerSide<QString> keys{name(), name()};
    const PerSide<QString> amounts{name(), name()};
    for (const Side side : bothSides) {
        job.tables[side] = {name(),
                            {.delimiter = '|', .skip = 0, .fields = {declare(amounts[side], "number(1.234,5)")}}};
        folder.write(job.tables[side].path, cell(keys[side]) + '|' + cell(amounts[side]) + "\na|1,5\n");
    }
    job.key = {{keys, anyKeyOptions(dice)}};
    job.totals = {amounts.primary};
    job.output = {"out" + name(), anyOf<OutputDialect>(dice)};
    job.rejectsPath = name();
    if (job.operation == Operation::Merge || job.operation == Operation::Update)
        job.structure.map = {amounts};
    else
        job.match.keep = {amounts.secondary};
    if (job.operation == Operation::Update)
        job.match.fieldRules = {{amounts.primary, anyOf<SetRule>(dice)}};
    if (job.matches())
        job.unmatchedPaths = {name(), name()};
    else
        job.sourceField = name();
    return job;
}

Job withPathsIn(const ScratchFolder& folder, Job job) {
    for (QString* path : {&job.tables.primary.path, &job.tables.secondary.path, &job.output.path, &job.rejectsPath,
                          &job.unmatchedPaths.primary, &job.unmatchedPaths.secondary}) {
        if (!path->isEmpty())
            *path = folder.path(*path);
    }
    return job;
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
        QVERIFY(read(path) == fixtureJob(folder));

        Job answered = fixtureJob(folder);
        answered.tables.primary.options.headerRows = 2;
        answered.tables.primary.options.answers = {Answer::SkipTotalRows, Answer::BlankIsZero};
        QVERIFY(read(folder.write("jobs/j.interfile", fixtureText(2))) == answered);
        QCOMPARE(jobFileText(answered, path), QJsonDocument::fromJson(fixtureText(2)).toJson());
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
        for (int seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const Job job = anyJob(dice, folder);
            const QByteArray text = jobFileText(job, path);
            QVERIFY2(read(folder.write("jobs/j.interfile", text)) == job, text.constData());
        }
    }

    void neverKeepsForceOrDryRun() {
        QCOMPARE(jobFileText({.isDryRun = true, .force = true}, "j"), jobFileText({}, "j"));
    }

    void findsItsTablesThroughLinks() {
        const ScratchFolder folder;
        const QString table = folder.write("real/tables/p.csv", "id\n");
        folder.write("real/jobs/march/s.csv", "id\n");
        QVERIFY(QFile::link("real/jobs", folder.path("link")));
        QVERIFY(QFile::link("march", folder.path("real/jobs/current")));
        const Job job{.tables = {{table}, {folder.path("link/current/s.csv")}}};
        folder.write("link/j", jobFileText(job, folder.path("link/j")));
        for (const char* name : {"link/j", "real/jobs/j"}) {
            QCOMPARE(read(folder.path(name)).tables.primary.path, table);
            QCOMPARE(read(folder.path(name)).tables.secondary.path, folder.path("real/jobs/current/s.csv"));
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
        add("little memory", with(R"("resources": {"memory": 256})"), "from 16,777,216");
        add("wrong word", with(R"("matching": {"order": "up"})"), "\"up\" is none of: primary, key");
        add("wrong delimiter", with(R"("primary": {"delimiter": ";;"})"), "one ASCII character");
        add("empty path", with(R"("output": {"path": ""})"), "is not a path");
        add("wrong format", with(R"("primary": {"expects": [{"field": "a", "format": "money"}]})"),
            R"("primary.expects[1].format": "money" is not a type)");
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
            const Job job = runnableJob(dice, folder);
            const QString command = commandFor(job);
            const auto result = runCommand(folder, command.section(' ', 1) + " --save-job j");
            QVERIFY2(result.exit == 0, qUtf8Printable(command + '\n' + result.err));
            Job saved = read(folder.path("j"));
            saved.expected = {};
            QVERIFY2(saved == withPathsIn(folder, job), qUtf8Printable(command + '\n' + commandFor(saved)));
        }
    }
};

QTEST_GUILESS_MAIN(JobFileTest)
#include "job_file_test.moc"
