// Add a Field, from the menus of a grid.

#include "tests/ui/support/job_user.h"
#include "tests/ui/support/operations.h"
#include "ui/widgets/expression/expression_edit.h"
#include "ui/widgets/expression/expression_names.h"
#include "ui/widgets/job/table_pane.h"

#include <QApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTableView>

using namespace interfile;
using namespace interfile::test;

namespace {

const QByteArray journal = "Id,Debit,Credit\na,5.00,\nb,,7.25\nc,,\nd,3.00,1.00\n";

QTableView* gridOf(JobUser& user, Side side) {
    finishLayout();
    QList<TablePane*> panes = user.window().findChildren<TablePane*>();
    std::ranges::sort(panes, {}, [](const QWidget* pane) { return pane->mapToGlobal(QPoint()).y(); });
    auto* grid = panes.at(static_cast<int>(side))->view()->findChild<QTableView*>();
    return waitUntil([&] { return grid->isVisible() && grid->model()->rowCount() > 0; }) ? grid : nullptr;
}

/// Opens the widget's menu, goes to the entry with the arrow keys or the mouse, and waits for the editor.
[[nodiscard]] bool addFieldFrom(JobUser& user, QWidget* widget, QContextMenuEvent::Reason reason) {
    finishLayout();
    QContextMenuEvent request(reason, {5, 5}, widget->mapToGlobal(QPoint(5, 5)));
    QCoreApplication::sendEvent(widget, &request);
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    auto* entry = menu ? menu->findChild<QAction*>("addField") : nullptr;
    if (!entry)
        return false;
    if (reason == QContextMenuEvent::Mouse) {
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(entry).center());
    } else {
        for (qsizetype presses = menu->actions().size(); presses > 0 && menu->activeAction() != entry; --presses)
            QTest::keyClick(menu, Qt::Key_Down);
        QTest::keyClick(menu, Qt::Key_Return);
    }
    return waitUntil([&] { return user.shown<ExpressionEdit>("expression") != nullptr; });
}

} // namespace

class AddFieldTest : public QObject {
    Q_OBJECT

private slots:
    void aSignedAmountTakesOneClickAndItsSignAnother() {
        JobUser user;
        QVERIFY(user.open(Merge(), {journal, "Id,Debit,Credit\ne,,0.75\n"}));
        QVERIFY(
            addFieldFrom(user, gridOf(user, Side::Primary)->horizontalHeader()->viewport(), QContextMenuEvent::Mouse));
        QVERIFY(user.click("Debit positive, Credit negative"));
        QCOMPARE(user.shown<QLineEdit>("newName")->text(), "Amount");
        QTRY_COMPARE(user.textOf("after"), "5.00");
        QTRY_VERIFY(user.textOf("counts").contains("It computes 4 of 4 values. 1 result is blank."));
        QVERIFY(user.click("Credit positive, Debit negative"));
        QTRY_COMPARE(user.textOf("after"), "-5.00");
        QVERIFY(user.click("ok") && user.run());
        QCOMPARE(user.read("out.csv"),
                 "Id,Debit,Credit,Amount\na,5.00,,-5.00\nb,,7.25,7.25\nc,,,\nd,3.00,1.00,-2.00\ne,,0.75,0.75\n");
        QVERIFY(user.step().totals.contains("Amount"));

        // What a blank means to the job's other expressions is still open.
        user.change([](Step& step) {
            step.conversions.primary.push_back({Conversion::Kind::Compute, "x", "Debit + Credit"});
        });
        QTRY_VERIFY(user.textOf("question").contains("Does it count as zero?"));
    }

    void theKeyboardAddsAFieldToTheTableItIsIn() {
        JobUser user;
        QVERIFY(user.open(Link(), {journal, "Id,Posted\na,2025-03-14\nb,\n"}));
        QTableView* grid = gridOf(user, Side::Secondary);
        grid->setCurrentIndex(grid->model()->index(0, 1));
        QVERIFY(addFieldFrom(user, grid, QContextMenuEvent::Keyboard));
        auto* edit = user.shown<ExpressionEdit>("expression");
        QTest::keyClicks(edit->window()->focusWidget(), "Period");
        QTRY_COMPARE(edit->names()->index(1, 0).data().toString(), "Posted");
        QVERIFY(!user.shown<QWidget>("signedAmount"));
        QTest::keyClicks(edit, "Id&mon");
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QVERIFY(user.textOf("help").startsWith("MONTH(date): "));
        edit->insertPlainText("Posted)");
        QTRY_COMPARE(user.textOf("after"), "a3");
        QTest::keyClick(edit, Qt::Key_Return);
        QCOMPARE(user.step().conversions.secondary,
                 (std::vector<Conversion>{{Conversion::Kind::Compute, "Period", "Id&MONTH(Posted)"}}));
        QTRY_COMPARE(grid->model()->columnCount(), 3);
        user.document().undoStack()->undo();
        QTRY_COMPARE(grid->model()->columnCount(), 2);
    }

    void theKeyboardAddsASignedAmountToAllFiles() {
        JobUser user;
        user.document().gather(
            {user.write("1.csv", "Id;Soll;Haben\na;1,50;\n"), user.write("2.csv", "Id;Soll;Haben\nb;;2,25\n")});
        QTRY_VERIFY(user.shown<QTableView>("files") && user.shown<QTableView>("files")->model()->rowCount() == 2);
        auto* files = user.shown<QTableView>("files");
        files->setCurrentIndex(files->model()->index(0, 0));
        QVERIFY(addFieldFrom(user, files, QContextMenuEvent::Keyboard));
        QTRY_VERIFY(user.shown<QWidget>("signedAmount"));
        QWidget* dialog = user.shown<QWidget>("signedAmount")->window();
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Tab);
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Space);
        QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        QVERIFY(user.run());
        QCOMPARE(user.read("out.csv"), "Id,Soll,Haben,Amount\na,\"1,50\",,1.50\nb,,\"2,25\",-2.25\n");
    }
};

QTEST_MAIN(AddFieldTest)
#include "add_field_test.moc"
