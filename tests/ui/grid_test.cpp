// Each gesture of a grid, with the mouse and with the keyboard.

#include "core/formats/open_table.h"
#include "tests/support/jobs.h"
#include "tests/ui/support/grid_user.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/table/selection_line.h"

#include <QAbstractItemModelTester>
#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

enum Column { Doc, Vendor, Amount, Day };

const QByteArray ledger = "Doc,Vendor,Amount,Day\n"
                          "A,birch,100.00,13.02.2025\n"
                          "B,Alder,9.50,01.03.2025\n"
                          "C,alder,-20.00,31.12.2024\n"
                          "D,,1000.25,14.01.2025\n";

/// Row N, from 1, has the amount N.01.
QByteArray amounts(int count) {
    QByteArray bytes = "Doc,Amount\n";
    for (int row = 1; row <= count; ++row)
        bytes += 'D' + QByteArray::number(row) + ',' + QByteArray::number(row) + ".01\n";
    return bytes;
}

/// A grid in a window, above the line that sums its selection.
struct Scene {
    QWidget window;
    TableView* view = new TableView;
    SelectionLine* line = new SelectionLine;
    GridUser user{view};

    explicit Scene(const SharedTable& table) {
        auto* layout = new QVBoxLayout(&window);
        layout->addWidget(view);
        layout->addWidget(line);
        window.resize(800, 400);
        window.show();
        window.activateWindow();
        view->setTable(table);
        view->setFocus();
        QTRY_VERIFY(user.grid()->hasFocus() && !view->isCounting() && view->rows().lineOf(0));
    }

    QString sum() const { return line->text().simplified(); }
};

} // namespace

class GridTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    SharedTable open(const QByteArray& bytes, const QString& name = "t.csv") {
        return openTable({folder_.write(name, bytes)}, Side::Primary, {});
    }

