// The differences of two versions, against the naive model on seeded random tables, and by example.

#include "tests/support/command_line.h"
#include "tests/support/ledger_report.h"
#include "tests/support/model_diff.h"
#include "tests/support/table_style.h"
#include "tests/support/typed_job.h"

#include <QJsonArray>
#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

const QStringList sharedFields{"id", "part", "amt", "units", "day", "memo", "code"};
const QStringList memos{"rent", "Rent", "rent ", "a,b", "3\" nail", "two\nlines", "Z\u00fcrich", "NA"};
const QStringList codes{"007", "07", "7", "0070"};

using Values = QHash<QString, std::optional<qint64>>;

/// A diff and its two tables, saved in a folder. Only the primary has the field `own`, and only the secondary `extra`.
class Trial {
public:
    explicit Trial(int seed) : dice_(seed), styles_{TableStyle(dice_), TableStyle(dice_)} {
        rules.fields = sharedFields + QStringList{"own"};
        dice_.shuffle(rules.fields);
        QString options = chooseKey();
        options += chooseComparison();
        job = typedJob(folder, "diff --map extra~ --total amt --total-rows keep --changes changes.csv" + options);
        drawVersions();
        save();
    }

    void shuffleRows() {
        for (const Side side : bothSides)
            dice_.shuffle(versions[side]);
        save();
    }

    ScratchFolder folder;
    ModelDiffRules rules;
    PerSide<Version> versions;
    Job job;

private:
    QString chooseKey() {
        rules.key = dice_.pick<QStringList>({{}, {"id"}, {"id"}, {"id", "part"}});
        QString options = rules.key.isEmpty() ? "" : " --key id=" + secondaryName("id") + ":nocase";
        return rules.key.size() == 2 ? options + " --key part:number" : options;
    }

    QString chooseComparison() {
        QString options = renamesMemo_ ? " --map remark~memo" : "";
        for (const QString& field : std::as_const(rules.fields)) {
            if (field == "own" || rules.key.contains(field))
                continue;
            if (field != "amt" && dice_.oneIn(6))
                options += " --ignore " + field;
            else
                rules.compared << field;
        }
        return options + chooseTolerances();
    }

    QString chooseTolerances() {
        QString options;
        if (dice_.oneIn(5)) {
            rules.tolerances = {{"amt", 100}, {"part", 100}, {"units", 1}};
            options = " --tolerance 1";
        } else if (dice_.oneIn(2)) {
            rules.tolerances["amt"] = dice_.between(1, 3);
            options = " --tolerance amt=" + plainAmount(rules.tolerances["amt"]);
        }
        if (rules.compared.contains("day") && dice_.oneIn(3)) {
            rules.tolerances["day"] = dice_.between(1, 2);
            options += " --tolerance day=" + QString::number(rules.tolerances["day"]);
        }
        return options;
    }

    QString secondaryName(const QString& field) const {
        if (field == "id" && renamesId_ && !rules.key.isEmpty())
            return "number";
        return field == "memo" && renamesMemo_ ? "remark" : field == "own" ? "extra" : field;
    }

