// Times the real window, and prints the figures as JSON for window.py.
// Usage: window_bench LONG_TABLE PRIMARY SECONDARY KEY OUTPUT
//        window_bench LEDGER

#include "tests/ui/support/grid_user.h"
#include "tests/ui/support/window_driver.h"
#include "ui/widgets/job/run_bar.h"
#include "ui/widgets/table/table_view.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QTableView>
#include <QTest>
#include <QTimer>

#include <cstdio>

using namespace interfile;
using namespace interfile::test;

namespace {

/// Runs the event loop until `isDone`, and returns the longest that it kept a timer waiting, in milliseconds.
qint64 longestStallUntil(const std::function<bool()>& isDone) {
    QEventLoop loop;
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticks;
    ticks.setTimerType(Qt::PreciseTimer);
    ticks.callOnTimeout([&] {
        longest = std::max(longest, sinceTick.restart());
        if (isDone())
            loop.quit();
    });
    sinceTick.start();
    ticks.start(2);
    loop.exec();
    return longest;
}

void require(bool succeeded, const char* step) {
    if (!succeeded)
        qFatal("Could not %s.", step);
}

QJsonObject browse(const QString& path) {
    WindowDriver user;
    QElapsedTimer clock;
    clock.start();
    user.drop({path});
    longestStallUntil([&] { return user.shown<TableView>() && user.shown<TableView>()->rows().lineOf(0); });
    user.window().repaint();
    const qint64 firstRows = clock.elapsed();

    auto* view = user.shown<TableView>();
    const RowWindowModel& rows = view->rows();
    longestStallUntil([&] { return !view->isCounting(); });
    QTest::keyClick(view->findChild<QTableView*>(), Qt::Key_End, Qt::ControlModifier);
    longestStallUntil(
        [&] { return rows.firstRow() + rows.rowCount() == view->rowCount() && rows.lineOf(rows.rowCount() - 1); });
    return {{"first_rows_ms", firstRows},
            {"last_row_ms", clock.elapsed()},
            {"last_cell", rows.index(rows.rowCount() - 1, 0).data().toString()}};
}

QJsonObject mergeWithPresort(const QStringList& tables, const QString& key, const QString& output) {
    WindowDriver user;
    user.drop(tables);
    user.document().edit("Key", [&](Step& step) { step.key = {parseKeyPart(key)}; });
    require(user.waitForSurveys() && user.click("run") && user.nameFile(output), "start the run");
    const qint64 stall = longestStallUntil([&] { return user.shown<RunBar>() == nullptr; });
    longestStallUntil([&] { return user.resultRows() >= 0; });
    return {{"longest_stall_ms", stall}, {"merged_rows", user.resultRows()}};
}

/// From `gesture` until the new view's first rows are painted, and then until the view is whole and summed.
QJsonObject timeView(WindowDriver& user, const std::function<void()>& gesture) {
    const RowWindowModel& rows = user.shown<TableView>()->rows();
    const auto* line = user.shown<QLabel>("selectionLine");
    QElapsedTimer clock;
    clock.start();
    gesture();
    qint64 stall = clock.elapsed();
    stall = std::max(stall, longestStallUntil([&] { return !rows.awaitsView() && rows.lineOf(0); }));
    user.window().repaint();
    const qint64 firstRows = clock.elapsed();
    stall = std::max(stall, longestStallUntil([&] { return !rows.hasMoreRows() && line->text().contains("cell"); }));
    return {{"first_rows_ms", firstRows}, {"whole_ms", clock.elapsed()},
            {"longest_stall_ms", stall},  {"rows", rows.viewedRows()},
            {"selection", line->text()},  {"first_cell", rows.index(0, 0).data().toString()}};
}

/// Each view starts from the table as it is.
QJsonObject viewLedger(const QString& path) {
    enum Column { Invoice, Vendor, Posted, Amount, Currency, City, Memo };
    WindowDriver user;
    user.drop({path});
    longestStallUntil([&] { return user.shown<TableView>() && user.shown<TableView>()->rows().tally().isWhole; });
    user.window().activateWindow();
    const GridUser grid(user.shown<TableView>());
    const auto filter = [&](Column column, const QString& box, const QString& text) {
        require(grid.choose(column, "filter"), "open the filter");
        grid.dialog()->findChild<QLineEdit*>(box)->setText(text);
    };
    const auto applyFilter = [&] {
        grid.dialog()->accept();
        grid.grid()->selectField(Amount);
    };
    QJsonObject figures{{"sum", timeView(user, [&] { grid.clickHeader(Amount, Qt::ControlModifier); })}};
    for (const auto& [name, column] : {std::pair("invoice", Invoice), {"posted", Posted}, {"amount", Amount}}) {
        figures[name] = timeView(user, [&, field = column] { grid.clickHeader(field); });
        require(user.click("clearView"), "clear the view");
    }
    filter(Amount, "least", "99999.5");
    figures["range"] = timeView(user, applyFilter);
    require(user.click("clearView"), "clear the view");
    filter(Memo, "part", "URGENT");
    figures["text"] = timeView(user, applyFilter);
    return figures;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    require(arguments.size() == 1 || arguments.size() == 5, "find one argument or five");
    const QJsonObject figures =
        arguments.size() == 1 ? viewLedger(arguments[0])
                              : QJsonObject{{"browse", browse(arguments[0])},
                                            {"run", mergeWithPresort(arguments.mid(1, 2), arguments[3], arguments[4])}};
    std::puts(QJsonDocument(figures).toJson().constData());
}
