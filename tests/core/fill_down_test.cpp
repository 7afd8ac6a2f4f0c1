// FILLDOWN against a naive model, however the rows are cut into batches and files, and wherever reading starts.

#include "core/browse/row_index.h"
#include "core/expression/conversion.h"
#include "core/expression/language.h"
#include "core/expression/scope.h"
#include "core/formats/open_table.h"
#include "core/structure/conversion_trial.h"
#include "tests/support/command_line.h"
#include "tests/support/dice.h"
#include "tests/support/jobs.h"
#include "tests/support/stage_reading.h"

#include <QTest>

using namespace interfile;
using namespace interfile::test;

namespace {

SharedTable computed(const SharedTable& table, const QString& name, const QString& expression) {
    return withConversions(table, {{Conversion::Kind::Compute, name, expression}}, {});
}

/// The last cell of each good row, with bars between.
QString lastCells(const Table& table, std::size_t batchBytes = 4096) {
    QStringList cells;
    for (const QStringList& row : readWhole(table, batchBytes).rows)
        cells << row.last();
    return cells.join('|');
}

struct ModelRow {
    QString account;
    /// A zero fails the conversion `1 / units`.
    int units = 1;
    bool hasTooManyCells = false;
    /// Empty if a bad row hides it.
    std::optional<QString> filled;

    bool isGood() const { return units != 0 && !hasTooManyCells; }
};

std::optional<QString> modelFill(std::span<const ModelRow> rows) {
    for (const auto& row : rows | std::views::reverse) {
        if (row.hasTooManyCells)
            return std::nullopt;
        if (!row.account.trimmed().isEmpty())
            return row.account;
    }
    return rows.back().account;
}

/// Writes the folder `t`, and returns the rows of all its files.
std::vector<ModelRow> writeRandomFiles(Dice& dice, const ScratchFolder& folder, int files, bool withBadRows) {
    std::vector<ModelRow> all;
    for (int file = 0; file < files; ++file) {
        std::vector<ModelRow> rows;
        QByteArray text = "id,account,units\n";
        for (int count = dice.between(10, 600), rarity = dice.pick({2, 9, 200}); std::ssize(rows) < count;) {
            const QString value = dice.pick({"A", "a \"b\", ", "Zürich\n"}) + QString::number(dice.below(50));
            const bool mayBeBad = withBadRows && rows.size() > 8;
            rows.push_back({dice.oneIn(rarity) ? value : dice.pick({"", "", " "}),
                            mayBeBad && dice.oneIn(15) ? 0 : dice.between(1, 9), mayBeBad && dice.oneIn(40)});
            ModelRow& row = rows.back();
            row.filled = modelFill(rows);
            text += QString("%1,\"%2\",%3%4\n")
                        .arg(QString::number(rows.size()), QString(row.account).replace('"', "\"\""),
                             QString::number(row.units), row.hasTooManyCells ? ",x" : "")
                        .toUtf8();
        }
        folder.write(QString("t/%1.csv").arg(file), text);
        all.insert(all.end(), rows.begin(), rows.end());
    }
    return all;
}

SharedTable opened(const ScratchFolder& folder, const QString& name) {
    return openTable({folder.path(name), {.isVerbatim = true}}, Side::Primary, {});
}

} // namespace

class FillDownTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheModel() {
        for (int seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            const ScratchFolder folder;
            const std::vector<ModelRow> rows = writeRandomFiles(dice, folder, dice.between(1, 3), true);
            const int from = dice.between(1, 300);
            QStringList plain;
            QStringList nested;
            QStringList scoped;
            for (int number = 0; const ModelRow& row : rows) {
                ++number;
                if (row.isGood() && row.filled)
                    plain << *row.filled;
                if (row.isGood() && (row.filled || row.units <= 5))
                    nested << (row.units > 5 ? row.filled.value_or("") + row.account : "-");
                if (row.isGood() && number >= from && row.filled.value_or("").startsWith('A'))
                    scoped << QString::number(row.units);
            }
            const SharedTable table = computed(opened(folder, "t"), "same", "ROUND(units * (units / units), 0)");
            const Scope scope{.from = from, .ifTest = "SUBSTR(FILLDOWN(account), 1, 1) = 'A'"};
            for (const std::size_t batchBytes : {1U, 200U, 1U << 20}) {
                QCOMPARE(lastCells(*computed(table, "x", "FILLDOWN(account)"), batchBytes), plain.join('|'));
                QCOMPARE(
                    lastCells(*computed(table, "x", "IF(units > 5, FILLDOWN(account) & account, '-')"), batchBytes),
                    nested.join('|'));
                QCOMPARE(lastCells(*withScope(table, scope), batchBytes), scoped.join('|'));
            }
        }
    }

    void blocksFromTheMiddleAreFilled() {
        for (int seed = 0; seed < 6; ++seed) {
            Dice dice(seed);
            const ScratchFolder folder;
            const std::vector<ModelRow> rows = writeRandomFiles(dice, folder, 1, false);
            RowIndex index(computed(opened(folder, "t/0.csv"), "x", "FILLDOWN(account)"), 100);
            index.build({});
            QVERIFY(index.blockCount() > 1);
            for (std::int64_t row = std::ssize(rows); row-- > 0;) {
                QCOMPARE(index.readBlock(index.blockOfRow(row), {}).cell(row, 3),
                         rows[static_cast<std::size_t>(row)].filled);
            }
        }
    }

    void budgetsThreadsAndIndexesChangeNoByte() {
        const ScratchFolder folder;
        QByteArray gappy = "id,account\n";
        QByteArray full = gappy;
        for (int row = 0; row < 60'000; ++row) {
            const QByteArray id = 'K' + QByteArray::number(row * 7919 % 60'000) + ',';
            const QByteArray account = 'A' + QByteArray::number(row / 9'000);
            gappy += id + (row % 9'000 == 0 ? account : "") + '\n';
            full += id + account + '\n';
        }
        folder.write("gappy.csv", gappy);
        folder.write("full.csv", full);
        folder.write("p.csv", "id,account\nK17,x\nK40001,y\n");
        QCOMPARE(runCommand(folder, "index gappy.csv --key id").exit, 0);
        for (const QString command : {"link p.csv %1 --key id", "merge p.csv %1 --key id --presort both"}) {
            const CommandResult expected = runCommand(folder, command.arg("full.csv"));
            QVERIFY2(expected.exit == 0, qPrintable(expected.err));
            for (const char* resources : {" --threads 1", " --threads 4 --memory 16M"}) {
                const CommandResult filled = runCommand(
                    folder, command.arg("gappy.csv") + " --secondary-convert 'account=FILLDOWN(account)'" + resources);
                QVERIFY2(filled.out == expected.out, qPrintable(filled.err));
            }
        }
    }

    void theFieldKeepsItsTypeAndFormat() {
        const ScratchFolder folder;
        const SharedTable table =
            tableOf(folder, "id;day;amount\n1;03/04/2025;1.250,50\n2;;\n3;04/05/2025;\n", {"day:date(DD/MM/YYYY)"});
        QCOMPARE(lastCells(*computed(table, "x", "FILLDOWN(amount)")), "1.250,50|1.250,50|1.250,50");
        QCOMPARE(lastCells(*computed(table, "x", "FILLDOWN(amount) * id")), "1250.50|2501.00|3751.50");
        QCOMPARE(lastCells(*computed(table, "x", "DATE(FILLDOWN(day), 'MMM')")), "Apr|Apr|May");
        QVERIFY(computed(table, "x", "FILLDOWN(day)")->info.fields[3].format == table->info.fields[1].format);
        QVERIFY(computed(table, "x", "FILLDOWN(amount)")->info.fields[3].format == table->info.fields[2].format);
        QCOMPARE(readWhole(*withScope(table, {.whileTest = "FILLDOWN(day) < `2025-05-01`"})).rows.size(), 2);
    }

    void onlyAFieldIsFilled() {
        const auto error = checkExpression("FILLDOWN(UPPER(a))", {{"a"}}, ExpressionUse::Value);
        QVERIFY_CONTAINS(error.value_or(ExpressionError()).text, "A field is needed");
    }

    void aRowThatLacksItsConvertedCellHidesIt() {
        const ScratchFolder folder;
        const SharedTable table = computed(tableOf(folder, "id,n\na,1\nb,0\nc,\nd,2\ne,\n"), "share", "1 / n");
        const SharedTable filled = computed(table, "x", "FILLDOWN(share)");
        QCOMPARE(lastCells(*filled), "1|0.5|0.5");
        QCOMPARE(readWhole(*filled).badRows.at(1).reason.located(),
                 "t.csv, line 4, field share: The blank cannot be filled down, since the bad row on line 3 may hold "
                 "its value.");
        QCOMPARE(tryConversions(*table, {{Conversion::Kind::Convert, "share", "FILLDOWN(share)"}}, {}).at(0).unreadable,
                 1);
    }

    void filesOfOneNameStartAfresh() {
        const ScratchFolder folder;
        Table twice = *tableOf(folder, "id,n\na,\nb,7\nc,\n");
        twice.files.push_back(twice.files.front());
        QCOMPARE(lastCells(*computed(std::make_shared<Table>(twice), "x", "FILLDOWN(n)")), "|7|7||7|7");
    }
};

QTEST_GUILESS_MAIN(FillDownTest)
#include "fill_down_test.moc"
