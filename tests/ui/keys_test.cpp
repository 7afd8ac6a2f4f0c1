#include "tests/ui/support/open_document.h"
#include "ui/document/open_questions.h"
#include "ui/models/key_distribution.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/keys/key_chart.h"
#include "ui/widgets/keys/key_editor.h"
#include "ui/widgets/keys/key_part_editor.h"
#include "ui/widgets/keys/keys_page.h"

#include <QAction>
#include <QCheckBox>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>

using namespace interfile;
using test::OpenDocument;

namespace {

QString keyOf(const JobDocument& document) {
    QStringList parts;
    for (const KeyPart& part : document.step().key)
        parts << spellKeyPart(part);
    return parts.join(' ');
}

void setKey(JobDocument& document, const QString& part) {
    document.edit("Key", [&](Step& step) { step.key = {parseKeyPart(part)}; });
}

void click(const QWidget& parent, const char* name) {
    auto* button = parent.findChild<QAbstractButton*>(name);
    QVERIFY2(button && button->isVisible() && button->isEnabled(), name);
    button->click();
}

/// One sampled key for each letter.
OrderSurvey surveyOf(std::string_view letters, std::int64_t rows) {
    OrderSurvey survey{.counts = {.read = rows}};
    for (const char letter : letters)
        survey.sample.push_back({std::string(1, letter), QString(QChar(letter))});
    return survey;
}

QStringList binsInWords(const KeyDistribution& distribution) {
    QStringList bins;
    for (const KeyBin& bin : distribution.bins)
        bins << QString("%1-%2 %3 %4").arg(bin.firstKey, bin.lastKey).arg(bin.rows.primary).arg(bin.rows.secondary);
    return bins;
}

} // namespace

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void cleanupTestCase() { Scheduler::instance().waitForAll(); }

    void binsScaleSamplesToRows() {
        const OrderSurvey primary = surveyOf("aabc", 400);
        const OrderSurvey secondary = surveyOf("cde", 3);
        const KeyDistribution both = distributeKeys({&primary, &secondary}, 3);
        QCOMPARE(binsInWords(both), QStringList({"a-b 300 0", "c-d 100 2", "e-e 0 1"}));
        QVERIFY(!both.isExact);
        const KeyDistribution one = distributeKeys({nullptr, &secondary}, 64);
        QCOMPARE(binsInWords(one), QStringList({"c-c 0 1", "d-d 0 1", "e-e 0 1"}));
        QVERIFY(one.isExact);
        QVERIFY(distributeKeys({}, 64).bins.empty());
    }

    void acceptsTheSuggestedKey() {
        OpenDocument document;
        KeyEditor editor(&document);
        editor.show();
        QVERIFY(document.open("R&D,v\n9,x\n10,x\n", "R&D,v\n8,x\n11,x\n"));
        QVERIFY(editor.findChild<QPushButton*>("acceptKey")->text().contains("R&&D"));
        click(editor, "acceptKey");
        QCOMPARE(keyOf(document), "R&D:number");
        QVERIFY(document.waitForSurveys());
        QCOMPARE(editor.findChild<QLabel*>("verdict")->text(), "In order");
    }

    void addsReordersAndRemovesParts() {
        OpenDocument document;
        KeyEditor editor(&document);
        editor.show();
        QVERIFY(document.open("a,b,c\nx,1,y\n", "c,b,a\ny,1,x\n"));
        click(editor, "addKeyPart");
        click(editor, "addKeyPart");
        QCOMPARE(keyOf(document), "a b:number");

        const KeyPartEditor* second = editor.findChildren<KeyPartEditor*>().last();
        QTRY_VERIFY(second->isVisible());
        click(*second, "up");
        QCOMPARE(keyOf(document), "b:number a");
        test::choose(second->findChild<QComboBox*>("primaryKeyField"), "c");
        QCOMPARE(keyOf(document), "b:number c");
        test::choose(second->findChild<QComboBox*>("secondaryKeyField"), "a");
        QCOMPARE(keyOf(document), "b:number c=a");
        click(editor, "remove");
        QCOMPARE(keyOf(document), "c=a");
        QCOMPARE(editor.findChild<QComboBox*>("primaryKeyField")->currentText(), "c");
        document.undoStack()->undo();
        QCOMPARE(editor.findChild<QComboBox*>("primaryKeyField")->currentText(), "b");
    }

    void anotherFieldKeepsItsPartnerAndAComparisonThatFits() {
        OpenDocument document;
        const KeyEditor editor(&document);
        QVERIFY(document.open("Row,Name,Paid\n1,x,7\n", "Staff,Unit,Town,Code\n7,y,z,A1\n"));
        setKey(document, "Row=Staff:number");
        test::choose(editor.findChild<QComboBox*>("primaryKeyField"), "Paid");
        QCOMPARE(keyOf(document), "Paid=Staff:number");
        test::choose(editor.findChild<QComboBox*>("secondaryKeyField"), "Code");
        QCOMPARE(keyOf(document), "Paid=Code");
    }

    void switchesEveryOptionOnAndOff() {
        OpenDocument document;
        const KeyEditor editor(&document);
        QVERIFY(document.open("a,b\n1,x\n", "a,b\n2,y\n"));
        setKey(document, "a");
        int options = 0;
        for (QAction* action : editor.findChildren<QAction*>()) {
            if (!action->isCheckable() || action->objectName() == "text")
                continue;
            ++options;
            action->trigger();
            QCOMPARE(keyOf(document), "a:" + action->objectName());
            (action->actionGroup() ? editor.findChild<QAction*>("text") : action)->trigger();
            QCOMPARE(keyOf(document), "a");
        }
        QVERIFY(options > 12);
    }

    void takesAnyLanguageTagAndSaysWhatIsWrongWithOne() {
        OpenDocument document;
        const KeyEditor editor(&document);
        QVERIFY(document.open("a,b\n1,x\n", "a,b\n2,y\n"));
        setKey(document, "b");
        editor.findChild<QAction*>("anotherLanguage")->trigger();
        const auto enter = [&](const QString& tag) {
            QInputDialog* dialog = editor.findChildren<QInputDialog*>().last();
            dialog->setTextValue(tag);
            dialog->accept();
        };
        enter("Icelandic");
        QVERIFY(editor.findChildren<QInputDialog*>().last()->labelText().contains("is not a language tag"));
        enter(" pt-BR ");
        QCOMPARE(keyOf(document), "b:locale=pt-BR");
    }

    void offersTheOrderThatATableFollows() {
        OpenDocument document;
        KeyEditor editor(&document);
        editor.show();
        QVERIFY(document.open("n,v\n1,x\n2,x\n", "n,v\n8,x\n9,x\n10,x\n"));
        setKey(document, "n");
        QVERIFY(document.waitForSurveys());

        const auto* status = editor.findChild<QWidget*>("secondaryOrder");
        auto* verdict = status->findChild<QLabel*>("verdict");
        QVERIFY(verdict->text().contains("<a href=\"4\">line 4</a>"));
        const QSignalSpy requests(&editor, &KeyEditor::lineRequested);
        emit verdict->linkActivated("4");
        QCOMPARE(requests.value(0), QVariantList({QVariant::fromValue(Side::Secondary), 4}));

        QVERIFY(status->findChild<QCheckBox*>()->isChecked());
        click(*status, "presortSecondary");
        QVERIFY(!document.step().presort.secondary);
        click(*status, "adoptOrder");
        QCOMPARE(keyOf(document), "n:number");
        QTRY_COMPARE(verdict->text(), "In order");
    }

    void showsAKeyProblemAndLeavesADoubtToTheQuestions() {
        OpenDocument document;
        const OpenQuestions questions(&document);
        const KeyEditor editor(&document);
        QVERIFY(document.open("d,v\n2025-03-14,x\n", "d,v\n03/04/2025,x\n"));
        setKey(document, "d=gone");
        const auto* problems = editor.findChild<MessageView*>("keyProblems");
        QCOMPARE(problems->messages().size(), 1U);

        setKey(document, "d:date");
        QVERIFY(problems->messages().empty() && questions.current());
        const Message doubt = *questions.current();
        document.answer(doubt.fixes.front(), doubt.place);
        QTRY_VERIFY(document.survey(Side::Secondary));
    }

    void pageChartsKeysAndListsRows() {
        OpenDocument document;
        KeysPage page(&document);
        page.resize(900, 600);
        page.show();
        QVERIFY(document.open("n,v\n1,x\n1,x\n3,x\n", "n,v\n2,x\n1,x\nten,x\n"));
        QVERIFY(page.findChild<QLabel*>("whatIsMissing")->isVisible());
        setKey(document, "n:number");
        QVERIFY(document.waitForSurveys());

        QTest::keyClick(page.findChild<KeyChart*>(), Qt::Key_Right);
        QCOMPARE(page.findChild<QLabel*>("readOut")->text(), "1:  2 rows in the primary, 1 row in the secondary");

        const auto* rows = page.findChild<QListWidget*>("secondaryFindings");
        // The row that is out of order will be presorted.
        QCOMPARE(rows->count(), 1);
        const QSignalSpy requests(&page, &KeysPage::lineRequested);
        test::finishLayout();
        QTest::mouseClick(rows->viewport(), Qt::LeftButton, {},
                          rows->visualItemRect(rows->item(0)).topLeft() + QPoint(5, 5));
        QCOMPARE(requests.value(0), QVariantList({QVariant::fromValue(Side::Secondary), 4}));
    }
};

QTEST_MAIN(KeysTest)
#include "keys_test.moc"
