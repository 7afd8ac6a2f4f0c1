#include "tests/ui/support/open_document.h"
#include "tests/ui/support/window_driver.h"
#include "ui/widgets/common/message_view.h"
#include "ui/widgets/expression/expression_edit.h"
#include "ui/widgets/table/table_view.h"
#include "ui/wizard/change_card.h"
#include "ui/wizard/comparison_model.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QResource>
#include <QTableView>
#include <QTreeWidget>
#include <QWizard>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr auto fewFields = "id,amount,Latitude\na,1.50,7\n";
constexpr auto otherFields = "id;extra;amount;Lat\nb;<b>x;2,50;8\n";

// Two days of one report, between which fields were renamed, moved and added, and the dates changed their format.
constexpr auto earlierReport = "Station,Region/District,Last Reading,Rainfall,Latitude,Longitude\n"
                               "Alta,North,2024-05-17T06:13:08,12,69.9689,23.2716\n"
                               "Bodo,,2024-05-17T17:43:03,0,67.2804,14.4049\n";
constexpr auto laterReport = "Code,Region_District,Station,Last Reading,Lat,Long_,Rainfall\n"
                             "07,West,Voss,5/18/24 23:45,60.62869,6.41474,31\n"
                             "12,North,Alta,5/18/24 7:05,69.96887,23.27165,4\n";

/// The real window, with what the wizard in it shows.
class WizardUser : public WindowDriver, public ScratchFolder {
public:
    [[nodiscard]] bool compare(const QByteArray& primary, const QByteArray& secondary) {
        drop({write("p.csv", primary), write("s.csv", secondary)});
        if (!click("compareStructures") || !grid())
            return false;
        new QAbstractItemModelTester(grid()->model(), grid());
        return true;
    }

    QTableView* grid() const { return shown<QTableView>("comparison"); }
    const Job& job() { return document().job(); }
    const Step& step() { return document().step(); }
    void pick(const QString& box, const QString& text) const { test::choose(shown<QComboBox>(box), text); }

    QString verdicts() const {
        QStringList words;
        for (int row = 0; row < grid()->model()->rowCount(); ++row)
            words << grid()->model()->index(row, ComparisonModel::verdictColumn).data().toString();
        return words.join(", ");
    }

    /// The cards in the list "proposed" or "applied", each as the texts of its visible labels.
    QStringList cards(const QString& list) const {
        QStringList texts;
        for (const ChangeCard* card : shown<QWidget>(list)->findChildren<ChangeCard*>()) {
            QStringList labels;
            for (const QLabel* label : card->findChildren<QLabel*>())
                labels << (label->isVisible() ? label->text() : QString());
            texts << labels.join(' ').simplified();
        }
        texts.removeAll(QString());
        return texts;
    }

    [[nodiscard]] bool run() { return click("run") && nameFile(path("out.csv")); }
};

QString rowOf(const QAbstractItemModel* model, int row) {
    QStringList cells;
    for (int column = 0; column < model->columnCount(); ++column)
        cells << model->index(row, column).data().toString();
    return cells.join('|');
}

QString previewOf(const WizardUser& user, const QString& view, int row) {
    return rowOf(user.shown<TableView>(view)->findChild<QTableView*>()->model(), row);
}

QByteArray sample(const QString& name) {
    return QResource(":/samples/" + name).uncompressedData();
}

} // namespace

