#include "core/formats/open_table.h"
#include "tests/support/scratch_folder.h"
#include "tests/ui/support/patience.h"
#include "ui/document/job_document.h"
#include "ui/document/sample.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/common/visible_space.h"
#include "ui/widgets/job/table_pane.h"
#include "ui/widgets/reading/read_options_dialog.h"
#include "ui/widgets/start/drop_target.h"
#include "ui/widgets/start/start_page.h"
#include "ui/widgets/table/field_header.h"
#include "ui/widgets/table/row_grid.h"

#include <QAbstractItemModelTester>
#include <QTest>
#include <QtWidgets>

using namespace interfile;

namespace {

/// Row N, from 1, is "N,name N".
QByteArray numberedRows(int count) {
    QByteArray bytes = "id,name\n";
    for (int row = 1; row <= count; ++row)
        bytes += QByteArray::number(row) + ",name " + QByteArray::number(row) + '\n';
    return bytes;
}

QPushButton* buttonOf(const QWidget& widget, const QString& text) {
    const auto buttons = widget.findChildren<QPushButton*>();
    const auto found = std::ranges::find(buttons, text, &QPushButton::text);
    return found == buttons.end() ? nullptr : *found;
}

void enter(const TableView& view, const QString& text) {
    QTest::keyClicks(view.findChild<QLineEdit*>(), text);
    QTest::keyClick(view.findChild<QLineEdit*>(), Qt::Key_Return);
}

} // namespace

class TableViewTest : public QObject {
    Q_OBJECT

    test::ScratchFolder folder_;

    SharedTable open(const QByteArray& bytes) { return openTable({folder_.write("t.csv", bytes)}, Side::Primary, {}); }

private slots:
    void initTestCase() { applyTheme(Theme::Light); }
    void cleanup() { Scheduler::instance().waitForAll(); }

