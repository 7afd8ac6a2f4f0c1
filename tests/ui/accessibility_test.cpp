// The window serves those who use a keyboard, a screen reader, high contrast, or another way of writing figures.

#include "core/base/wording.h"
#include "tests/support/scratch_folder.h"
#include "tests/ui/support/window_driver.h"
#include "ui/widgets/common/figure_table.h"

#include <QTest>
#include <QtWidgets>

#include <cmath>

using namespace interfile;
using namespace interfile::test;

namespace {

/// As the Web Content Accessibility Guidelines define it.
double contrastOf(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& shade) {
        const auto linear = [](float share) {
            return share <= 0.04045F ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(shade.redF()) + 0.7152 * linear(shade.greenF()) + 0.0722 * linear(shade.blueF()) + 0.05;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { writeFiguresAs(QLocale::English); }

    void theKeyboardAndAScreenReaderReachTheAccounts() {
        WindowDriver user;
        QVERIFY(user.choose("mergeSample"));
        QTRY_VERIFY(user.resultRows() > 0);
        auto* account = user.shown<QTableView>("resultAccount");
        user.window().activateWindow();
        QTRY_VERIFY(QApplication::focusWidget());
        QStringList spoken;
        for (int presses = 0; presses < 100 && !account->hasFocus(); ++presses) {
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            spoken << QAccessible::queryAccessibleInterface(QApplication::focusWidget())->text(QAccessible::Name);
        }
        QVERIFY(account->hasFocus());
        QCOMPARE(spoken.filter("Ties. Every row is accounted for").size(), 1);

        QAccessibleTableInterface* table = QAccessible::queryAccessibleInterface(account)->tableInterface();
        QCOMPARE(table->rowDescription(2), "Rows written");
        QCOMPARE(table->columnDescription(1), "Rows");
        QCOMPARE(table->cellAt(2, 1)->text(QAccessible::Name), "120");
        QTest::keySequence(account, QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text().section('\t', 0, 3), "Result\tRows\tAmount\nFrom the primary\t62");
    }

    void aCopiedLabelStaysText() {
        FigureTable table("figures", {{"Files", "Sum"}, Colour::Text, {{{"=A1.csv", "-5.00"}}}});
        QTest::keySequence(&table, QKeySequence::Copy);
        QCOMPARE(QApplication::clipboard()->text(), "Files\tSum\n'=A1.csv\t-5.00\n");
    }

    void everyTextCanBeReadInEveryTheme_data() {
        QTest::addColumn<QString>("theme");
        QTest::addColumn<double>("least");
        QTest::newRow("light") << "lightTheme" << 4.5;
        QTest::newRow("dark") << "darkTheme" << 4.5;
        QTest::newRow("high contrast") << "contrastTheme" << 7.0;
    }
    void everyTextCanBeReadInEveryTheme() {
        using enum Colour;
        QFETCH(const QString, theme);
        QFETCH(const double, least);
        WindowDriver user;
        QVERIFY(user.choose(theme));
        for (const Colour text : {Text, Muted, Accent, Primary, Secondary, Ok, Note, Error}) {
            for (const QColor& ground : {QApplication::palette().window().color(), colour(KeyTint)})
                QVERIFY2(contrastOf(colour(text), ground) >= least, qPrintable(colour(text).name()));
        }
        QVERIFY(contrastOf(colour(OnAccent), colour(Accent)) >= least);
        QCOMPARE(contrastOf(colour(Border), QApplication::palette().window().color()) >= 7, theme == "contrastTheme");
    }

    void aLinkFollowsTheTheme() {
        const ScratchFolder folder;
        WindowDriver user;
        user.drop({folder.write("a.csv", "Id,Amount\nb,1.25\na,2.50\nd,1.00\n"),
                   folder.write("b.csv", "Id,Amount\nc,3.75\n")});
        user.document().edit("Key", [](Step& step) { step.key = {parseKeyPart("Id")}; });
        QVERIFY(user.choose("lightTheme") && user.waitForSurveys());
        auto* verdict = user.shown<QWidget>("primaryOrder")->findChild<QLabel*>("verdict");
        const auto colourOfLink = [&] {
            verdict->grab();
            return verdict->findChild<QTextDocument*>()->find("line 3").charFormat().foreground().color();
        };
        QTRY_COMPARE(colourOfLink(), colour(Colour::Accent));
        QVERIFY(user.choose("contrastTheme"));
        QTRY_COMPARE(colourOfLink(), colour(Colour::Accent));
    }

    void figuresHaveTheSystemsMarksAndCellsTheirOwn() {
        writeFiguresAs(QLocale(QLocale::German));
        const ScratchFolder folder;
        WindowDriver user;
        user.drop({folder.write("a.csv", "Id,Amount\na,1000.25\n"), folder.write("b.csv", "Id,Amount\nb,-2234.75\n")});
        QVERIFY(user.click("acceptKey") && user.click("run") && user.nameFile(folder.path("out.csv")));
        QTRY_VERIFY(user.textOf("resultAccount").contains("Rows written\n2\n-1.234,50"));
        QCOMPARE(folder.read("out.csv"), "Id,Amount\na,1000.25\nb,-2234.75\n");
    }
};

QTEST_MAIN(AccessibilityTest)
#include "accessibility_test.moc"
