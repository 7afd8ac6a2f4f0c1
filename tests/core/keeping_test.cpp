// A view that is kept must give, when the job runs, what the job gives on a file that holds the view.

#include "core/browse/row_index.h"
#include "core/formats/open_table.h"
#include "core/job/edits.h"
#include "core/operations/operations.h"
#include "core/plan/opening.h"
#include "core/plan/prepare.h"
#include "core/table/field_names.h"
#include "core/view/keeping.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

QByteArray randomTable(Dice& dice, const QByteArray& header, bool hasUniqueKeys) {
    QByteArray bytes = header + '\n';
    for (int row = 0; row < 40; ++row) {
        bytes += 'k' + QByteArray::number(hasUniqueKeys ? 70 - row : dice.between(20, 60)) + ',' +
                 dice.pick<QByteArray>({"alder", "Alder", "birch", "cedar", ""}) + ',' +
                 QByteArray::number(dice.between(-20, 120)) + ".50\n";
    }
    return bytes;
}

/// It leaves the first field, which is the key, in sight and as it is named.
View randomView(Dice& dice, const Fields& fields, bool changesFields) {
    View view(fields);
    const auto anyField = [&] {
        return static_cast<std::size_t>(dice.between(1, static_cast<int>(fields.size()) - 1));
    };
    while (view.isPlain()) {
        if (const std::size_t field = anyField(); dice.oneIn(2) && fields[field].format.type == FieldType::Number)
            view.fields[field].filter.least = "10";
        else if (dice.oneIn(2))
            view.fields[field].filter.values = {"birch", ""};
        if (dice.oneIn(2))
            view.order = {{anyField(), dice.oneIn(2)}};
        if (changesFields && dice.oneIn(2)) {
            dice.shuffle(view.layout);
            view.fields[anyField()].newName = "renamed";
        }
        view.fields[anyField()].isHidden |= changesFields && dice.oneIn(3);
    }
    return view;
}

/// As a CSV file. No cell needs quotes.
QByteArray textOf(const SharedTable& table, const View& view) {
    RowIndex index(table, arrangementOf(view, table->info));
    index.build({});
    const auto line = [&](const std::function<QString(std::size_t)>& cellOf) {
        QStringList cells;
        std::ranges::transform(view.shownFields(), std::back_inserter(cells), cellOf);
        return cells.join(',').toUtf8() + '\n';
    };
    QByteArray text = line([&](std::size_t field) { return view.fields[field].shownName(); });
    for (std::int64_t row = 0; row < index.tally().rows; ++row) {
        const RowBlock block = index.readBlock(index.blockOfRow(row), {});
        text += line([&](std::size_t field) { return block.cell(row, field); });
    }
    return text;
}

} // namespace

class KeepingTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    Job jobOf(const QString& operation) {
        const AnyOperation chosen = operationNamed(operation);
        Job job = jobIn(folder_, chosen, chosen->traits().takesKey ? QStringList{"id"} : QStringList());
        Step& step = onlyStep(job);
        step.presort = {step.needsOrder(), step.needsOrder()};
        if (step.sides().size() == 1)
            step.tables.secondary = {};
        if (step.traits().reconciles)
            step.operation.options().take({"amount", "amount"});
        return job;
    }

    QByteArray resultOf(const Job& job) {
        const QString end = ending(runJob(job, {}));
        return end == "done" ? folder_.read("out.csv") : end.toUtf8();
    }

    SharedTable open(const QString& name) { return openTable({folder_.path(name)}, Side::Primary, {}); }

    void writeTables(Dice& dice) {
        folder_.write("p.csv", randomTable(dice, "id,name,amount", false));
        folder_.write("s.csv", randomTable(dice, "id,name,amount", true));
    }

    static void addCases() {
        QTest::addColumn<QString>("operation");
        QTest::addColumn<int>("seed");
        for (const char* operation : {"export", "sort", "append", "merge", "update", "link"}) {
            for (int seed = 0; seed < 12; ++seed)
                QTest::addRow("%s %d", operation, seed) << operation << seed;
        }
    }

