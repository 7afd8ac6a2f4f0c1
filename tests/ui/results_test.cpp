// Drives what is said of a result, and what is made from it.

#include "core/formats/open_table.h"
#include "core/table/table_reader.h"
#include "tests/support/posix_only.h"
#include "tests/support/watched_file_system.h"
#include "tests/ui/support/job_user.h"
#include "tests/ui/support/operations.h"
#include "ui/widgets/keys/match_chart.h"

#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

const PerSide<QByteArray> ledgers{"Id,Amount\na,1.00\nc,3.00\n", "Id,Amount\nb,2.00\n"};
/// The second apostrophe is the user's own.
const PerSide<QByteArray> formulas{"Id,Text\na,=1+1\nb,'=2+2\n", "Id,Text\nc,+49 30 1234\n"};
constexpr auto formulaRows = "a,=1+1\nb,'=2+2\nc,+49 30 1234\n";

QByteArray rowsOf(const Table& table) {
    TableReader reader(table, {Resources().batchBytes()});
    QByteArray rows;
    for (RowBatch batch; reader.read(batch);) {
        for (std::size_t row = 0; row < batch.size(); ++row)
            rows += QByteArrayView(batch.rowText(row));
    }
    return rows;
}

QByteArray rowsOf(const QString& path) {
    return rowsOf(*openTable({path}, Side::Primary, {}));
}

bool runForExcel(JobUser& user, const PerSide<QByteArray>& tables) {
    const bool isOpen = user.open(Merge(), tables);
    user.change([](Step& step) { step.output.dialect = OutputDialect::Excel; });
    return isOpen && user.run();
}

bool hasEnded(JobUser& user) {
    return user.status().startsWith("Exported") || user.status().startsWith("Stopped");
}

} // namespace

