#include "core/formats/open_table.h"
#include "core/job/fixes.h"
#include "core/job/saved_format.h"
#include "core/operations/export/export.h"
#include "core/plan/drift.h"
#include "tests/support/command_line.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

/// A job that exports a table, saved with one month's file and run on another's.
class SavedExport {
public:
    explicit SavedExport(const QByteArray& first, const ReadOptions& options = {}) {
        onlyStep(job).tables.primary = {folder_.write("p.csv", first), options};
        onlyStep(job).expected.primary =
            expectedFieldsOf(openTable(onlyStep(job).tables.primary, Side::Primary, {})->info);
    }

    SharedTable open(const QByteArray& next) const {
        folder_.write("p.csv", next);
        return openExpecting(onlyStep(job).tables.primary, onlyStep(job).expected.primary, Side::Primary, {});
    }

    Outcome<SharedTable> bind(const QByteArray& next) const {
        return attempt([&] { return asExpected(open(next), onlyStep(job).expected.primary); });
    }

    /// The rows, or why there are none.
    QString run(const QByteArray& next) const {
        folder_.write("p.csv", next);
        const QString end = ending(runJob(job, {}));
        return end == "done" ? QString::fromUtf8(folder_.read("out.csv")) : end;
    }

    /// Applies the first fix of each difference.
    bool acceptFixes(const QByteArray& next) {
        const Outcome<SharedTable> outcome = bind(next);
        const auto* failure = std::get_if<Failure>(&outcome);
        return failure && std::ranges::all_of(failure->messages(), [&](const Message& difference) {
                   return applyFix(job, difference.fixes.at(0), difference.place);
               });
    }

private:
    ScratchFolder folder_;

public:
    Job job = jobIn(folder_, Export());
};

QByteArray column(const QString& values, const QByteArray& name = "v") {
    QByteArray table = "id;" + name + '\n';
    for (const QString& value : values.split(' '))
        table += "k;" + value.toUtf8() + '\n';
    return table;
}

/// How the second field is read, or "drift".
QString formatIn(const Outcome<SharedTable>& outcome) {
    const auto* table = std::get_if<SharedTable>(&outcome);
    if (!table)
        return std::get<Failure>(outcome).kind() == Failure::Kind::Data ? "drift" : std::get<Failure>(outcome).what();
    const Field& field = (*table)->info.fields.at(1);
    return !field.isInDoubt() ? spellFormat(field.format) : "in doubt";
}

QString notesOf(const Outcome<SharedTable>& outcome) {
    QStringList notes;
    for (const Message& note : std::get<SharedTable>(outcome)->info.notes)
        notes << note.located();
    return notes.join('\n');
}

} // namespace

class DriftTest : public QObject {
    Q_OBJECT

private slots:
    void anyOrderCaseAndSeparatorGiveTheSameResult() {
        const QList<QByteArrayList> rows{
            {"Id", "Name", "Sum", "Memo"}, {"1", R"("a,;|""b")", "1.5", ""}, {"2", "c", "", "\"x\ny\""}};
        QByteArray clean;
        for (const QByteArrayList& row : rows)
            clean += row.join(',') + '\n';
        const SavedExport saved(clean);
        for (int seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            std::array order{0, 1, 2, 3};
            dice.shuffle(order);
            const char separator = dice.pick({',', ';', '\t', '|'});
            QByteArray next;
            for (const QByteArrayList& row : rows) {
                QByteArrayList cells;
                for (const int field : order)
                    cells << (next.isEmpty() && dice.oneIn(2) ? row[field].toUpper() : row[field]);
                next += cells.join(separator) + '\n';
            }
            QCOMPARE(saved.run(next), clean);
        }
    }

    void aNewFieldComesLastWithANote() {
        const SavedExport saved("id,v\n1,a\n");
        QCOMPARE(saved.run("extra,v,id\nx,a,1\n"), "id,v,extra\n1,a,x\n");
        QCOMPARE(notesOf(saved.bind("extra,v,id\nx,a,1\n")),
                 "p.csv: The field \"extra\" is new since the job was saved.");
        QCOMPARE(notesOf(saved.bind("V,id\na,1\n")), "");
    }

    void aMissingFieldStopsTheRunWithItsLikelyName() {
        SavedExport saved("id,Vendor No,Amount,City\n1,a,1.5,x\n");
        const QByteArray next = "vendor_number,id,Betrag,Zone,City\na,1,2.5,z,x\n";
        const QString end = saved.run(next);
        QVERIFY_CONTAINS(end, "data: p.csv, field Vendor No: The saved job expects this field, and it is missing. The "
                              "new field \"vendor_number\" may have replaced it.");
        QVERIFY_CONTAINS(end.section("field Amount", 1), "\"Betrag\" may have replaced it");
        QVERIFY(saved.acceptFixes(next));
        QCOMPARE(saved.run(next), "id,Vendor No,Amount,City,Zone\n1,a,2.5,x,z\n");
        QVERIFY_CONTAINS(notesOf(saved.bind(next)), "field Amount: It is now called \"Betrag\"");

        // Saved again, the job keeps the names that its settings use, and takes either.
        onlyStep(saved.job).expected.primary =
            expectedFieldsOf(saved.open(next)->info, onlyStep(saved.job).expected.primary);
        QCOMPARE(saved.run("id,Vendor No,Betrag,City,Zone\n1,a,2.5,x,z\n"), saved.run(next));
        QVERIFY_CONTAINS(saved.run("id,Vendor No,Betrag,City\n1,a,2.5,x\n"), "field Zone");
    }

