// Drives the window through the review of similar names.

#include "core/operations/link/link.h"
#include "core/operations/update/update.h"
#include "tests/ui/support/job_user.h"
#include "ui/widgets/review/marked_letters.h"
#include "ui/widgets/table/table_view.h"

#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

const PerSide<QByteArray> suppliers{
    "Name,Spend\nCobalt Enginering,1\nHarbour Fund III,2\nThe Copy Shop,4\nElm Foods,8\nCobalt Enginering,16\n",
    "Name,Vendor\nCobalt Engineering,V1\nHarbour Fund I,V2\nHarbour Fund II,V3\nInkwell,V4\nElm Foods,V5\n"};

class NameReviewer : public JobUser {
public:
    [[nodiscard]] bool review(const AnyOperation& operation = Link()) {
        return open(operation, suppliers, {"Name"}) && click("reviewNames") && waits(2);
    }
    /// Until the review is up to date, with so many suggestions.
    [[nodiscard]] bool waits(int suggestions) {
        return waitUntil([&] {
            const Review* review = document().findings().review.value();
            return review && review->allSuggestions == suggestions;
        });
    }
    [[nodiscard]] bool matches(const QString& counts) const {
        return waitUntil(
            [&] { return shown<QPushButton>("matches") && shown<QPushButton>("matches")->text().startsWith(counts); });
    }
    QTreeWidget* list(const QString& name = "suggestions") const { return shown<QTreeWidget>(name); }
};

} // namespace

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    /// Drop, Look up, the key, Review, Run, its name, Save.
    void fiftySuppliersFindTheirVendorsInSevenActionsBesideTheDecisions() {
        NameReviewer user;
        const auto sample = [&](const QString& name) {
            return user.write(name, QResource(":/samples/" + name).uncompressedData());
        };
        user.drop({sample("suppliers.csv"), sample("vendor-master.csv")});
        QVERIFY(user.click("linkOperation") && user.click("acceptKey") && user.matches("21 of 50"));
        QTRY_VERIFY(user.textOf("bestHint").contains("28 more rows have a similar name."));
        QVERIFY(user.click("reviewNames") && user.click("acceptAllLikely") && user.waits(7));
        QVERIFY(user.matches("42 of 50") && user.click("rejectRest") && user.waits(0) && user.run());
        QVERIFY(user.read("out.csv").contains("Northwind Tradres GmbH") && user.read("out.csv").contains("Hamburg"));
        QTRY_VERIFY(user.textOf("runVerdict").startsWith("Ties"));
        QVERIFY(user.textOf("runVerdict").contains("21 accepted as likely"));
    }

    void theSampleOpensReadyForReview() {
        NameReviewer user;
        QVERIFY(user.choose("suppliersSample") && user.click("reviewNames") && user.waits(28));
        QTRY_COMPARE(user.list()->topLevelItemCount(), 28);
    }

    void aSuggestionShowsWhatDiffersAndIsDecidedByKey() {
        NameReviewer user;
        QVERIFY(user.review());
        QVERIFY(user.textOf("bestHint").contains("3 more rows have a similar name."));
        const QTreeWidgetItem* partner = user.list("suggestedRows")->topLevelItem(1);
        QCOMPARE(partner->text(1) + ' ' + partner->text(3), "Cobalt Engineering Vendor: V1");
        QCOMPARE(partner->data(1, marksRole).toBitArray().count(true), 1);
        QVERIFY(user.click("acceptMatch") && user.waits(1) && user.matches("3 of 5"));

        user.list("suggestedRows")->setCurrentItem(user.list("suggestedRows")->topLevelItem(3));
        QVERIFY(user.click("acceptCandidate") && user.waits(0) && user.run());
        QCOMPARE(user.read("out.csv"), "Name,Spend,Vendor\nCobalt Enginering,1,V1\nHarbour Fund III,2,V3\n"
                                       "The Copy Shop,4,\nElm Foods,8,V5\nCobalt Enginering,16,V1\n");
    }

    void aRejectedNameTakesItsCandidatesAlongAndUndoBringsItBack() {
        NameReviewer user;
        QVERIFY(user.review());
        user.list()->setCurrentItem(user.list()->topLevelItem(1));
        QVERIFY(user.click("rejectMatch") && user.waits(1));
        QCOMPARE(user.step().decisions.size(), 2U);
        QVERIFY(user.choose("undo") && user.waits(2));
        QTRY_COMPARE(user.list()->topLevelItemCount(), 2);
    }

    void severalSuggestionsAreDecidedAtOnce() {
        NameReviewer user;
        QVERIFY(user.review());
        QVERIFY(user.list()->topLevelItem(1)->text(5).startsWith("Harbour Fund I"));
        user.list()->selectAll();
        QVERIFY(user.click("acceptMatch") && user.waits(0) && user.matches("4 of 5"));
        QVERIFY(user.choose("undo") && user.waits(2));
    }

    void aNameIsMatchedByHand() {
        NameReviewer user;
        QVERIFY(user.review());
        user.shown<QTabWidget>("reviewTabs")->setCurrentIndex(1);
        for (const auto& [name, row] : {std::pair("openPrimaryRows", 2), std::pair("openSecondaryRows", 3)}) {
            auto* grid = user.shown<TableView>(name)->findChild<QTableView*>();
            QTRY_VERIFY(grid->model()->rowCount() > row);
            grid->selectRow(row);
        }
        QTRY_COMPARE(user.textOf("handMatch"), "\"The Copy Shop\" will be matched with \"Inkwell\".");
        QVERIFY(user.click("matchByHand") && user.matches("2 of 5"));
        QTRY_VERIFY(user.textOf("reviewStatus").endsWith("1 made by hand."));
    }

    void decisionsOutlastAnotherOperationAndCanAllBeDropped() {
        NameReviewer user;
        QVERIFY(user.review(Update()) && user.click("acceptAllLikely") && user.click("joinOperation"));
        QVERIFY(user.matches("3 of 5"));
        auto* box = user.shown<QComboBox>("similarNames");
        emit box->activated(2);
        QVERIFY(user.matches("1 of 5") && user.waits(2));
        QVERIFY(!user.step().seeksNames());
    }

    void codesAreSoughtOnlyOnRequest() {
        NameReviewer user;
        QVERIFY(user.open(Link(), {"Id\nINV-10442\n", "Id,Paid\ninv 10442,yes\n"}) && user.choose("reviewPage"));
        QVERIFY(user.click("seekNames") && user.waits(1));
    }
};

QTEST_MAIN(NamesTest)
#include "names_test.moc"
