// Follows the manual in the real window, and saves its pictures in the current folder.

#include "tests/support/scratch_folder.h"
#include "tests/ui/support/grid_user.h"
#include "tests/ui/support/operations.h"
#include "tests/ui/support/window_driver.h"

#include <QTest>
#include <QtWidgets>

using namespace interfile;
using namespace interfile::test;

namespace {

constexpr QSize windowSize(1280, 720);

/// Waits until the widget has looked the same for a while, which it does once its background work is done.
bool takePicture(QWidget* widget, const QString& name) {
    constexpr int stillMilliseconds = 1500;
    constexpr int attempts = 20;
    if (!widget)
        return false;
    // Neither a focus frame nor a blinking cursor.
    if (QWidget* focused = QApplication::focusWidget())
        focused->clearFocus();
    QImage before;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const QImage now = widget->grab().toImage();
        if (now == before)
            return now.save(name);
        before = now;
        QTest::qWait(stillMilliseconds);
    }
    return false;
}

/// The name of the result's folder differs each time.
void hideFolder(const QWidget& window) {
    for (QLabel* label : window.findChildren<QLabel*>())
        label->setText(label->text().replace(QRegularExpression("saved in .*"), "saved in Documents"));
}

bool showTab(const QWidget& window, const QString& partOfTitle) {
    for (QTabBar* tabs : window.findChildren<QTabBar*>()) {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->isTabVisible(tab) && tabs->tabText(tab).contains(partOfTitle)) {
                tabs->setCurrentIndex(tab);
                return true;
            }
        }
    }
    return false;
}

} // namespace

class Pictures : public QObject {
    Q_OBJECT

    ScratchFolder folder_;