    std::optional<qint64> anyValue(const QString& field) {
        if (dice_.oneIn(12))
            return {};
        if (field == "id")
            return dice_.below(keys_);
        if (field == "amt")
            return dice_.pick({-2, 99, 125'000}) + dice_.below(6);
        if (field == "part")
            return dice_.pick({50, 150, 200});
        return dice_.below(field == "memo" ? 2 * variety_ : variety_);
    }

    QString spelled(const QString& field, qint64 value, Side side) {
        if (field == "id")
            return QString(rules.key.isEmpty() ? "K%1" : dice_.pick({"K%1", "K%1", "k%1", "K%1 "})).arg(value);
        if (field == "amt" || field == "part")
            return styles_[side].amount(dice_, value) + (value % 10 == 1 && dice_.oneIn(2) && value > 0 ? "00" : "");
        if (field == "day")
            return styles_[side].date(value);
        if (field == "units")
            return QString::number(value);
        return field == "memo" ? memos[value] : codes[value];
    }

    void addRow(Side side, const Values& values) {
        VersionRow row{{}, values};
        for (const QString& field : sharedFields)
            row.cells[field] = values[field] ? spelled(field, *values[field], side) : dice_.pick({"", "", " "});
        row.cells[side == Side::Primary ? "own" : "extra"] = "row " + QString::number(versions[side].size());
        versions[side].push_back(row);
    }

    /// Most rows are an earlier one again, or nearly, so that many compete for a partner.
    void drawVersions() {
        Values values;
        for (int count = dice_.below(dice_.pick({6, 40, 250})); count > 0; --count) {
            const int fieldsToKeep = values.isEmpty() ? 1 : dice_.pick({1, 4, 12, 12});
            for (const QString& field : sharedFields) {
                if (dice_.oneIn(field == "amt" ? std::min(fieldsToKeep, 3) : fieldsToKeep))
                    values[field] = anyValue(field);
            }
            addRow(dice_.pick({Side::Primary, Side::Secondary}), values);
        }
        for (const Side side : bothSides)
            dice_.shuffle(versions[side]);
    }

    ModelTable tableOf(Side side) {
        ModelTable table{rules.fields, {}, {versions[side].begin(), versions[side].end()}};
        if (side == Side::Primary)
            return table;
        for (QString& field : table.fields) {
            for (ModelRow& row : table.rows)
                row.cells[secondaryName(field)] = row.cells.value(field == "own" ? "extra" : field);
            field = secondaryName(field);
        }
        if (dice_.oneIn(2))
            dice_.shuffle(table.fields);
        return table;
    }

    void save() {
        PerSide<QStringList> declarations;
        for (const Side side : bothSides) {
            folder.write(side == Side::Primary ? "p.csv" : "s.csv", inRandomDialect(dice_, tableOf(side)));
            const TableStyle& style = styles_[side];
            declarations[side] = {style.declaredNumber("amt"), style.declaredNumber("part"), style.declaredDate("day")};
        }
        answerWhatIsAsked(job, declarations);
    }

    Dice dice_;
    PerSide<TableStyle> styles_;
    int keys_ = dice_.pick({2, 10, 200});
    int variety_ = dice_.between(2, 4);
    bool renamesId_ = dice_.oneIn(3);
    bool renamesMemo_ = dice_.oneIn(3);
};

qint64 centsIn(const Version& rows) {
    qint64 cents = 0;
    for (const VersionRow& row : rows)
        cents += row.values["amt"].value_or(0);
    return cents;
}

/// Changed, unchanged, added and removed.
QList<qint64> countsIn(const QJsonObject& summary) {
    const QJsonValue output = summary["output"];
    return {output["changed"].toInt(-1), output["unchanged"].toInt(-1), output["added"].toInt(-1),
            output["removed"].toInt(-1)};
}

/// The old total and the new.
QList<qint64> totalsIn(const QJsonObject& summary) {
    return {centsOf(summary["totals"][0]["primary"].toString()), centsOf(summary["totals"][0]["secondary"].toString())};
}

QMap<QString, int> changesByFieldIn(const QJsonObject& summary) {
    QMap<QString, int> changes;
    for (const QJsonValue field : summary["changes_by_field"].toArray()) {
        if (field["changed"].toInt() > 0)
            changes[field["field"].toString()] = field["changed"].toInt();
    }
    return changes;
}

void verifyBridge(const QJsonObject& summary, const Trial& trial, const ModelDiff& expected) {
    const auto cents = [&](const char* label) { return statedFigures(summary, label).value(1); };
    QCOMPARE(cents("Old"), centsIn(trial.versions.primary));
    QCOMPARE(cents("Less removed"), -centsIn(expected.alone.primary));
    QCOMPARE(cents("Plus added"), centsIn(expected.alone.secondary));
    QCOMPARE(cents("Plus changes"), expected.growthByField["amt"]);
    QCOMPARE(cents("New"), centsIn(trial.versions.secondary));
    QCOMPARE(cents("Old") + cents("Less removed") + cents("Plus added") + cents("Plus changes") +
                 cents("Plus differences"),
             cents("New"));
}

void verifySummary(const QJsonObject& summary, const Trial& trial, const ModelDiff& expected) {
    QCOMPARE(countsIn(summary),
             (QList<qint64>{expected.changed, expected.unchanged, std::ssize(expected.alone.secondary),
                            std::ssize(expected.alone.primary)}));
    QCOMPARE(totalsIn(summary), (QList{centsIn(trial.versions.primary), centsIn(trial.versions.secondary)}));
    QCOMPARE(changesByFieldIn(summary), expected.changesByField);
    verifyBridge(summary, trial, expected);
}

const QByteArray oldVendors = "id,iban,amt\n1,DE01,10.00\n2,DE02,20.00\n3,DE03,30.00\n";
const QByteArray newVendors = "id,iban,amt\n4,DE04,5.00\n3,DE99,31.00\n1,DE01,10.00\n";

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheModel_data() { addSeedRows(80); }
    void agreesWithTheModel() {
        QFETCH(int, seed);
        Trial trial(seed);
        const ModelDiff expected = modelDiff(trial.rules, trial.versions);
        for (const Resources& budget : everyBudget(trial.folder)) {
            trial.job.resources = budget;
            const QJsonObject summary = summaryOfRun(trial.job);
            QCOMPARE(trial.folder.read("out.csv").split('\n'), writtenLines(expected.result));
            QCOMPARE(trial.folder.read("changes.csv").split('\n'), writtenLines(expected.changes));
            verifySummary(summary, trial, expected);
        }
    }

    void shufflingChangesNoCountAndNoTotal_data() { addSeedRows(30); }
    void shufflingChangesNoCountAndNoTotal() {
        QFETCH(int, seed);
        Trial trial(1000 + seed);
        const QJsonObject before = summaryOfRun(trial.job);
        trial.shuffleRows();
        const QJsonObject after = summaryOfRun(trial.job);
        QCOMPARE(countsIn(after), countsIn(before));
        QCOMPARE(totalsIn(after), totalsIn(before));
    }

    void dryRunGivesTheSameFigures_data() { addSeedRows(15); }
    void dryRunGivesTheSameFigures() {
        QFETCH(int, seed);
        Trial trial(2000 + seed);
        trial.job.isDryRun = true;
        verifySummary(summaryOfRun(trial.job), trial, modelDiff(trial.rules, trial.versions));
        QCOMPARE(trial.folder.entries(), (QStringList{"p.csv", "s.csv"}));
    }

    void comparesCells_data() {
        QTest::addColumn<QByteArray>("older");
        QTest::addColumn<QByteArray>("newer");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("changed");
        const auto add = [](const char* name, const char* older, const char* newer, const char* options, int changed) {
            QTest::newRow(name) << QByteArray(older) << QByteArray(newer) << options << changed;
        };
        add("two blanks", "", "  ", "", 0);
        add("a tolerance and no values", "", "", "--tolerance v=1", 0);
        add("a blank and zero", "", "0.00", "--tolerance 1", 1);
        add("more places", "1.5", "1.50", "", 0);
        add("a leading zero", "007", "7", "", 1);
        add("two currencies", "12.50 EUR", "12.50 USD", "", 1);
        add("one currency", "12.50 EUR", "12.5 EUR", "", 0);
        add("the twentieth digit", "71000000000000001234", "71000000000000001235", "", 1);
        add("midnight", "2025-03-14", "2025-03-14 00:00:00", "", 0);
        add("a time of day", "2025-03-14", "2025-03-14 09:30:00", "", 1);
        add("a date and a bare tolerance", "2025-03-14", "2025-03-15", "--tolerance 5", 1);
        add("a date and its own tolerance", "2025-03-14", "2025-03-15", "--tolerance v=1", 0);
    }
    void comparesCells() {
        QFETCH(QByteArray, older);
        QFETCH(QByteArray, newer);
        QFETCH(QString, options);
        QFETCH(int, changed);
        const ScratchFolder folder;
        folder.write("p.csv", "id,n,v\nA,1," + older + '\n');
        folder.write("s.csv", "id,n,v\nA,1," + newer + '\n');
        QCOMPARE(countsIn(summaryOfRun(typedJob(folder, "diff --key id " + options))),
                 (QList<qint64>{changed, 1 - changed, 0, 0}));
    }

    void valuesAfterTheFirstRowsAreComparedByValue() {
        const ScratchFolder folder;
        const QByteArray firstRows = "id,n,amt,day\n" + QByteArray("A,1,,\n").repeated(10'001);
        folder.write("p.csv", firstRows + "B,1,1.50,2025-03-14\n");
        folder.write("s.csv", firstRows + "B,1,1.51,14.03.2025\n");
        QCOMPARE(countsIn(summaryOfRun(typedJob(folder, "diff --key id --tolerance amt=0.01"))),
                 (QList<qint64>{0, 10'002, 0, 0}));
    }

    void thePlaceOfAFieldsFirstValueChangesNoResult() {
        for (const int blankRows : {9'998, 10'001}) {
            const ScratchFolder folder;
            const QByteArray firstRows = "id,amt\n" + QByteArray("A,\n").repeated(blankRows);
            folder.write("p.csv", firstRows + "B,1.50\nC,2\n");
            folder.write("s.csv", firstRows + "B,1.5\nC,3\n");
            QCOMPARE(runCommand(folder, "diff p.csv s.csv --key id").out, "change,id,amt\nchanged,C,3\n");
        }
    }

    void aFieldInTwoFormatsIsNotSummedByALaterStep() {
        const ScratchFolder folder;
        folder.write("p.csv", "id,amt\n1,600.00\n2,10.50\n");
        folder.write("s.csv", "id;amt\n1;1.600\n2;10,50\n3;2.000\n");
        const QString steps = "diff p.csv s.csv --key id --total amt %1 then summarize --key change";
        QVERIFY_CONTAINS(runCommand(folder, steps.arg("")).err, "The field has two formats");
        QCOMPARE(runCommand(folder, steps.arg("--harmonize")).out, "change,rows,amt\nadded,1,2000\nchanged,1,1600\n");
    }

    void aTotalThatOneTableLacksIsRefused() {
        const ScratchFolder folder;
        folder.write("p.csv", "id,net\n1,5.00\n");
        folder.write("s.csv", "id,gross\n1,6.00\n");
        QVERIFY_CONTAINS(runCommand(folder, "diff p.csv s.csv --key id --total net").err, "Only one table has this");
    }

    void aFieldThatMayBeRenamedIsAskedAbout() {
        const ScratchFolder folder;
        folder.write("p.csv", "id,IBAN\n1,DE0001\n");
        folder.write("s.csv", "id,Account\n1,DE0099\n");
        const QString diff = "diff p.csv s.csv --key id ";
        const CommandResult asked = runCommand(folder, diff);
        QCOMPARE(asked.exit, 3);
        QVERIFY_CONTAINS(asked.err, "Are they the same field?");
        QCOMPARE(runCommand(folder, diff + "--map Account~IBAN").out, "change,id,IBAN\nchanged,1,DE0099\n");
        QCOMPARE(runCommand(folder, diff + "--map Account~").exit, 0);
    }

    void theVerdictNamesWhatWasNotCompared() {
        const ScratchFolder folder;
        folder.write("p.csv", "id,amt\n1,5.00\n2,6.00\n");
        folder.write("s.csv", "id,amt\n1,7.00\n");
        QVERIFY_CONTAINS(runCommand(folder, "diff p.csv s.csv --key id --first 1 --ignore amt -o out.csv").err,
                         "No row differs. Ignored: amt. The scope left out 1 row of the primary.");
    }

    void aScopeLimitsBothVersions() {
        const ScratchFolder folder;
        folder.write("p.csv", "id,area,amt\n1,N,1.00\n2,S,2.00\n3,N,4.00\n");
        folder.write("s.csv", "id,area,amt\n1,N,9.00\n2,S,3.00\n3,S,4.00\n");
        const CommandResult result = runCommand(folder, "diff p.csv s.csv --key id --total amt --if \"amt < 5\"");
        QCOMPARE(result.out, "change,id,area,amt\nremoved,1,N,1.00\nchanged,2,S,3.00\nchanged,3,S,4.00\n");
        QVERIFY_CONTAINS(result.err, "The scope left out 1 row of the secondary.");
    }

    void toleranceOfOneCentIsExact() {
        const ScratchFolder folder;
        Dice dice(1);
        PerSide<QString> tables{"id,amt\n", "id,amt\n"};
        for (int row = 0; row < 10'000; ++row) {
            const qint64 cents = qint64{dice.between(-100'000, 100'000)} * dice.pick({1, 997, 1'000'000'007});
            tables.primary += QString("K%1,%2\n").arg(row).arg(plainAmount(cents));
            tables.secondary += QString("K%1,%2\n").arg(row).arg(plainAmount(cents + dice.pick({-1, 1})));
        }
        folder.write("p.csv", tables.primary.toUtf8());
        folder.write("s.csv", tables.secondary.toUtf8());
        const auto counts = [&](const QString& options) { return countsIn(summaryOfRun(typedJob(folder, options))); };
        QCOMPARE(counts("diff --key id --tolerance 0.01"), (QList<qint64>{0, 10'000, 0, 0}));
        QCOMPARE(counts("diff --tolerance amt=0.01"), (QList<qint64>{0, 10'000, 0, 0}));
        QCOMPARE(counts("diff --key id --tolerance 0.0099"), (QList<qint64>{10'000, 0, 0, 0}));
    }

    void isAStepOfAJob() {
        const ScratchFolder folder;
        folder.write("p.csv", oldVendors);
        folder.write("s.csv", newVendors);
        const CommandResult first = runCommand(folder, "diff p.csv s.csv --key id then summarize --key change");
        QCOMPARE(first.out, "change,rows\nadded,1\nchanged,1\nremoved,1\n");
        QCOMPARE(first.exit, 0);
        const CommandResult last = runCommand(folder, "update p.csv s.csv --key id then diff p.csv step:1 --key id");
        QCOMPARE(last.out, "change,id,iban,amt\nchanged,3,DE99,31.00\nadded,4,DE04,5.00\n");
        QCOMPARE(last.exit, 1);
    }

    void workpaperHasASheetForEachKindOfChange() {
        const ScratchFolder folder;
        folder.write("p.csv", oldVendors);
        folder.write("s.csv", newVendors);
        summaryOfRun(typedJob(folder, "diff --key id --total amt --workpaper w.xlsx"));
        const QString workpaper = folder.path("w.xlsx");
        QCOMPARE(rowsOfSheet(workpaper, "Added"), "4,DE04,5.00\n");
        QCOMPARE(rowsOfSheet(workpaper, "Removed"), "2,DE02,20.00\n");
        QCOMPARE(rowsOfSheet(workpaper, "Changed"), "[iban] [amt],3,DE03,DE99,30.00,31.00\n");
    }

    void reportCallsTheTablesByTheirNames() {
        const ScratchFolder folder;
        folder.write("p.csv", oldVendors);
        folder.write("s.csv", newVendors);
        summaryOfRun(typedJob(folder, "diff --key id --primary-name Spring --secondary-name Q<3 --report r.html"));
        const QString aboveTheCommand = QString::fromUtf8(folder.read("r.html")).section("interfile-cli", 0, 0);
        QVERIFY_CONTAINS(aboveTheCommand, "Spring");
        QVERIFY_CONTAINS(aboveTheCommand, "Q&lt;3");
        QVERIFY(!folder.read("r.html").contains("Q<3"));
    }
};

QTEST_GUILESS_MAIN(DiffTest)
#include "diff_test.moc"