    void aFieldThatIsGoneOrChangedCanBeAccepted() {
        SavedExport saved("id,day,memo\n1,2024-01-31,x\n");
        const QByteArray next = "day,id\n31.01.2024,1\n";
        QVERIFY_CONTAINS(saved.run(next), "expects date(YYYY-MM-DD), and the table has date(DD.MM.YYYY)");
        QVERIFY(saved.acceptFixes(next));
        QCOMPARE(saved.run(next), "id,day\n1,31.01.2024\n");
        QVERIFY(!acceptDrift(onlyStep(saved.job).expected.primary, "unknown", {}));
    }

    void formats_data() {
        QTest::addColumn<QString>("declared");
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("next");
        QTest::addColumn<QString>("format");
        const auto add = [](const char* name, const char* first, const char* next, const char* format,
                            const char* declared = "") { QTest::newRow(name) << declared << first << next << format; };
        add("no values now", "1,5", "", "number(1.234,5)");
        add("no values then", "", "31.01.2024", "date(DD.MM.YYYY)");
        add("whole now", "1,5", "12", "number(1.234,5)");
        add("whole then", "12", "1,5", "number(1.234,5)");
        add("mark in doubt now", "1,5", "1,234", "number(1.234,5)");
        add("other mark", "1,5", "1.5", "drift");
        add("text for numbers", "12", "twelve", "drift");
        add("dates for numbers", "12", "2024-01-31", "drift");
        add("numbers in text", "A1", "12", "text");
        add("day first settles", "31/01/2024", "01/02/2024", "date(DD/MM/YYYY)");
        add("month first settles", "01/31/2024", "01/02/2024", "date(MM/DD/YYYY)");
        add("day and month exchanged", "31/01/2024", "01/31/2024", "drift");
        add("doubt settles nothing", "01/02/2024", "03/04/2024", "in doubt");
        add("doubt is lifted", "01/02/2024", "01/31/2024", "date(MM/DD/YYYY)");
        add("neither of the two", "01/02/2024", "2024-01-31", "drift");
        add("without zeros", "31.01.2024", "31.1.2024", "date(D.M.YYYY)");
        add("declared, and still so", "20240131", "20240229", "date(YYYYMMDD)", "date(YYYYMMDD)");
        add("declared, and now another", "20240131", "2024-02-29", "drift", "date(YYYYMMDD)");
        add("declared, with a bad row", "20240131", "n/a 20240229", "date(YYYYMMDD)", "date(YYYYMMDD)");
        add("declared mark, and now another", "1,5", "1.5", "drift", "number(1.234,5)");
        add("declared without a format", "01/31/2024", "01/02/2024", "date(MM/DD/YYYY)", "date");
    }
    void formats() {
        QFETCH(const QString, declared);
        QFETCH(const QString, first);
        QFETCH(const QString, next);
        const SavedExport saved(column(first),
                                declared.isEmpty() ? ReadOptions() : ReadOptions{.fields = {declare("v", declared)}});
        QTEST(formatIn(saved.bind(column(next))), "format");
        QVERIFY(formatIn(saved.bind(column(first))) != "drift");
    }

    void aDeclaredFieldKeepsItsFormatUnderANewName() {
        for (const QString type : {"date(YYYYMMDD)", "number(implied 2)", "text"}) {
            SavedExport saved(column("20240131"), {.fields = {declare("v", type)}});
            const QByteArray next = column("20240229", "value");
            QCOMPARE(formatIn(saved.bind(next)), "drift");
            QVERIFY(saved.acceptFixes(next));
            QCOMPARE(formatIn(saved.bind(next)), type);
        }
    }

    void aChosenSeparatorGivesWayOnlyToTheExpectedFields() {
        const SavedExport saved("id;v\n1;a\n", {.delimiter = ';'});
        QVERIFY_CONTAINS(notesOf(saved.bind("v,id\na;b,1\n")), "separated by comma, so that was used");
        QCOMPARE(notesOf(saved.bind("id;v\n1;a,b\n")), "");
        QCOMPARE(saved.open("other,fields\n1,2\n")->info.dialect.delimiter.value, ';');
    }

    void aWhollyDifferentTableGetsAShortAnswer() {
        QByteArrayList before;
        QByteArrayList after;
        for (int field = 0; field < 300; ++field) {
            before << "a" + QByteArray::number(field);
            after << "b" + QByteArray::number(field);
        }
        const Outcome<SharedTable> outcome = SavedExport(before.join(',')).bind(after.join(','));
        QCOMPARE(std::get<Failure>(outcome).messages().size(), 20);
    }

    void theCommandLineAcceptsDriftAndMovesWithItsFolder() {
        const ScratchFolder folder;
        folder.write("a/p.csv", "id,v\n1,a\n");
        folder.write("a/s.csv", "id,v\n1,b\n");
        folder.write("next.csv", "value,id\nc,1\n");
        QCOMPARE(runCommand(folder, "update a/p.csv a/s.csv --key id --save-job a/j.interfile").exit, 0);
        QVERIFY(QFile::rename(folder.path("a"), folder.path("b")));
        QCOMPARE(runCommand(folder, "run b/j.interfile").out, "id,v\n1,b\n");

        const auto stopped = runCommand(folder, "run b/j.interfile --secondary next.csv");
        QCOMPARE(stopped.exit, 3);
        QVERIFY_CONTAINS(stopped.err, "--secondary-accept v=value");
        QCOMPARE(runCommand(folder, "run b/j.interfile --secondary next.csv --secondary-accept v=value").out,
                 "id,v\n1,c\n");
    }
};

QTEST_GUILESS_MAIN(DriftTest)
#include "drift_test.moc"