    void openSamples(WindowDriver& user, const QString& primary, const QString& secondary) const {
        user.window().resize(windowSize);
        QStringList paths;
        for (const QString& name : {primary, secondary})
            paths << folder_.write(name, QResource(":/samples/" + name).uncompressedData());
        user.drop(paths);
    }

private slots:
    void merge() {
        WindowDriver user;
        openSamples(user, "ledger-north.csv", "ledger-west.csv");
        user.document().edit("Key", [](Step& step) { step.key = {parseKeyPart("Invoice")}; });
        QVERIFY(user.waitForSurveys());
        QVERIFY(takePicture(&user.window(), "tables.png"));

        QVERIFY(user.choose("compare"));
        auto* wizard = user.shown<QWizard>();
        QVERIFY(wizard);
        wizard->resize(1100, 470);
        QVERIFY(user.click("next") && takePicture(wizard, "harmonize.png"));
        QVERIFY(user.click("applyAll") && user.click("next") && user.click("done") && user.waitForSurveys());
        QVERIFY(takePicture(&user.window(), "window.png"));

        user.document().edit("Total", [](Step& step) { step.totals = {"Amount"}; });
        QVERIFY(user.choose("run") && user.nameFile(folder_.path("ledger.csv")));
        QTRY_VERIFY_WITH_TIMEOUT(user.resultRows() > 0, 20'000);
        hideFolder(user.window());
        QVERIFY(takePicture(&user.window(), "result.png"));
    }

    /// docs/pictures.sh makes a picture of its top.
    void report() {
        WindowDriver user;
        const QString path = QDir::current().filePath("report.pdf");
        QVERIFY(user.choose("mergeSample") && user.click("saveReport") && user.nameFile(path));
        QTRY_VERIFY(QFile::exists(path));
    }

    void update() {
        WindowDriver user;
        user.window().resize(windowSize);
        QVERIFY(user.choose("updateSample"));
        QTRY_VERIFY_WITH_TIMEOUT(user.resultRows() > 0, 20'000);
        hideFolder(user.window());
        QVERIFY(takePicture(&user.window(), "update.png"));
    }

    void summary() {
        WindowDriver user;
        user.window().resize(windowSize);
        user.drop({folder_.write("ledger-north.csv", QResource(":/samples/ledger-north.csv").uncompressedData())});
        QVERIFY(user.click("summarizeOperation"));
        user.document().edit("Groups", [](Step& step) { step.key = {parseKeyPart("Vendor name")}; });
        QVERIFY(user.choose("keysPage"));
        QTRY_VERIFY(user.shown<TableView>("groups") && user.shown<TableView>("groups")->rows().lineOf(0));
        QVERIFY(takePicture(&user.window(), "summary.png"));
    }

    void grid() {
        constexpr int amount = 4;
        WindowDriver user;
        user.window().resize(windowSize);
        user.drop({folder_.write("orders.csv", QResource(":/samples/orders.csv").uncompressedData())});
        QTRY_VERIFY(user.shown<TableView>() && user.shown<TableView>()->rows().lineOf(0));
        const GridUser grid(user.shown<TableView>());
        QVERIFY(grid.choose(amount, "filter"));
        grid.dialog()->findChild<QLineEdit*>("least")->setText("2000");
        grid.dialog()->accept();
        user.window().activateWindow();
        grid.clickHeader(amount);
        grid.clickHeader(amount);
        QTRY_VERIFY(user.textOf("selectionLine").contains("Sum"));
        QVERIFY(takePicture(&user.window(), "grid.png"));
    }

    void question() {
        WindowDriver user;
        user.window().resize(windowSize);
        const auto sample = [](const QString& name) { return QResource(":/samples/" + name).uncompressedData(); };
        const QByteArray north = sample("ledger-north.csv");
        user.drop({folder_.write("ledger-north.csv", north + "Total,,,,101520.63,\n"),
                   folder_.write("ledger-south.csv", sample("ledger-south.csv"))});
        QTRY_VERIFY_WITH_TIMEOUT(user.shown<QWidget>("question"), 20'000);
        QVERIFY(takePicture(&user.window(), "question.png"));
    }

    void monthEnd() {
        WindowDriver user;
        user.window().resize(windowSize);
        QVERIFY(user.choose("monthEndSample"));
        QTRY_VERIFY(user.shown<QWidget>("fileDifferences"));
        user.shown<QWidget>("advice")->parentWidget()->hide();
        QVERIFY(takePicture(&user.window(), "append.png") && user.click("Pair Vendor with Supplier"));
        QVERIFY(user.click("Keep all fields") && user.choose("laterStep"));
        QTRY_COMPARE(user.textOf("outlook"), "306 rows expected");
        QVERIFY(takePicture(&user.window(), "steps.png"));
    }

    void differences() {
        WindowDriver user;
        openSamples(user, "master-march.csv", "master-april.csv");
        QVERIFY(user.click("diffOperation") && user.click("acceptKey"));
        QTRY_VERIFY(user.shown<QWidget>("changesByField") && user.shown<TableView>()->rows().lineOf(0));
        QVERIFY(takePicture(&user.window(), "differences.png"));
    }

    void review() {
        WindowDriver user;
        openSamples(user, "bank-march.csv", "cashbook-march.csv");
        user.document().edit("Names", [](Step& step) { step.names = {"Bank", "Books"}; });
        QVERIFY(user.click("reconcileOperation") && user.click("acceptProposal"));
        QTRY_VERIFY(user.shown<QTreeWidget>("suggestions") && user.shown<QTreeWidget>("suggestions")->currentItem());
        QVERIFY(takePicture(&user.window(), "review.png"));
    }

    void names() {
        WindowDriver user;
        openSamples(user, "suppliers.csv", "vendor-master.csv");
        user.document().edit("Look up", [](Step& step) {
            step.operation = Link();
            step.names = {"Suppliers", "Master"};
            step.key = {parseKeyPart("Supplier=Name")};
        });
        QVERIFY(user.click("reviewNames"));
        auto* list = user.shown<QTreeWidget>("suggestions");
        list->setCurrentItem(list->findItems("Northwind", Qt::MatchStartsWith, 1).front());
        QVERIFY(takePicture(&user.window(), "names.png"));
    }

    void lookUp() {
        WindowDriver user;
        openSamples(user, "orders.csv", "vendors.csv");
        user.document().edit("Look up", [](Step& step) {
            step.operation = Link();
            step.key = {parseKeyPart("Vendor")};
        });
        QVERIFY(user.waitForSurveys() && user.choose("keysPage"));
        QTRY_VERIFY_WITH_TIMEOUT(showTab(user.window(), "Primary only"), 20'000);
        QVERIFY(takePicture(&user.window(), "forecast.png"));
        QVERIFY(user.click("applyHint"));
    }
};

QTEST_MAIN(Pictures)
#include "pictures.moc"