class ResultsTest : public QObject {
    Q_OBJECT

private slots:
    void aNameChoosesTheFormatOfExportedRows_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("workbook") << "x.xlsx" << QByteArray("PK");
        QTest::newRow("tabs") << "x.tsv" << QByteArray("Id\tAmount\n");
        QTest::newRow("compressed") << "x.csv.gz" << QByteArray("\x1F\x8B");
    }

    void aNameChoosesTheFormatOfExportedRows() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, start);
        JobUser user;
        QVERIFY(user.open(Link(), ledgers) && user.choose("keysPage"));
        QTRY_COMPARE(user.textOf("matchVerdict"), "Matched: 0 of 2 primary rows");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Up, Qt::Key_Return})
            QTest::keyClick(user.shown<MatchChart>(), key);
        QVERIFY(user.click("exportRows") && user.nameFile(user.path(name)));
        QTRY_VERIFY(hasEnded(user));
        QVERIFY(user.read(name).startsWith(start));
        QCOMPARE(rowsOf(user.path(name)), "a,1.00\nc,3.00\n");
    }

    void aReportOrAJobTakesNoNameOfAnotherFormat() {
        JobUser user;
        QVERIFY(user.open(Merge(), ledgers) && user.run());
        for (const char* command : {"saveReport", "saveJobAs"}) {
            QVERIFY(user.choose(command) && user.nameFile(user.path("x.xlsx")));
            QTRY_VERIFY(user.shown<QMessageBox>() || !user.read("x.xlsx").isNull());
            QVERIFY(user.read("x.xlsx").isNull());
            QVERIFY(user.shown<QMessageBox>()->text().contains(".xlsx") && user.answer(QMessageBox::Ok));
        }
    }

    void aSavedReportIsNoMoreReadableThanItsTables() {
        POSIX_ONLY("permission bits");
        JobUser user;
        QVERIFY(QFile::setPermissions(user.write("p.csv", {}), QFile::ReadOwner | QFile::WriteOwner));
        QVERIFY(user.open(Merge(), ledgers) && user.run());
        QVERIFY(user.choose("saveReport") && user.nameFile(user.path("report.pdf")));
        QTRY_VERIFY(!user.read("report.pdf").isNull());
        QCOMPARE(QFile::permissions(user.path("report.pdf")) & (QFile::ReadGroup | QFile::ReadOther),
                 QFile::Permissions());
    }

    void aResultSaysThatAFileHasChanged_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("input") << "s.csv";
        QTest::newRow("result") << "out.csv";
    }

    void aResultSaysThatAFileHasChanged() {
        QFETCH(const QString, name);
        JobUser user;
        QVERIFY(user.open(Merge(), ledgers) && user.run() && !user.shown<QWidget>("outdated"));
        user.write(name, "Id,Amount\nb,200.00\n");
        QTRY_VERIFY(user.textOf("outdated").contains(name));
        QVERIFY(user.choose("reload") && user.run("again.csv") && !user.shown<QWidget>("outdated"));
    }

    void aResultSaysThatItsFolderHasAnotherFile() {
        JobUser user;
        QVERIFY(user.open(Merge(), ledgers));
        user.write("months/1.csv", ledgers.secondary);
        user.document().openFile(Side::Secondary, user.path("months"));
        QVERIFY(user.run());
        user.write("months/2.csv", "Id,Amount\nd,4.00\n");
        QTRY_VERIFY(user.textOf("outdated").contains("2.csv"));
    }

    void aFileThatIsNoLongerTheResultIsNotExported_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("copied") << "copy.csv";
        QTest::newRow("converted") << "copy.xlsx";
    }

    void aFileThatIsNoLongerTheResultIsNotExported() {
        QFETCH(const QString, name);
        JobUser user;
        QVERIFY(user.open(Merge(), ledgers) && user.run());
        user.write("out.csv", user.read("out.csv").replace("2.00", "9.00"));
        QVERIFY(user.exportTo(name));
        QTRY_VERIFY(hasEnded(user));
        QVERIFY(user.read(name).isNull());
        QVERIFY(user.textOf("runFailure").contains("out.csv is no longer the result"));
    }

    void aResultThatChangesDuringTheExportIsNotExported() {
        const ScratchFolder results;
        std::atomic<bool> isExporting = false;
        WatchedFileSystem files([&](WatchedFileSystem::Access access, int /*earlier*/) {
            if (access == WatchedFileSystem::Access::CreateOutput && isExporting)
                results.write("out.csv", "Id,Amount\nb,9.00\n");
        });
        JobUser user(files);
        QVERIFY(user.open(Merge(), ledgers) && user.click("run") && user.nameFile(results.path("out.csv")));
        QTRY_COMPARE(user.resultRows(), 3);
        isExporting = true;
        QVERIFY(user.exportTo("copy.csv"));
        QTRY_VERIFY(hasEnded(user));
        QVERIFY(user.read("copy.csv").isNull());
        QVERIFY(user.textOf("runFailure").contains("out.csv is no longer the result"));
    }

    void excelsApostrophesStayOutOfAWorkbook() {
        JobUser user;
        QVERIFY(runForExcel(user, formulas) && user.exportTo("copy.xlsx"));
        QTRY_VERIFY(hasEnded(user));
        QCOMPARE(rowsOf(user.path("copy.xlsx")), formulaRows);

        // The tables are needed to tell the guards from the user's own apostrophes.
        user.write("s.csv", "Id,Text\nc,+49 30 9999\n");
        QVERIFY(user.exportTo("later.xlsx"));
        QTRY_VERIFY(user.textOf("runFailure").contains("have changed since"));
        QVERIFY(user.read("later.xlsx").isNull());
    }

    void aFailureClaimsOnlyWhatIsKnown_data() {
        QTest::addColumn<bool>("isAtCommit");
        QTest::addColumn<bool>("isCancelled");
        QTest::addColumn<QString>("status");
        QTest::newRow("early") << false << false << "Stopped. No file was written or changed.";
        QTest::newRow("late") << true << false << "Stopped.";
        QTest::newRow("cancelled early") << false << true << "Cancelled. No file was written or changed.";
        QTest::newRow("cancelled late") << true << true << "Cancelled.";
    }

    void aFailureClaimsOnlyWhatIsKnown() {
        QFETCH(const bool, isAtCommit);
        QFETCH(const bool, isCancelled);
        QFETCH(const QString, status);
        using Access = WatchedFileSystem::Access;
        WatchedFileSystem files([&](Access access, int /*earlier*/) {
            if (access != (isAtCommit ? Access::Commit : Access::CreateOutput))
                return;
            if (isCancelled)
                throw Cancelled();
            throw Failure(Failure::Kind::System, Message{.text = "The share has gone."});
        });
        JobUser user(files);
        QVERIFY(user.open(Merge(), ledgers) && user.click("run") && user.nameFile(user.path("out.csv")));
        QTRY_VERIFY(!user.status().isEmpty());
        QCOMPARE(user.status(), status);
    }
};

QTEST_MAIN(ResultsTest)
#include "results_test.moc"