    void theModelIsAWindowOnTheTable() {
        RowWindowModel model(nullptr, 100);
        const QAbstractItemModelTester tester(&model);
        model.setTable(open(numberedRows(30'000)));
        model.setKeyFields({"NAME", "id"});
        QTRY_VERIFY(!model.isCounting());
        QCOMPARE(model.tally().rows, 30'000);
        QCOMPARE(model.rowCount(), 100);
        QCOMPARE(model.headerData(0, Qt::Horizontal, RowWindowModel::KeyPartRole), 2);
        QVERIFY(model.index(0, 0).data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight);

        model.moveWindow(1'000'000);
        QCOMPARE(model.headerData(99, Qt::Vertical), "30,000");
        QVERIFY(model.index(99, 1).data().isNull());
        QTRY_COMPARE(model.index(99, 1).data(), "name 30000");
        model.setTable(nullptr);
        QCOMPARE(model.rowCount(), 0);
    }

    void theGridScrollsAcrossWindows() {
        RowWindowModel model(nullptr, 200);
        RowGrid grid(&model);
        grid.resize(400, 300);
        grid.show();
        model.setTable(open(numberedRows(5000)));
        QTRY_VERIFY(!model.isCounting());

        grid.showCell({0, 1});
        for (int press = 0; press < 450; ++press) {
            QTest::keyClick(&grid, Qt::Key_Down);
            QCoreApplication::processEvents();
        }
        QTRY_COMPARE(grid.currentIndex().data(), "name 451");
        QCOMPARE(grid.selectionModel()->selectedIndexes(), QModelIndexList{grid.currentIndex()});

        for (int press = 0; press < 90; ++press) {
            QTest::keyClick(&grid, Qt::Key_Down, Qt::ShiftModifier);
            QCoreApplication::processEvents();
        }
        QCOMPARE(grid.selectionModel()->selectedIndexes().size(), 91);
        QCOMPARE(model.firstRow() + grid.selectionModel()->selection().front().top(), 450);

        grid.tableScrollBar()->setValue(3000);
        QTRY_COMPARE(grid.indexAt({1, 1}).data(), "3001");
        QCOMPARE(grid.selectedCells(), (std::vector<CellRun>{{1, 450, 540}}));
        QTest::keyClick(&grid, Qt::Key_End, Qt::ControlModifier);
        QTRY_COMPARE(grid.currentIndex().data(), "name 5000");
        QCOMPARE(grid.tableScrollBar()->value(), grid.tableScrollBar()->maximum());
    }

    void goesToRowsFindsAndCopies() {
        TableView view;
        view.show();
        view.setTable(open(numberedRows(300'000)));
        view.showLine(290'001);
        QTRY_COMPARE(view.positionInWords(), "Row 290,000, line 290,001");
        view.copy();
        QTRY_COMPARE(QApplication::clipboard()->text(), "290000\tname 290000");

        view.goToRow();
        enter(view, "1,200");
        QTRY_COMPARE(view.positionInWords(), "Row 1,200, line 1,201");
        view.find();
        enter(view, "NAME 77");
        QTRY_COMPARE(view.positionInWords(), "Row 7,700, line 7,701");
        QTest::keyClick(view.findChild<QLineEdit*>(), Qt::Key_Return, Qt::ShiftModifier);
        QTRY_COMPARE(view.positionInWords(), "Row 779, line 780");
    }

    void invisibleCharactersShow() {
        QCOMPARE(withVisibleSpace(" a b\u00A0c\u200B\td\n "), "·a b␣c‹200B›→d↵·");
        QCOMPARE(withVisibleSpace("  "), "··");
    }

    void aBadRowIsOneClickAway() {
        JobDocument document;
        TablePane pane(&document, Side::Secondary);
        pane.resize(850, 300);
        pane.show();
        document.openFile(Side::Secondary, folder_.write("t.csv", numberedRows(500) + "501,Acme, Inc.\n502,x\n"));
        QTRY_VERIFY(buttonOf(pane, "Show line 502"));
        QTRY_COMPARE(pane.findChild<QScrollArea*>()->verticalScrollBar()->maximum(), 0);
        buttonOf(pane, "Show line 502")->click();
        QTRY_COMPARE(pane.view()->positionInWords(), "Row 501, line 502");
        QCOMPARE(pane.findChild<RowGrid*>()->currentIndex().data(), "501,Acme, Inc.");

        buttonOf(pane, "Set bad rows aside")->click();
        QVERIFY(!document.step().rejectsPath.isEmpty());
        QVERIFY(!buttonOf(pane, "Set bad rows aside"));
    }

    void optionsMendAFileThatDidNotOpen() {
        JobDocument document;
        TablePane pane(&document, Side::Primary);
        pane.show();
        document.openFile(Side::Primary, folder_.write("t.csv", "id;city\n1;K\xF6ln\n"));
        QTRY_VERIFY(buttonOf(pane, "Choose the encoding…"));
        QVERIFY(!buttonOf(pane, "Show line 2"));
        pane.editOptions();
        auto* dialog = pane.findChild<ReadOptionsDialog*>();
        auto* encoding = dialog->findChild<QComboBox*>("encoding");
        encoding->setCurrentIndex(encoding->findData("windows-1252", Qt::UserRole, Qt::MatchFixedString));
        dialog->accept();
        QTRY_COMPARE(pane.view()->rows().index(0, 1).data(), "Köln");
    }

    void aComputedFieldsMenuOffersNoType() {
        JobDocument document;
        TablePane pane(&document, Side::Primary);
        pane.show();
        document.openFile(Side::Primary, folder_.write("t.csv", "id\n1\n"));
        document.edit("Compute", [](Step& step) {
            step.conversions.primary = {{Conversion::Kind::Compute, "twice", "id * 2"}};
        });
        QTRY_VERIFY(document.table(Side::Primary) && document.table(Side::Primary)->info.fields.size() == 2);
        QMenu menu;
        emit pane.view()->fieldMenuOpening(&menu, document.table(Side::Primary)->info.fields[1]);
        QVERIFY(std::ranges::none_of(menu.actions(), &QAction::isCheckable) && !menu.actions().isEmpty());
    }

    void aFieldsMenuDeclaresItsType() {
        JobDocument document;
        TablePane pane(&document, Side::Primary);
        pane.show();
        document.openFile(Side::Primary, folder_.write("t.csv", numberedRows(3)));
        QTRY_COMPARE(pane.view()->rowCount(), 3);
        emit pane.findChild<FieldHeader*>()->menuRequested(0);
        const QList<QAction*> actions = pane.view()->findChild<QMenu*>()->actions();
        const auto asText = std::ranges::find(actions, "Read as Text", &QAction::text);
        QVERIFY(asText != actions.end());
        (*asText)->trigger();
        QTRY_VERIFY(document.table(Side::Primary) && document.table(Side::Primary)->info.fields[0].isDeclared);
        QCOMPARE(pane.view()->rows().fieldAt(0).format.type, FieldType::Text);
    }

    void messagesStayPlainAndNarrow() {
        MessageView view;
        const Fix fix{Fix::Action::AddKeyOption, "R&D", "number"};
        view.showMessages({{{Side::Primary, "a.csv"}, "<b>" + QString(500, 'x'), {fix}}}, Severity::Error);
        QCOMPARE(view.findChild<QLabel*>()->textFormat(), Qt::PlainText);
        QVERIFY(view.minimumSizeHint().width() < 340);

        std::optional<Fix> chosen;
        connect(&view, &MessageView::fixChosen, this, [&](const Fix& offered) {
            view.clear();
            chosen = offered;
        });
        buttonOf(view, "Compare R&&D as numbers")->click();
        QCOMPARE(chosen, fix);
        QVERIFY(view.isHidden());
    }

    void twoDroppedFilesFillBothSides() {
        JobDocument document;
        QMenu allSamples;
        const StartPage page(&document, &allSamples);
        connect(&page, &StartPage::fileDropped, &document, &JobDocument::openFile);
        const Step sample = unpack(samples().front(), folder_.path("samples")).steps.front();
        QMimeData files;
        files.setUrls(
            {QUrl::fromLocalFile(sample.tables.primary.path), QUrl::fromLocalFile(sample.tables.secondary.path)});
        QDragEnterEvent arrival({}, Qt::CopyAction, &files, {}, {});
        QDropEvent drop({}, Qt::CopyAction, &files, {}, {});
        QCoreApplication::sendEvent(page.findChildren<DropTarget*>().back(), &arrival);
        QCoreApplication::sendEvent(page.findChildren<DropTarget*>().back(), &drop);
        QCOMPARE(document.step().tables, sample.tables);
        QTRY_VERIFY(document.plan());
        QVERIFY(planStep(sample, {document.table(Side::Primary), document.table(Side::Secondary)}).notes.empty());
    }
};

QTEST_MAIN(TableViewTest)
#include "table_view_test.moc"