class WizardTest : public QObject {
    Q_OBJECT

private slots:
    void alignsBothTables() {
        WizardUser user;
        QVERIFY(user.compare(fewFields, otherFields));
        const QAbstractItemModel* model = user.grid()->model();
        QCOMPARE(rowOf(model, 1), "2|amount|number||4|2|1234.5||1.50|They differ|3|amount|number||4|2|1234,5||2,50");
        QCOMPARE(rowOf(model, 3), "|||||||||No partner|2|extra|text||4||||<b>x");
        QVERIFY(model->index(3, model->columnCount() - 1).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;x"));
        QVERIFY(user.textOf("summary").endsWith("1 pair differs, 3 fields without a partner"));
    }

    void fixesLeadFromProblemToProblem() {
        WizardUser user;
        QVERIFY(user.compare(fewFields, otherFields));
        for (const int problem : {1, 2, 3}) {
            QTRY_COMPARE(user.grid()->currentIndex().row(), problem);
            user.shown<MessageView>("remark")->findChild<QPushButton*>()->click();
        }
        QTRY_COMPARE(user.verdicts(), "The same, The same, Paired, Kept");
        QVERIFY(user.click("done"));
        QCOMPARE(user.step().structure, (StructureRules{{{"Latitude", "Lat"}}, KeptFields::Union, false, true}));
    }

    void pairsByHand() {
        WizardUser user;
        QVERIFY(user.compare(fewFields, otherFields));
        user.pick("partner", "(no partner)");
        QCOMPARE(user.step().structure.map, (std::vector<NamedPair>{{"", "amount"}}));
        user.grid()->selectRow(4);
        user.pick("partner", "Latitude");
        QCOMPARE(user.step().structure.map, (std::vector<NamedPair>{{"Latitude", "amount"}}));
        QCOMPARE(user.verdicts(), "The same, No partner, Paired, No partner, No partner");
        QVERIFY(user.click("resetPairs"));
        QVERIFY(user.step().structure.map.empty());
    }

    void cancelUndoesOnlyItsOwnEdits() {
        WizardUser user;
        QVERIFY(user.compare(fewFields, otherFields));
        QVERIFY(user.click("pairAll") && user.click("done") && user.click("compareStructures"));
        user.pick("keptFields", "Keep only shared fields");
        QCOMPARE(user.verdicts(), "The same, They differ, Paired, Left out");
        user.shown<QWizard>()->reject();
        QCOMPARE(user.step().structure, (StructureRules{.map = {{"Latitude", "Lat"}}}));
    }

    void showsAMapThatNamesAnUnknownField() {
        WizardUser user;
        QVERIFY(user.compare(fewFields, otherFields));
        user.document().edit("Map", [](Step& step) { step.structure.map = {{"id", "gone"}}; });
        QCOMPARE(user.grid()->model()->rowCount(), 0);
        QVERIFY(user.textOf("compareErrors").contains("gone"));
    }

    void renamedFieldsAndTwoDateFormatsMergeWithNoFormula() {
        WizardUser user;
        QVERIFY(user.compare(earlierReport, laterReport));
        QVERIFY(user.click("&Pair all 3") && user.click("Rewrite in one format") && user.click("Keep all fields"));
        QTRY_COMPARE(user.verdicts(), "The same, Paired, The same, The same, Paired, Paired, Kept");

        QVERIFY(user.click("next"));
        QTRY_VERIFY(user.cards("applied").join('\n').contains("It changes 2 of 2 values. All can be read."));
        QVERIFY(user.cards("applied").front().contains("line 3 5/18/24 7:05 → 2024-05-18T07:05:00"));
        QVERIFY(user.click("next"));
        QTRY_COMPARE(previewOf(user, "secondaryPreview", 0), "Voss|West|2024-05-18T23:45:00|31|60.62869|6.41474|07");

        QVERIFY(user.click("done"));
        user.document().edit("Key", [](Step& step) { step.key = {parseKeyPart("Station")}; });
        QVERIFY(user.waitForSurveys() && user.run());
        QTRY_COMPARE(user.read("out.csv"), "Station,Region/District,Last Reading,Rainfall,Latitude,Longitude,Code\n"
                                           "Alta,North,2024-05-17T06:13:08,12,69.9689,23.2716,\n"
                                           "Alta,North,2024-05-18T07:05:00,4,69.96887,23.27165,12\n"
                                           "Bodo,,2024-05-17T17:43:03,0,67.2804,14.4049,\n"
                                           "Voss,West,2024-05-18T23:45:00,31,60.62869,6.41474,07\n");
    }

    void everyChangeCanBeUndoneAndRedone() {
        WizardUser user;
        QVERIFY(user.compare("id,Latitude,day,zip,town\na,7,2025-03-14,00420,BONN\n",
                             "id,more,Lat,day,zip,town\nb,x,8,03/04/2025,421,Oslo\n"));
        std::vector<Job> history{user.job()};
        const auto change = [&](const QString& button) {
            const bool isChanged = user.click(button) && user.job() != history.back();
            history.push_back(user.job());
            return isChanged;
        };
        QVERIFY(change("pairAll") && user.click("next"));
        for (const char* button : {"Read day as MM/DD/YYYY", "applyAll", "apply", "apply", "moveDown", "remove"})
            QVERIFY2(change(button), button);
        QCOMPARE(user.step().conversions.secondary,
                 (std::vector<Conversion>{{Conversion::Kind::Convert, "zip", R"(PADLEFT(zip, 5, "0"))"}}));

        for (auto earlier = history.rbegin() + 1; earlier != history.rend(); ++earlier)
            QVERIFY(user.click("undo") && user.job() == *earlier);
        QVERIFY(!user.shown<QPushButton>("undo")->isEnabled());
        for (const Job& later : std::span(history).subspan(1))
            QVERIFY(user.click("redo") && user.job() == later);
    }

    void theEditorShowsErrorsAndResultsAsOneTypes() {
        WizardUser user;
        QVERIFY(user.compare("id,net\na,10.00\nb,0\n", "id,net\nc,2.50\n"));
        QVERIFY(user.click("next") && user.click("compute"));
        QTest::keyClicks(user.shown<QWidget>("newName"), "share");
        auto* edit = user.shown<ExpressionEdit>("expression");
        edit->setExpression("5 / nett");
        QTRY_VERIFY(user.textOf("expressionErrors").contains("Character 5"));
        QVERIFY(!user.shown<QPushButton>("ok")->isEnabled());

        edit->setExpression("5 /");
        QTest::keyClicks(edit, " ne");
        QVERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QCOMPARE(edit->expression(), "5 / net");
        QTRY_VERIFY(user.textOf("counts").contains("It computes 1 of 2 values. 1 cannot be read"));
        QCOMPARE(user.textOf("after"), "0.5");
        QVERIFY(user.click("badLines"));
        QVERIFY(user.textOf("trialMessages").contains("Line 3"));
        QVERIFY(user.click("ok"));
        QCOMPARE(user.step().conversions.primary,
                 (std::vector<Conversion>{{Conversion::Kind::Compute, "share", "5 / net"}}));
    }

    void anAuditorMergesAGermanExportWithoutVoidedRows() {
        WizardUser user;
        const QByteArray ledger = sample("ledger-erp.csv");
        user.drop({user.write("ledger.csv", ledger), user.write("kreditoren.txt", sample("kreditoren.txt"))});
        QTRY_VERIFY(user.shown<QTreeWidget>("encodingTrials"));
        auto* encodings = user.shown<QTreeWidget>("encodingTrials");
        QTRY_VERIFY(!encodings->findItems("März", Qt::MatchContains, 1).isEmpty());
        encodings->setCurrentItem(encodings->findItems("März", Qt::MatchContains, 1).front());
        QVERIFY(user.click("useEncoding") && user.click("acceptKey"));
        QCOMPARE(user.step().key.front().field, (NamedPair{"Vendor_No", "Kreditor"}));

        QVERIFY(user.click("compareStructures") && user.click("&Pair all 4"));
        user.pick("keptFields", "Keep all fields");
        QVERIFY(user.click("next") && user.click("&Apply the 2 fixes that lose nothing"));
        QTRY_COMPARE(user.cards("proposed").size(), 1);
        QVERIFY(user.click("apply") && user.click("done") && user.click("scopeToggle"));

        const qsizetype voided = ledger.count(",void\n");
        user.shown<ExpressionEdit>("scopeIf")->setExpression(R"(Status <> "void")");
        QTRY_VERIFY(user.textOf("scopeStatus").endsWith(QString("of 40 rows, and leaves out %1.").arg(voided)));
        QVERIFY(user.waitForSurveys());
        QCOMPARE(user.document().survey(Side::Primary)->counts.takingPart(), 40 - voided);
        QTRY_COMPARE(user.textOf("outlook"), QString("%1 rows expected").arg(40 - voided + 16));
        user.document().edit("Total", [](Step& step) { step.totals = {"Amount"}; });
        QVERIFY(user.waitForSurveys() && user.run());
        QTRY_COMPARE(user.resultRows(), 40 - voided + 16);
        QVERIFY(user.textOf("primaryAccount").contains(QRegularExpression(R"(Out of scope\n\d+\n-?[\d,]+\.\d\d)")));

        const QStringList lines = QString::fromUtf8(user.read("out.csv")).trimmed().split('\n').mid(1);
        const QRegularExpression oneFormat(R"(^0000\d{6},[A-Z]+-\d+,2025-03-\d\d,-?\d+\.\d\d,[^,]+,(posted)?$)");
        QCOMPARE(lines.filter(oneFormat), lines);
        QVERIFY(std::ranges::is_sorted(lines, {}, [](const QString& line) { return line.left(10); }));
        QVERIFY(lines.contains("0000100079,R-91,2025-03-04,-1250.00,Prüfgebühr,"));
        QVERIFY(user.click("saveReport") && user.nameFile(user.path("report.html")));
        QTRY_VERIFY(user.read("report.html").contains("Status &lt;&gt; &quot;void&quot;"));
    }
};

QTEST_MAIN(WizardTest)
#include "wizard_test.moc"
