// F1 opens the manual at the page about what is on screen, and the manual can be searched.

#include "tests/support/scratch_folder.h"
#include "tests/ui/support/window_driver.h"
#include "ui/widgets/manual/manual_pages.h"
#include "ui/widgets/manual/manual_window.h"
#include "ui/widgets/operations/operation_list.h"

#include <QTest>
#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

QString pageOnHelp(WindowDriver& user) {
    const auto* page = user.choose("manual") ? user.shown<QTextBrowser>() : nullptr;
    return page ? page->source().fileName() : QString();
}

QString topLineOf(const QTextBrowser& page) {
    return page.cursorForPosition({0, 5}).block().text();
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void itsLinksAndPicturesWork() {
        WindowDriver user;
        QCOMPARE(pageOnHelp(user), "README.md");
        auto* page = user.shown<QTextBrowser>();
        QVERIFY(page->toPlainText().startsWith("The Interfile manual"));
        QTest::keyClick(page, Qt::Key_Tab);
        QTest::keyClick(page, Qt::Key_Return);
        QCOMPARE(page->source().fileName(), "merge.md");
        QVERIFY(page->toHtml().contains("images/result.png"));
        const QVariant picture = page->document()->resource(QTextDocument::ImageResource, QUrl("images/result.png"));
        QVERIFY(picture.value<QImage>().width() > 0 && picture.value<QImage>().width() < page->viewport()->width());

        page->setSource(QUrl("expressions.md#how-fields-are-read"));
        QCOMPARE(topLineOf(*page), "How fields are read");
        QVERIFY(user.click("Back") && user.click("Back"));
        QCOMPARE(page->source().fileName(), "README.md");
        QVERIFY(user.choose("manual"));
        QCOMPARE(user.window().findChildren<QTextBrowser*>().size(), 1);
    }

    void everyOperationHasItsPageAndDevelopersHaveNone() {
        for (const OperationEntry& entry : operationList())
            QVERIFY2(QFile::exists(":/manual/" + entry.manualPage.section('#', 0, 0)), qPrintable(entry.manualPage));
        QVERIFY(searchManual({"layering_test"}).empty());
    }

    void helpIsAboutWhatIsOnScreen() {
        WindowDriver user;
        QVERIFY(user.choose("suppliersSample") && user.click("linkOperation"));
        QCOMPARE(pageOnHelp(user), "look-up.md");
        QVERIFY(user.click("reviewNames"));
        QCOMPARE(pageOnHelp(user), "names.md");

        WindowDriver runner;
        QVERIFY(runner.choose("mergeSample"));
        QTRY_VERIFY(runner.resultRows() > 0);
        QCOMPARE(pageOnHelp(runner), "report.md");

        WindowDriver asked;
        const ScratchFolder folder;
        asked.drop({folder.write("a.csv", "Id,Amount\na,1.00\nb,2.00\nTotal,4.00\n"), folder.write("b.csv", "Id\n")});
        QTRY_VERIFY(asked.shown<QWidget>("question"));
        QCOMPARE(pageOnHelp(asked), "questions.md");
    }

    void aDialogHasItsOwnPage() {
        WindowDriver user;
        QVERIFY(user.choose("mergeSample") && user.choose("compare"));
        auto* wizard = user.shown<QWizard>();
        QVERIFY(wizard);
        wizard->activateWindow();
        QTRY_VERIFY(QApplication::focusWidget() && QApplication::focusWidget()->window() == wizard);
        QTest::keyClick(wizard, Qt::Key_F1);
        QTRY_VERIFY(user.shown<ManualWindow>());
        QCOMPARE(user.shown<ManualWindow>()->parentWidget(), wizard);
        QCOMPARE(user.shown<QTextBrowser>()->source().fileName(), "harmonizing.md");
    }

    void theSearchLeadsToASection() {
        WindowDriver user;
        QVERIFY(user.choose("manual"));
        auto* words = user.shown<QLineEdit>("manualSearch");
        QTest::keyClicks(words, "SEGMENTS indexes");
        QTest::keyClick(words, Qt::Key_Return);
        const auto* page = user.shown<QTextBrowser>();
        QCOMPARE(page->source(), manualAddress("keys.md#indexes-and-segments"));
        QVERIFY(!page->extraSelections().isEmpty());

        words->setText("segments xylophone");
        QCOMPARE(user.shown<QListWidget>("manualHits")->item(0)->text(), "No section has all of these words.");
        words->clear();
        QVERIFY(!user.shown<QListWidget>("manualHits") && page->extraSelections().isEmpty());
    }
};

QTEST_MAIN(ManualTest)
#include "manual_test.moc"