private slots:
    void initTestCase() { applyTheme(Theme::Light); }
    void cleanup() { Scheduler::instance().waitForAll(); }

    void aClickOnAHeaderSortsByValue() {
        const Scene scene(open(ledger));
        const GridUser& user = scene.user;
        user.clickHeader(Amount);
        QTRY_COMPARE(user.column(Doc), "C B A D");
        QCOMPARE(user.rowNumbers(), "3 2 1 4");
        QTRY_COMPARE(scene.sum(), "4 filled cells · Sum 1,089.75 · Mean 272.4375");
        QCOMPARE(scene.view->positionInWords(), "Row 3, line 4");
        user.clickHeader(Amount);
        QTRY_COMPARE(user.column(Doc), "D A B C");
        QVERIFY_CONTAINS(user.barText(), "sorted by Amount descending");
        user.clickHeader(Amount);
        QTRY_COMPARE(user.column(Doc), "A B C D");
        QCOMPARE(user.barText(), "");

        user.clickHeader(Vendor);
        QTRY_COMPARE(user.column(Doc), "D B C A");
        user.clickHeader(Day, Qt::ShiftModifier);
        QTRY_COMPARE(user.column(Doc), "D C B A");
        user.clickHeader(Amount, Qt::ControlModifier);
        QTRY_VERIFY(scene.sum().contains("Sum 1,089.75"));
        QCOMPARE(user.column(Doc), "D C B A");
    }

    void theKeyboardSorts() {
        const Scene scene(open(ledger));
        const GridUser& user = scene.user;
        QVERIFY(user.chooseByKeys(Day, "sortDown"));
        QTRY_COMPARE(user.column(Doc), "B A D C");
        QVERIFY(user.chooseByKeys(Vendor, "sortUp"));
        QVERIFY(user.choose(Amount, "thenUp"));
        QTRY_COMPARE(user.column(Doc), "D C B A");
        QVERIFY(user.chooseByKeys(Doc, "unsort"));
        QTRY_COMPARE(user.column(Doc), "A B C D");
    }

    void filtersByRangeTextAndValues() {
        const Scene scene(open(ledger));
        const GridUser& user = scene.user;
        QVERIFY(user.chooseByKeys(Amount, "filter"));
        auto* least = user.dialog()->findChild<QLineEdit*>("least");
        QTest::keyClicks(least, "nine");
        QVERIFY_CONTAINS(user.dialog()->findChild<QLabel*>("filterMistake")->text(), "is not a number");
        QTest::keyClick(least, Qt::Key_Return);
        least->selectAll();
        QTest::keyClicks(least, "9.5");
        QTest::keyClick(least, Qt::Key_Return);
        QTRY_COMPARE(user.column(Doc), "A B D");
        QCOMPARE(user.rowNumbers(), "1 2 4");
        QVERIFY_CONTAINS(user.barText(), "3 of 4 rows Amount from 9.5");
        QCOMPARE(scene.view->rowCount(), 4);

        QVERIFY(user.choose(Vendor, "filter"));
        auto* list = user.dialog()->findChild<QListView*>("values");
        const QAbstractItemModelTester tester(list->model());
        QTRY_COMPARE(list->model()->rowCount(), 3);
        QCOMPARE(list->model()->index(0, 0).data(), "Blank cells  (1 row)");
        list->setCurrentIndex(list->model()->index(0, 0));
        QTest::keyClick(list, Qt::Key_Space);
        QTest::keyClick(list, Qt::Key_Return);
        QTRY_COMPARE(user.column(Doc), "A B");

        QVERIFY(user.choose(Amount, "unfilter"));
        QVERIFY(user.choose(Vendor, "filter"));
        auto* part = user.dialog()->findChild<QLineEdit*>("part");
        QTest::keyClicks(part, "ALD");
        QTRY_COMPARE(user.dialog()->findChild<QListView*>("values")->model()->rowCount(), 2);
        QTest::keyClick(part, Qt::Key_Return);
        QTRY_COMPARE(user.column(Doc), "B C");

        QTest::mouseClick(scene.view->findChild<QPushButton*>("clearView"), Qt::LeftButton);
        QTRY_COMPARE(user.column(Doc), "A B C D");
    }

    void onlyTheTickedValuesPass() {
        const Scene scene(open(ledger));
        const GridUser& user = scene.user;
        QVERIFY(user.choose(Day, "filter"));
        auto* list = user.dialog()->findChild<QListView*>("values");
        QTRY_COMPARE(list->model()->rowCount(), 4);
        QTest::keyClick(user.dialog()->findChild<QCheckBox*>("allValues"), Qt::Key_Space);
        auto* apply = user.dialog()->findChild<QPushButton*>("applyFilter");
        QVERIFY(!apply->isEnabled());
        list->setCurrentIndex(list->model()->index(0, 0));
        QTest::keyClick(list, Qt::Key_Space);
        QTest::mouseClick(apply, Qt::LeftButton);
        QTRY_COMPARE(user.column(Doc), "C");
    }

    void aCellsMenuFiltersByItsValue() {
        const Scene scene(open(ledger));
        scene.user.grid()->showCell({3, Vendor});
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(scene.user.grid(), &menuKey);
        QVERIFY(scene.user.chooseInOpenMenu("filterByCell"));
        QTRY_COMPARE(scene.user.column(Doc), "D");
        QVERIFY_CONTAINS(scene.user.barText(), "Vendor is blank");
    }

    void hidesMovesAndRenamesFields() {
        const Scene scene(open(ledger));
        const GridUser& user = scene.user;
        QVERIFY(user.chooseByKeys(Vendor, "hideField"));
        user.grid()->showCell({0, Amount});
        QTest::keyClick(user.grid(), Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(user.headers(), "Amount Doc Day");

        QTest::keyClick(user.grid(), Qt::Key_F2);
        auto* name = user.dialog()->findChild<QLineEdit*>();
        name->setText("day");
        QTest::keyClick(name, Qt::Key_Return);
        QVERIFY(user.dialog());
        name->setText("Net");
        QTest::keyClick(name, Qt::Key_Return);
        QCOMPARE(user.headers(), "Net Doc Day");

        user.dragHeader(Day, Amount);
        QCOMPARE(user.headers(), "Day Net Doc");
        QVERIFY(!scene.view->rows().view().isSorted());
        QTest::keyClick(user.grid(), Qt::Key_A, Qt::ControlModifier);
        scene.view->copy();
        QTRY_VERIFY(QApplication::clipboard()->text().startsWith("13.02.2025\t100.00\tA\n01.03.2025\t"));

        QVERIFY(user.choose(Doc, "showAllFields"));
        QCOMPARE(user.headers(), "Day Net Vendor Doc");
        QTest::keyClick(scene.view->findChild<QPushButton*>("clearView"), Qt::Key_Space);
        QCOMPARE(user.headers(), "Doc Vendor Amount Day");
    }

    void sumsWhatIsSelected() {
        const Scene scene(open(ledger));
        RowGrid* grid = scene.user.grid();
        grid->showCell({0, Amount});
        for (int press = 0; press < 2; ++press)
            QTest::keyClick(grid, Qt::Key_Down, Qt::ShiftModifier);
        QTRY_COMPARE(scene.sum(), "3 filled cells · Sum 89.50 · Mean ≈ 29.8333");
        QTest::keyClick(grid, Qt::Key_Left, Qt::ShiftModifier);
        QTRY_COMPARE(scene.sum(), "6 filled cells · 3 numbers · Sum 89.50 · Mean ≈ 29.8333");
        scene.user.clickCell(0, Amount);
        QCOMPARE(scene.sum(), "");
        scene.user.clickCell(3, Amount, Qt::ControlModifier);
        QTRY_COMPARE(scene.sum(), "2 filled cells · Sum 1,100.25 · Mean 550.125");
        scene.view->hide();
        QCOMPARE(scene.sum(), "");
    }

    void worksOnTheWholeTableAndNotOnTheWindow() {
        const Scene scene(open(amounts(300'000)));
        const GridUser& user = scene.user;
        user.grid()->showCell({2, 1});
        QTest::keyClick(user.grid(), Qt::Key_Space, Qt::ControlModifier);
        QTRY_COMPARE(scene.sum(), "300,000 filled cells · Sum 45,000,153,000.00 · Mean 150,000.51");
        QTest::keyClick(user.grid(), Qt::Key_Down, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(scene.sum().startsWith("299,998 filled cells · Sum 45,000,152,996.98"));
        QTest::keyClick(user.grid(), Qt::Key_Up, Qt::ShiftModifier);
        QTRY_VERIFY(scene.sum().startsWith("299,997 filled cells"));

        QVERIFY(user.choose(1, "sortDown"));
        QTRY_COMPARE(scene.view->rows().index(0, 0).data(), "D300000");
        QCOMPARE(scene.view->rows().headerData(0, Qt::Vertical), "300,000");
        scene.view->goToRow();
        auto* seek = scene.view->findChild<QLineEdit*>();
        QTest::keyClicks(seek, "7");
        QTest::keyClick(seek, Qt::Key_Return);
        QTRY_COMPARE(scene.view->positionInWords(), "Row 7, line 8");
        QCOMPARE(user.grid()->currentCell()->row, 299'993);
        scene.view->showLine(12);
        QTRY_COMPARE(scene.view->positionInWords(), "Row 11, line 12");
    }

    void changeMarksStayWithTheirRows() {
        const Scene scene(open(ledger));
        const auto marks = std::make_shared<ChangeMarks>(Context());
        marks->add(1, Vendor, "Elder");
        marks->finish();
        scene.view->markChanges({marks, 3, 4});
        QVERIFY(scene.user.choose(Doc, "sortDown"));
        QTRY_COMPARE(scene.user.rowNumbers(), "+ 4 3 2 1");
        QTRY_COMPARE(scene.view->rows().index(2, Vendor).data(RowWindowModel::OldValueRole), "Elder");
        QVERIFY(!scene.view->rows().index(1, Vendor).data(RowWindowModel::OldValueRole).isValid());
        for (const char* change : {"Added row", "Was \"Elder\"", "Added row"}) {
            scene.view->showNextChange(false);
            QTRY_COMPARE(scene.view->changeInWords(), change);
        }
    }

    void aViewOutlastsAnotherReadingButNotAnotherTable() {
        const Scene scene(open(ledger));
        scene.user.clickHeader(Amount);
        QVERIFY(scene.user.choose(Vendor, "hideField"));
        scene.view->setTable(nullptr);
        scene.view->setTable(open(ledger + "E,x,0.00,14.01.2025\n"));
        QTRY_COMPARE(scene.user.column(Doc), "C E B A D");
        QCOMPARE(scene.user.headers(), "Doc Amount Day");
        scene.view->setTable(open(ledger, "other.csv"));
        QTRY_COMPARE(scene.user.column(Doc), "A B C D");
        QCOMPARE(scene.user.headers(), "Doc Vendor Amount Day");
    }

    void aDateInDoubtIsNotSorted() {
        const Scene scene(open("Doc,Day\nA,02/01/2025\nB,01/02/2025\n"));
        scene.user.clickHeader(1);
        QVERIFY_CONTAINS(scene.user.barText(), "DD/MM/YYYY or MM/DD/YYYY");
        QVERIFY(scene.view->rows().view().isPlain());
    }

    void theModelStaysSoundFromViewToView() {
        RowWindowModel model(nullptr, 50);
        const QAbstractItemModelTester tester(&model);
        model.setTable(open(amounts(200)));
        for (const auto& [least, rows] : {std::pair("181", 20), {"500", 0}, {"", 200}, {"101", 100}}) {
            View view = model.view();
            view.fields[1].filter.least = least;
            model.setView(view);
            QTRY_VERIFY(!model.awaitsView() && !model.hasMoreRows());
            QCOMPARE(model.viewedRows(), rows);
            QCOMPARE(model.rowCount(), std::min(rows, 50));
        }
    }
};

QTEST_MAIN(GridTest)
#include "grid_test.moc"
