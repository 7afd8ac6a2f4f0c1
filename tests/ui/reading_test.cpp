// Drives what says how a table is read and written: options, encodings, sheets, layouts, profiles and output.

#include "core/formats/open_table.h"
#include "core/run/run.h"
#include "tests/support/dice.h"
#include "tests/support/workbook_parts.h"
#include "tests/ui/support/open_document.h"
#include "tests/ui/support/operations.h"
#include "ui/document/file_names.h"
#include "ui/document/run_result.h"
#include "ui/widgets/common/theme.h"
#include "ui/widgets/job/output_options.h"
#include "ui/widgets/job/table_pane.h"
#include "ui/widgets/reading/layout_dialog.h"
#include "ui/widgets/reading/layout_ruler.h"
#include "ui/widgets/reading/read_options_dialog.h"
#include "ui/widgets/table/profile_dialog.h"
#include "ui/widgets/table/profile_histogram.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QSettings>
#include <QSpinBox>
#include <QToolTip>
#include <QTreeWidget>

using namespace interfile;
using namespace interfile::test;

namespace {

const QByteArray vendors =
    "Kreditoren 2025\r\n\r\nNr;Ort;Betrag\r\n1;K\xF6ln;1,50\r\n2;Ulm;2,25\r\n3;Hof;1,00\r\nSumme;;4,75\r\n";
const QByteArray ledger = "LEDGER\n\nCode Name     Amount\n0001 Acme     001250\n0002 Birkhall 000075\n";

/// Waits for the visible widget of that type and name. Null if none comes.
template <typename Widget>
Widget* shown(const QWidget* within, const QString& name = {}) {
    Widget* found = nullptr;
    const bool hasCome = waitUntil([&] {
        const QList<Widget*> widgets = within->findChildren<Widget*>(name);
        const auto visible = std::ranges::find_if(widgets, &QWidget::isVisible);
        found = visible == widgets.end() ? nullptr : *visible;
        return found != nullptr;
    });
    return hasCome ? found : nullptr;
}

QAbstractButton* buttonOf(const QWidget* within, const QString& text) {
    for (QAbstractButton* button : within->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() && button->text().remove('&') == text)
            return button;
    }
    return nullptr;
}

[[nodiscard]] bool click(const QWidget* within, const QString& text) {
    if (!waitUntil([&] { return buttonOf(within, text) != nullptr; }))
        return false;
    buttonOf(within, text)->click();
    return true;
}

QStringList labelsOf(const QWidget* within) {
    QStringList texts;
    for (const QLabel* label : within->findChildren<QLabel*>()) {
        if (label->isVisible())
            texts << label->text();
    }
    return texts;
}

/// Its cells with commas between them.
QString rowOf(const QAbstractItemModel* model, int row) {
    QStringList cells;
    for (int column = 0; column < model->columnCount(); ++column)
        cells << model->index(row, column).data().toString();
    return cells.join(',');
}

QString rowOf(const TableView* view, int row) {
    return rowOf(&view->rows(), row);
}

void nameFile(const QWidget* within, const QString& path) {
    auto* name = shown<QLineEdit>(shown<QFileDialog>(within), "fileNameEdit");
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
}

/// A pane on one file, of the size that it has on the smallest screen.
struct OpenPane {
    ScratchFolder folder;
    JobDocument document;
    TablePane pane{&document, Side::Secondary};

    OpenPane() {
        pane.resize(930, 285);
        pane.show();
    }

    explicit OpenPane(const QByteArray& bytes) : OpenPane() {
        document.openFile(Side::Secondary, folder.write("t.txt", bytes));
    }

    const ReadOptions& options() const { return document.step().tables.secondary.options; }

    template <typename Dialog>
    Dialog* ask(Fix::Action action) {
        document.applyFix({action}, {Side::Secondary});
        return shown<Dialog>(&pane);
    }
};