private slots:
    void aResultComesOutAsItIsViewed_data() { addCases(); }

    void aResultComesOutAsItIsViewed() {
        QFETCH(QString, operation);
        QFETCH(int, seed);
        Dice dice(seed);
        writeTables(dice);
        Job job = jobOf(operation);
        onlyStep(job).totals << "amount";
        QStringList resultFields;
        for (int round = 0; round < 2; ++round) {
            const std::size_t last = job.steps.size() - 1;
            const auto planned = [&](std::size_t, const auto&, const Plan& plan) {
                resultFields = namesOf(plan.fieldsBeforeSelection);
            };
            QCOMPARE(ending(runJob(job, {}, {.whenPlanned = planned})), "done");
            folder_.write("viewed.csv", folder_.read("out.csv"));
            const SharedTable result = open("viewed.csv");
            View view = randomView(dice, result->info.fields, round == 0);
            view.fields.back().newName = round == 1 && dice.oneIn(2) ? "again" : view.fields.back().newName;
            keepView(job, {last}, view, result->info, resultFields);
            QCOMPARE(resultOf(job), textOf(result, view));
        }
    }

    void aTablesRowsAreReadAsTheyAreViewed_data() { addCases(); }

    void aTablesRowsAreReadAsTheyAreViewed() {
        QFETCH(QString, operation);
        QFETCH(int, seed);
        Dice dice(seed);
        writeTables(dice);
        Job job = jobOf(operation);
        const Side side = dice.oneIn(2) ? Side::Primary : onlyStep(job).sides().back();
        const SharedTable table = open(side == Side::Primary ? "p.csv" : "s.csv");
        const View view = randomView(dice, table->info.fields, side == Side::Secondary && operation != "merge");
        // A sort's own key gives way to the view's order.
        Job onFile = operation == "sort" && view.isSorted() ? jobOf("export") : job;
        onlyStep(onFile).tables[side].path = folder_.write("viewed.csv", textOf(table, view));
        const QByteArray expected = resultOf(onFile);
        QVERIFY2(expected.startsWith("id,"), expected);

        keepView(job, {0, side}, view, table->info, {});
        QCOMPARE(resultOf(job), expected);
    }

    void thePrimarysFieldsShapeTheResult() {
        folder_.write("p.csv", "id,name,amount\nk1,a,1.50\n");
        folder_.write("s.csv", "id,city,land\nk1,Bonn,DE\n");
        Job job = jobOf("link");
        onlyStep(job).dropped << "land";
        const SharedTable table = open("p.csv");
        View view(table->info.fields);
        view.layout = {2, 1, 0};
        view.fields[0].isHidden = true;
        view.fields[2].newName = "Net";
        keepView(job, {0, Side::Primary}, view, table->info, {"id", "name", "amount", "city", "land"});
        QCOMPARE(job.steps.size(), 1);
        QCOMPARE(resultOf(job), "Net,name,city\n1.50,a,Bonn\n");
    }

    void aHiddenTotalStillTies() {
        Dice dice(0);
        writeTables(dice);
        for (const AnyOperation& operation : allOperations()) {
            Job job = jobOf(operation.name());
            onlyStep(job).totals = onlyStep(job).dropped = {"amount"};
            QCOMPARE(operation.name() + ' ' + ending(runJob(job, {})), operation.name() + " done");
        }
    }

    void aRenamedKeyIsFollowed() {
        folder_.write("p.csv", "id,name\nk1,a\n");
        folder_.write("s.csv", "id,city\nk1,Bonn\n");
        Job job = jobOf("link");
        const SharedTable table = open("s.csv");
        View view(table->info.fields);
        view.fields[0].newName = "code";
        keepView(job, {0, Side::Secondary}, view, table->info, {});
        QCOMPARE(resultOf(job), "id,name,city\nk1,a,Bonn\n");
    }

    void aFilterMeansTheHarmonizedValues() {
        folder_.write("p.csv", "id,day\nk1,2025-03-14\n");
        folder_.write("s.csv", "id,day\nk2,15.03.2025\nk3,16.03.2025\n");
        Job job = jobOf("merge");
        Step& step = onlyStep(job);
        step.structure.harmonize = true;
        const SharedTable shown = prepareTables(step, openTables(step, {}, {}), {}).harmonized.secondary;
        View view(shown->info.fields);
        view.fields[1].filter = {.values = {"2025-03-16"}, .listsPassing = true};
        keepView(job, {0, Side::Secondary}, view, shown->info, {});
        QCOMPARE(resultOf(job), "id,day\nk1,2025-03-14\nk3,2025-03-16\n");
    }

    void aRangeOfRowsStillCountsInTheTablesOrder() {
        folder_.write("p.csv", "id,n\nk1,1\nk2,2\nk3,3\n");
        folder_.write("s.csv", "id,city\nk1,Bonn\n");
        Job job = jobOf("link");
        onlyStep(job).scope.count = 2;
        const SharedTable table = open("p.csv");
        View view(table->info.fields);
        view.order = {{1, true}};
        keepView(job, {0, Side::Primary}, view, table->info, {});
        QCOMPARE(resultOf(job), "id,n,city\nk2,2,\nk1,1,Bonn\n");
    }

    void laterStepsGetTheKeptResult() {
        folder_.write("p.csv", "id,n\nk1,1\nk2,2\n");
        folder_.write("s.csv", "id,n\nk3,3\n");
        Job job = jobOf("merge");
        addStep(job, operationNamed("export"));
        const SharedTable table = open("p.csv");
        View view(table->info.fields);
        view.fields[1].filter.least = "2";
        QCOMPARE(keepView(job, {0}, view, table->info, {"id", "n"}), 1);
        QCOMPARE(resultOf(job), "id,n\nk2,2\nk3,3\n");
    }
};

QTEST_GUILESS_MAIN(KeepingTest)
#include "keeping_test.moc"