QString breaksOf(const LayoutDraft& draft) {
    QStringList positions;
    for (const int position : draft.breaks())
        positions << QString::number(position);
    return positions.join(' ');
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

    ScratchFolder settings_;

private slots:
    void initTestCase() {
        applyTheme(Theme::Light);
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings_.path());
    }

    void cleanup() { Scheduler::instance().waitForAll(); }

    void anEncodingIsPickedByEye_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("trial");
        QTest::addColumn<QString>("firstRow");
        const QString western = "Western European (windows-1252),";
        QTest::newRow("below titles") << vendors << western + "1;Köln;1,50"
                                      << "1,Köln,1,50";
        QTest::newRow("far down") << "a,b\n" + QByteArray("1,x\n").repeated(90'000) + "2,\xE9t\xE9\n"
                                  << western + "2,été"
                                  << "1,x";
        QTest::newRow("far right") << "a,b\n1,x\n2," + QByteArray(998, 'x') + "\xE9\n"
                                   << western + "…" + QString(40, 'x') + "é"
                                   << "1,x";
        QTest::newRow("Japanese") << QByteArray("a,b\n1,\x93\x8C\x8B\x9E\n") << "Japanese (Shift_JIS),1,東京"
                                  << "1,東京";
        QTest::newRow("web page") << QByteArray("<table><tr><td>a<td>b\n<tr><td>1<td>K\xF6ln\n</table>")
                                  << western + "1 Köln"
                                  << "1,Köln";
        QTest::newRow("UTF-16 without a mark")
            << QByteArray("a\0,\0b\0\n\0x\0,\0y\0\n\0", 16) << "Unicode (UTF-16LE),a,b"
            << "x,y";
    }

    void anEncodingIsPickedByEye() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, trial);
        QFETCH(QString, firstRow);
        OpenPane user(bytes);
        auto* trials = shown<QTreeWidget>(&user.pane, "encodingTrials");
        QTRY_VERIFY(trials->topLevelItemCount() > 0);
        QVERIFY(!shown<QAbstractButton>(&user.pane, "useEncoding")->isEnabled());
        for (int row = 0; row < trials->topLevelItemCount(); ++row) {
            if (rowOf(trials->model(), row) == trial)
                trials->setCurrentItem(trials->topLevelItem(row));
        }
        shown<QAbstractButton>(&user.pane, "useEncoding")->click();
        QTRY_COMPARE(rowOf(user.pane.view(), 0), firstRow);
        QVERIFY(user.pane.view()->isVisible());
    }

    void thePreviewFollowsEveryChoiceAndOnlyOkKeepsThem() {
        OpenPane user(vendors);
        auto* dialog = user.ask<ReadOptionsDialog>(Fix::Action::ChooseEncoding);
        auto* encoding = shown<QComboBox>(dialog, "encoding");
        QCOMPARE(dialog->focusWidget(), encoding);
        encoding->setEditText("1252");
        emit encoding->lineEdit()->editingFinished();
        const auto* preview = shown<TableView>(dialog);
        QTRY_COMPARE(rowOf(preview, 0), "1,Köln,1,50");
        QTRY_COMPARE(shown<QComboBox>(dialog, "separator")->currentText(), "Semicolon");
        QTRY_COMPARE(shown<QSpinBox>(dialog, "skip")->value(), 2);
        QVERIFY(!dialog->findChild<QComboBox*>("sheet")->isVisible());

        choose(shown<QComboBox>(dialog, "separator"), "Pipe");
        QTRY_COMPARE(preview->rows().columnCount(), 1);
        QVERIFY(click(dialog, "Back to semicolon"));
        QTRY_COMPARE(preview->rowCount(), 3);
        shown<QSpinBox>(dialog, "footer")->setValue(2);
        QTRY_COMPARE(preview->positionInWords(), "Row 2, line 5");

        QVERIFY(user.options() == ReadOptions());
        QVERIFY(click(dialog, "OK"));
        QVERIFY(user.options() == ReadOptions({.encoding = "windows-1252", .footer = 2}));
        user.document.undoStack()->undo();
        QVERIFY(user.options() == ReadOptions());
    }

    void aPageOffersItsTablesAndShowsItsEncoding() {
        OpenPane user("<meta "
                      "charset=latin1><table><tr><td>Ort<tr><td>Hof</"
                      "table><table><tr><td>a<td>b<tr><td>1<td>K\xC3\xB6ln</table>");
        auto* dialog = user.ask<ReadOptionsDialog>(Fix::Action::ChooseEncoding);
        auto* encoding = shown<QComboBox>(dialog, "encoding");
        const auto* preview = shown<TableView>(dialog);
        QTRY_COMPARE(encoding->currentData().toString(), "windows-1252");
        QTRY_COMPARE(shown<QComboBox>(dialog, "sheet")->currentText(), "Table 2");
        choose(encoding, "Unicode (UTF-8)");
        QTRY_COMPARE(rowOf(preview, 0), "1,Köln");
        choose(shown<QComboBox>(dialog, "sheet"), "Table 1");
        QTRY_COMPARE(rowOf(preview, 0), "Hof");
        QVERIFY(click(dialog, "OK"));
        QVERIFY(user.options() == ReadOptions({.encoding = "UTF-8", .sheet = "Table 1"}));
    }

    void anySeparatorCanBeTyped() {
        OpenPane user("a~b\n1~2\n");
        auto* dialog = user.ask<ReadOptionsDialog>(Fix::Action::ChooseDelimiter);
        QCOMPARE(dialog->focusWidget()->objectName(), "separator");
        choose(shown<QComboBox>(dialog, "separator"), "Another character");
        QTest::keyClicks(shown<QLineEdit>(dialog, "otherSeparator"), "~");
        QTRY_COMPARE(rowOf(shown<TableView>(dialog), 0), "1,2");
    }

    void aDeclarationGoesWithItsField() {
        OpenPane user("a,b\nc,d\n1,2\n");
        user.document.applyFix({Fix::Action::DeclareField, "a", "text"}, {Side::Secondary});
        auto* dialog = user.ask<ReadOptionsDialog>(Fix::Action::SkipLines);
        QCOMPARE(dialog->focusWidget()->objectName(), "skip");
        QTest::keyClicks(dialog->focusWidget(), "1");
        QTRY_COMPARE(rowOf(shown<TableView>(dialog), 0), "1,2");
        QVERIFY(click(dialog, "OK"));
        QTRY_COMPARE(rowOf(user.pane.view(), 0), "1,2");
    }

    void aByteOrderMarkSettlesTheEncoding() {
        OpenPane user(QByteArray("\xFF\xFEx\0\n\0y\0\n\0", 10));
        user.pane.editOptions();
        const auto* encoding = shown<QComboBox>(&user.pane, "encoding");
        QTRY_COMPARE(encoding->currentText(), "Unicode (UTF-16LE)");
        QVERIFY(!encoding->isEnabled());
    }

    void aSheetIsChosenInThePaneOrInTheOptions() {
        const QByteArray header = "<row><c t='str'><v>n</v></c></row>";
        const WorkbookParts parts{
            .rowsOfSheets = {"", header + "<row><c><v>3</v></c></row>", header + "<row><c><v>4</v></c></row>"},
            .workbook = "<sheets><sheet name='Cover' r:id='s1'/><sheet name='March' r:id='s2'/>"
                        "<sheet name='April' r:id='s3'/></sheets>"};
        OpenPane user(zipArchive(parts.entries()));
        QVERIFY(click(&user.pane, "Read \"March\""));
        QTRY_COMPARE(rowOf(user.pane.view(), 0), "3");
        choose(shown<QComboBox>(&user.pane, "paneSheet"), "April");
        QTRY_COMPARE(rowOf(user.pane.view(), 0), "4");

        user.pane.editOptions();
        auto* dialog = shown<ReadOptionsDialog>(&user.pane);
        QTRY_COMPARE(shown<QComboBox>(dialog, "sheet")->currentText(), "April");
        QVERIFY(!dialog->findChild<QComboBox*>("separator")->isVisible());
        choose(shown<QComboBox>(dialog, "sheet"), "March");
        QTRY_COMPARE(rowOf(shown<TableView>(dialog), 0), "3");
        QVERIFY(click(dialog, "OK"));
        QCOMPARE(user.options().sheet, "March");
    }

    void theRulerMakesALayout() {
        OpenPane user(ledger);
        auto* dialog = user.ask<LayoutDialog>(Fix::Action::ChooseLayout);
        auto* fields = shown<QTreeWidget>(dialog, "layoutFields");
        shown<QSpinBox>(dialog, "layoutSkip")->setValue(1);
        QTRY_COMPARE(rowOf(fields->model(), 1), "Name,6,9,Guessed,Acme");

        auto* ruler = shown<LayoutRuler>(dialog);
        QTest::mousePress(ruler->viewport(), Qt::LeftButton, {}, ruler->pointOf(8));
        QTest::mouseMove(ruler->viewport(), ruler->pointOf(10));
        QTest::mouseRelease(ruler->viewport(), Qt::LeftButton, {}, ruler->pointOf(10));
        QCOMPARE(rowOf(fields->model(), 2), "field_3,11,4,Guessed,all");
        QTest::mouseDClick(ruler->viewport(), Qt::LeftButton, {}, ruler->pointOf(10));
        QCOMPARE(fields->topLevelItemCount(), 3);

        QTest::keyClick(ruler, Qt::Key_Left, Qt::ControlModifier);
        QTest::keyClick(ruler, Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(rowOf(fields->model(), 0), "Code,1,4,Guessed,0001");
        QTest::keyClick(ruler, Qt::Key_Left);
        QTest::keyClick(ruler, Qt::Key_Space);
        QCOMPARE(fields->topLevelItemCount(), 4);
        QTest::keyClick(ruler, Qt::Key_Delete);

        fields->setCurrentItem(fields->topLevelItem(2));
        QTest::keyClicks(shown<QLineEdit>(dialog, "fieldName"), "Net");
        choose(shown<QComboBox>(dialog, "fieldType"), "Date in a given format");
        QCOMPARE(fields->currentItem()->text(4), "\"001250\" does not fit");
        shown<QComboBox>(dialog, "dateFormat")->setEditText("YYYY");
        QVERIFY(!buttonOf(dialog, "Save and Use…"));
        choose(shown<QComboBox>(dialog, "fieldType"), "Number with implied decimals");
        QCOMPARE(fields->currentItem()->text(4), "001250 reads as 12.50");

        QVERIFY(click(dialog, "Save and Use…"));
        const QPointer stillOpen(dialog);
        nameFile(dialog, user.folder.path("layout.xlsx"));
        QTRY_VERIFY(stillOpen && labelsOf(dialog).join(' ').contains(".xlsx"));
        QVERIFY(user.folder.read("layout.xlsx").isNull());

        QVERIFY(click(dialog, "Save and Use…"));
        nameFile(dialog, user.folder.path("layout.csv"));
        QTRY_COMPARE(rowOf(user.pane.view(), 0), "0001,Acme,001250");
        QCOMPARE(user.folder.read("layout.csv"), "name,start,length,type,interfile_layout\nCode,1,4,,1\nName,5,10,,1\n"
                                                 "Net,15,6,number(implied 2),1\n");
    }

    void aLayoutIsLoadedFromTheOptions() {
        OpenPane user("0001Acme\n0002Birk\n");
        user.pane.editOptions();
        auto* options = shown<ReadOptionsDialog>(&user.pane);
        choose(shown<QComboBox>(options, "format"), "Of fixed width");
        auto* dialog = shown<LayoutDialog>(options);
        QVERIFY(click(dialog, "Load a Layout…"));
        nameFile(dialog, user.folder.write("wrong.csv", "a,b\n1,2\n"));
        QTRY_VERIFY(labelsOf(dialog).join(' ').contains("A layout needs the fields"));
        QVERIFY(click(dialog, "Load a Layout…"));
        nameFile(dialog, user.folder.write("layout.csv", "name,start,length\nName,5,4\nCode,3,2\n"));
        QVERIFY(click(dialog, "Use This Layout"));
        QTRY_COMPARE(rowOf(shown<TableView>(options), 0), "Acme,01");
        QVERIFY(!options->findChild<QComboBox*>("separator")->isVisible());
    }

    void breaksBehaveAsASetOfPositions() {
        constexpr int width = 20;
        Dice dice(3);
        LayoutDraft draft{.lines = {std::u32string(width, 'x')}, .fields = {{.extent = {1, width}}}};
        std::set<int> model{0, width};
        for (int step = 0; step < 2000; ++step) {
            const int position = dice.between(1, width - 1);
            if (model.insert(position).second) {
                draft.addBreak(position);
            } else if (dice.between(0, 1) == 0) {
                const auto at = model.find(position);
                const int wanted = dice.between(-3, width + 3);
                const int reached = std::clamp(wanted, *std::prev(at) + 1, *std::next(at) - 1);
                model.erase(at);
                model.insert(reached);
                QCOMPARE(draft.moveBreak(position, wanted), reached);
            } else {
                model.erase(position);
                draft.removeBreak(position);
            }
            QCOMPARE(draft.fields.size() + 1, model.size());
            auto edge = model.begin();
            for (const fixed::LayoutField& field : draft.fields) {
                QCOMPARE(startOf(field), *edge);
                QCOMPARE(endOf(field), *++edge);
            }
        }
    }

    void breaksMendTheGapsOfALoadedLayout() {
        LayoutDraft draft{.lines = {std::u32string(20, 'x')}, .fields = {{"a", {3, 3}}, {"b", {11, 2}}}};
        draft.addBreak(8);
        QCOMPARE(breaksOf(draft), "2 5 8 10 12");
        QCOMPARE(draft.namedLayout()[1].name, "field_2");
        for (const int position : {2, 10, 12})
            draft.removeBreak(position);
        QCOMPARE(breaksOf(draft), "5 8 20");
        QCOMPARE(draft.fields.size(), 3);
    }

    void manyMessagesLeaveTheRowsMostOfThePane() {
        OpenPane user("Title\n\na,b,c\n" + QByteArray("1,2,3\n1,2,3\n1,2,3\n1,2,3,4\n").repeated(60));
        QVERIFY(click(&user.pane, "Show line 83"));
        QTRY_COMPARE(user.pane.view()->positionInWords(), "Row 80, line 83");
        QVERIFY(user.pane.view()->height() > user.pane.height() / 2);
        QVERIFY(!buttonOf(&user.pane, "Show line 1"));
    }

    void aFolderIsOneTable() {
        OpenPane user;
        user.folder.write("months/1.csv", "a,b\n1,2\n");
        user.folder.write("months/2.csv", "b,a\n4,3\n");
        user.document.openFile(Side::Secondary, user.folder.path("months/"));
        QTRY_COMPARE(rowOf(user.pane.view(), 1), "3,4");
        QVERIFY(labelsOf(&user.pane).contains("months"));
        QTRY_VERIFY(labelsOf(&user.pane).contains("2 rows in 2 files · UTF-8, comma"));
        QVERIFY(user.document.opened(Side::Secondary)->info.isFolder);
        user.pane.showLine(2);
        QVERIFY(QToolTip::text().contains("Look for line 2 in the file that the message names"));
    }

    void theProfileFindsWhatTheGuessMissed() {
        OpenPane user("kind,amount\n" + QByteArray("a,1.5\nb,\n").repeated(15'000) +
                      QByteArray("a,soon\n").repeated(8000));
        QTRY_VERIFY(user.document.table(Side::Secondary));
        QVERIFY(click(&user.pane, "Profile"));
        const auto* dialog = shown<ProfileDialog>(&user.pane);
        const auto* fields = shown<QTreeWidget>(dialog, "profiledFields")->model();
        QTRY_COMPARE(rowOf(fields, 1), "amount,Number, 1234.5,15,000,2,8,000");
        QCOMPARE(shown<ProfileHistogram>(dialog)->accessibleDescription(), "a: 23,000 rows; b: 15,000 rows");

        user.pane.showProfile("amount");
        QVERIFY(click(dialog, "Show line 30002"));
        QTRY_COMPARE(user.pane.view()->positionInWords(), "Row 30,001, line 30,002");
        QVERIFY(click(&user.pane, "Profile"));
        QVERIFY(click(dialog, "Read amount as text"));
        QTRY_COMPARE(rowOf(fields, 1), "amount,Text,15,000,2,0");
        QTRY_VERIFY(labelsOf(dialog).contains("Text (set by you)"));
    }

    void outputOptionsFollowTheOperation() {
        OpenDocument document;
        OutputOptions options(&document);
        options.show();
        QVERIFY(document.open("id,name,amount\na,x,1.5\n", "id,name,amount\nb,y,2.5\n"));
        document.edit("Key", [](Step& step) { step.key = {{.field = {"id", "id"}}}; });
        auto* totals = shown<QListWidget>(&options, "totals");
        totals->item(0)->setCheckState(Qt::Unchecked);
        QVERIFY(document.step().totals.isEmpty());
        document.undoStack()->undo();
        QCOMPARE(totals->item(0)->checkState(), Qt::Checked);

        document.edit("Update", [](Step& step) { step.operation = Update(); });
        QVERIFY(!options.findChild<QLineEdit*>("sourceField")->isVisible());
        QVERIFY(!buttonOf(&options, "Write a file: Changed cells"));
        document.edit("Lists", [](Step& step) { step.changesPath = step.unmatchedPaths.secondary = "list.csv"; });
        QTRY_VERIFY(buttonOf(&options, "Write a file: Changed cells"));
        const ScratchFolder folder;
        folder.write("out-changes.csv", "older");
        Job job = document.job();
        job.steps.front().rejectsPath = folder.write("own.csv", "");
        job.reportPath = folder.write("report.html", "last month");
        job.summaryPath = folder.path("new.json");
        job = writingTo(job, folder.path("out.csv.gz"));
        QCOMPARE(job.steps.front().changesPath, folder.path("out-changes-2.csv"));
        QCOMPARE(job.steps.front().unmatchedPaths.primary, "");
        QCOMPARE(job.steps.front().unmatchedPaths.secondary, folder.path("out-unmatched-secondary.csv"));
        QCOMPARE(job.steps.front().rejectsPath, folder.path("own-2.csv"));
        QCOMPARE(job.reportPath, folder.path("report-2.html"));
        QCOMPARE(job.summaryPath, folder.path("new.json"));
        job.steps.front().operation = Link();
        QCOMPARE(writingTo(job, job.output().path).steps.front().changesPath, "");
    }

    void everyResultReadsBack() {
        const ScratchFolder folder;
        Job job{{{.operation = Export()}}};
        job.steps.front().tables.primary = {folder.write("t.csv", "a|b|c;Ort\n0|0|7;K\xF6ln\n"), {"windows-1252", ';'}};
        for (const QString& filter : outputNameFilters()) {
            for (const OutputDialect dialect :
                 {OutputDialect::Standard, OutputDialect::Primary, OutputDialect::Excel}) {
                job.output().dialect = dialect;
                const Job writing = writingTo(job, withEndingOf(folder.path("v1.2.CSV.gz"), filter));
                QVERIFY(filter.contains("(*" + writing.output().path.section("v1.2", -1) + ')'));
                const auto summary = runOrThrow(writing, {}).last();
                TableView view;
                view.setTable(
                    openTable(writtenTable(writing.output(), summary.infos.primary.dialect), Side::Primary, {}));
                QTRY_COMPARE(rowOf(&view, 0), "0|0|7,Köln");
            }
        }
    }
};

QTEST_MAIN(ReadingTest)
#include "reading_test.moc"
